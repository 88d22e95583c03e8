import { useEffect, useRef } from "preact/hooks";
import type { Action, ActionOutcome } from "../protocol";
import { useView } from "../room/hooks";
import { useFreshRolls } from "../room/useFreshRolls";
import { Dice } from "../ui/dice/Die";
import { RollCard } from "../ui/dice/RollCard";
import { ActionCard, OutcomeCard } from "./actions/ActionCard";
import { Controls } from "./actions/ActionControls";
import { recentOutcomes, seatOf } from "./actions/actions";
import { GrantingArts } from "./actions/GrantingArts";
import { OutcomeActions } from "./feed";
import { NewCharacter } from "./sheets/NewCharacter";
import { sheetsIn } from "./sheets/sheets";

const MOST_OUTCOMES = 10;
const BLANK_DIE = { sides: 10, face: 0, mark: "neutral" } as const;

function Idle() {
  const view = useView();
  const unstarted = view.one("session").number === 0;
  const mine = view.gm ? undefined : sheetsIn(view).find(({ seat }) => seat === view.you.seat);
  const guide = unstarted
    ? ["The table is set", "Let your players pick characters, then start the session to fill the Momentum pool."]
    : ["What do they do?", "When an outcome is uncertain and it matters, call for a roll."];
  const [title, hint] = mine
    ? [`What does ${mine.name} do?`, "Say it. If it is risky, the Storyguide will call for a roll."]
    : guide;
  return (
    <section class="sp-empty-stage">
      <span aria-hidden="true">
        <Dice dice={[BLANK_DIE, BLANK_DIE, BLANK_DIE]} />
      </span>
      <h2>{title}</h2>
      <p class="soft">{hint}</p>
      {mine?.notes && (
        <p class="prose serif sp-notes clamped" style={{ "--lines": 6 }}>
          {mine.notes}
        </p>
      )}
    </section>
  );
}

const actionCard = (action: Action) => (
  <ActionCard key={action.id} action={action}>
    <GrantingArts action={action} />
    <Controls action={action} />
  </ActionCard>
);

const outcomeCard = (outcome: ActionOutcome) => (
  <OutcomeCard key={outcome.id} outcome={outcome}>
    <div class="row sp-chips sp-tools">
      <OutcomeActions entry={outcome} />
    </div>
  </OutcomeCard>
);

export function Stage() {
  const view = useView();
  const free = useFreshRolls(30, 2).filter(({ mode }) => mode !== "game");
  const outcomes = recentOutcomes(view).slice(0, MOST_OUTCOMES);
  const actions = view.all("action");
  const own = actions.filter((action) => seatOf(view, action) === view.you.seat);
  // While others finish the same call, a player's own result stays where their roll was.
  const ownResult = actions.length ? outcomes.find(({ seat }) => seat === view.you.seat) : undefined;
  const plays = useRef<HTMLElement>(null);
  const step = own[0] && `${own[0].id}:${own[0].phase}`;
  useEffect(() => {
    if (step) plays.current?.firstElementChild?.scrollIntoView({ block: "nearest" });
  }, [step]);
  const newcomer = !view.gm && !sheetsIn(view).some(({ seat }) => seat === view.you.seat);
  const cards = actions.length + outcomes.length + free.length;
  return (
    <>
      {newcomer && (
        <section class="stack" aria-label="Choose a character">
          <h2>Who will you be?</h2>
          <NewCharacter />
        </section>
      )}
      {cards > 0 && (
        <section ref={plays} class="sp-cards" aria-label="Rolls">
          {[
            ...own.map(actionCard),
            ownResult && outcomeCard(ownResult),
            ...actions.filter((action) => !own.includes(action)).map(actionCard),
            ...free.map((roll) => <RollCard key={roll.id} roll={roll} />),
            ...outcomes.filter((outcome) => outcome !== ownResult).map(outcomeCard),
          ]}
        </section>
      )}
      {!cards && !newcomer && <Idle />}
    </>
  );
}
