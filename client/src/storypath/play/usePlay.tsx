import { LEAST_SHOWN_MS } from "../../play/motion";
import { type Play, shortened } from "../../play/play";
import type { ActionOutcome } from "../../protocol";
import { useRoom } from "../../room/hooks";
import { handoutOnShow } from "../../room/showing/handouts";
import { useElapsed } from "../../room/useElapsed";
import { useUntil } from "../../room/useRecent";
import type { View } from "../../room/view";
import { recentOutcomes, seatOf } from "../actions/actions";
import { ActionRow } from "./ActionRow";
import { labelOf, rollOf } from "./shown";

const OUTCOME_SECONDS = 45;
const SECONDS_OVER_HANDOUT = 20;
const MOST_OUTCOMES = 12;
const MOST_DETAILED = 3;
const LONG_LABEL = 110;
const SHORT_LABEL = 38;

/** Outcomes stay until the story moves on or their time is up, but always long enough to be read. */
function useOutcomes(): ActionOutcome[] {
  const { view, connection } = useRoom();
  const moved = view.entries.filter(
    (entry) => ["handoff", "scene"].includes(entry.kind) || (entry.kind === "roll" && entry.mode !== "game"),
  );
  const open = view.all("action").length > 0;
  const since = open ? 0 : (moved.pop()?.id ?? 0);
  const all = view.ofKind("outcome").filter(({ struck }) => !struck);
  const seconds = handoutOnShow(view) ? SECONDS_OVER_HANDOUT : OUTCOME_SECONDS;
  const expired = useElapsed(all[all.length - 1]?.id ?? 0, seconds) && !open;
  const current = expired ? [] : recentOutcomes(view).filter(({ id }) => id > since);
  const end = ({ id }: ActionOutcome) => connection.shownAt(id) + LEAST_SHOWN_MS;
  const unread = all.filter((outcome) => !current.includes(outcome) && end(outcome) > Date.now());
  useUntil(unread[0] ? end(unread[0]) : 0);
  return [...current, ...unread].slice(0, MOST_OUTCOMES);
}

export const playedAt = (view: View): number[] => [
  ...view.ofKind("outcome").map(({ id }) => id),
  ...view.all("action").map(({ began }) => began),
];

export function usePlay(): Play | undefined {
  const { view } = useRoom();
  const shown = [...view.all("action"), ...useOutcomes()];
  const [first] = shown;
  if (!first) return undefined;
  const shared = shown.length > 1 && shown.every((each) => labelOf(each) === labelOf(first));
  const letters = shared ? 0 : shown.length > 1 ? SHORT_LABEL : LONG_LABEL;
  const rows = shown.map((of) => {
    const roll = rollOf(view, of);
    const done = "kind" in of;
    return {
      key: done ? of.action : of.id,
      content: <ActionRow of={of} letters={letters} detailed={shown.length <= MOST_DETAILED} />,
      dice: roll?.dice.length ?? (done ? 0 : (of.throw?.dice.length ?? 0)),
      letters: Math.max(of.name.length, Math.min(letters, labelOf(of).length)),
      urgent: Boolean(view.you.seat) && (done ? of.seat : seatOf(view, of)) === view.you.seat,
      news: done ? of.id : (roll?.id ?? of.began),
    };
  });
  return {
    label: "Rolls",
    phase: shown.length === 1 && "kind" in first ? "ended" : "open",
    head: shared ? <h2 class="play-title">{shortened(labelOf(first), LONG_LABEL)}</h2> : undefined,
    rows: rows.sort((a, b) => (a.key < b.key ? -1 : 1)),
    resultWidth: 17,
  };
}
