import type { ComponentType } from "preact";
import type { GameTv } from "../games/game";
import { handoutOnShow } from "../room/handouts";
import { useView } from "../room/hooks";
import { useElapsed } from "../room/useElapsed";
import type { View } from "../room/view";
import { ActionCard, OutcomeCard } from "./actions/ActionCard";
import { recentOutcomes } from "./actions/actions";
import "./tv.css";

const MOST_SHOWN = 10;
const SECONDS_OVER_HANDOUT = 20;
const SIZES = [
  [1, "sp-tv-one"],
  [2, "sp-tv-two"],
  [4, "sp-tv-few"],
  [6, "sp-tv-many sp-tv-roomy"],
] as const;

/** An outcome stays up until the story moves on. */
function shownOutcomes(view: View) {
  const moved = view.entries.filter(
    (entry) => ["handoff", "scene"].includes(entry.kind) || (entry.kind === "roll" && entry.mode !== "game"),
  );
  const since = moved[moved.length - 1]?.id ?? 0;
  return recentOutcomes(view).filter(({ id }) => id > since);
}

function Stage({ Idle }: { Idle: ComponentType }) {
  const view = useView();
  const actions = view.all("action");
  const outcomes = shownOutcomes(view).slice(0, Math.max(0, MOST_SHOWN - actions.length));
  const expired = useElapsed(outcomes[0]?.id ?? 0, SECONDS_OVER_HANDOUT);
  if (expired && !actions.length && handoutOnShow(view)) return <Idle />;
  // Each keeps its place on the screen from the call to the outcome.
  const cards = [
    ...actions.map((action) => [action.id, <ActionCard key={action.id} action={action} />] as const),
    ...outcomes.map((outcome) => [outcome.action, <OutcomeCard key={outcome.id} outcome={outcome} />] as const),
  ].sort(([a], [b]) => (a < b ? -1 : 1));
  const size = SIZES.find(([most]) => cards.length <= most)?.[1] ?? "sp-tv-many";
  const shown = cards.length > MOST_SHOWN ? cards.slice(0, MOST_SHOWN - 1) : cards;
  return (
    <div class={`sp-tv ${size}`}>
      {shown.map(([, card]) => card)}
      {shown !== cards && <p class="sp-tv-rest serif soft">and {cards.length - shown.length} more rolls</p>}
    </div>
  );
}

export default {
  inPlay: (view) => view.all("action").length + shownOutcomes(view).length > 0,
  playedAt: (view) => [...view.ofKind("outcome").map(({ id }) => id), ...view.all("action").map(({ began }) => began)],
  Stage,
} satisfies GameTv;
