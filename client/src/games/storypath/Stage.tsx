import { Eye } from "lucide";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button, Do } from "../../controls/Button";
import { Opener } from "../../controls/Dialog";
import type { Action, ActionOutcome, Entry } from "../../protocol";
import { useFreshRolls } from "../../room/freshRolls";
import { useTumbling, useView } from "../../room/hooks";
import { Dice } from "../../ui/Die";
import { RollCard } from "../../ui/RollCard";
import { ReadyMades } from "./Party";
import { ActionCard, OutcomeCard } from "./PlayCard";
import { recentOutcomes, seatOf } from "./plays";
import { Rolling } from "./Rolling";
import { Placing, Ways } from "./Spending";
import { sheetsIn } from "./sheets";
import { BonusFields, ComplicationFields, DifficultyField, NoMomentumField } from "./Terms";

const MOST_OUTCOMES = 10;
const UNTHROWN = { sides: 10, face: 0, mark: "neutral" } as const;

function Amend({ action, close }: { action: Action; close(): void }) {
  const { difficulty, complications, bonuses } = action;
  const [terms, setTerms] = useState({ difficulty, complications, bonuses, no_momentum: !action.earns });
  const fields = { terms, change: (part: Partial<typeof terms>) => setTerms({ ...terms, ...part }) };
  return (
    <>
      <DifficultyField {...fields} />
      {terms.difficulty !== null && <ComplicationFields {...fields} />}
      <BonusFields {...fields} />
      {action.spends && <NoMomentumField {...fields} />}
      <div class="sp-foot row end">
        {action.throw && <p class="hint grow">The dice stay, and any Momentum spent comes back.</p>}
        <Do look="primary" command={{ type: "action.amend", action: action.id, ...terms }} onDone={close}>
          Set these terms
        </Do>
      </div>
    </>
  );
}

function Controls({ action }: { action: Action }) {
  const view = useView();
  const [standingIn, setStandingIn] = useState(false);
  const tumbling = useTumbling(action.throw?.roll ?? 0);
  const mine = seatOf(view, action) === view.you.seat;
  const about = { action: action.id };
  const open = action.phase === "open" && !tumbling;
  return (
    <>
      {standingIn && !mine && action.phase === "called" && <Rolling action={action} />}
      {standingIn && !mine && open && <Ways action={action} />}
      {(mine || standingIn) && open && <Placing action={action} />}
      <div class="row sp-chips sp-tools">
        {view.gm && !mine && action.phase !== "waiting" && (
          <Button look="quiet" pressed={standingIn} onClick={() => setStandingIn(!standingIn)}>
            Act for them
          </Button>
        )}
        <Do offer={view.offer("action.reveal", about)} fields={about} look="quiet" icon={Eye} />
        {view.offer("action.amend", about) && (
          <Opener look="quiet" opens="Change the terms" body={(close) => <Amend action={action} close={close} />}>
            Change terms
          </Opener>
        )}
        <Do offer={view.offer("action.void", about)} fields={about} look="quiet">
          {action.throw ? "Void" : "Withdraw"}
        </Do>
      </div>
    </>
  );
}

export function OutcomeActions({ entry }: { entry: Entry }) {
  const view = useView();
  if (entry.kind !== "outcome" || entry.struck) return null;
  const fields = { entry: entry.id };
  return (
    <>
      {entry.audience !== "public" && (
        <Do offer={view.offer("outcome.reveal")} fields={fields} look="quiet" icon={Eye} />
      )}
      <Do offer={view.offer("outcome.void")} fields={fields} look="quiet" class="sp-void" confirm="Void this roll?" />
    </>
  );
}

function Idle() {
  const view = useView();
  const unstarted = view.one("session").number === 0;
  const mine = view.gm ? undefined : sheetsIn(view).find(({ seat }) => seat === view.you.seat);
  const guide = unstarted
    ? ["The table is set", "Let your players pick characters, then start the session to fill the Momentum pool."]
    : ["Set the scene", "When an outcome is uncertain and it matters, call for a roll."];
  const [title, hint] = mine
    ? [`What does ${mine.name} do?`, "Say it. If it is risky, the Storyguide will call for a roll."]
    : guide;
  return (
    <section class="sp-lull">
      <span aria-hidden="true">
        <Dice dice={[UNTHROWN, UNTHROWN, UNTHROWN]} />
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

const inPlay = (action: Action) => (
  <ActionCard key={action.id} action={action}>
    <Controls action={action} />
  </ActionCard>
);

const done = (outcome: ActionOutcome) => (
  <OutcomeCard key={outcome.id} outcome={outcome}>
    <div class="row sp-chips sp-tools">
      <OutcomeActions entry={outcome} />
    </div>
  </OutcomeCard>
);

export function Stage() {
  const view = useView();
  const free = useFreshRolls(30, 2).filter(({ notation }) => notation);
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
          <ReadyMades />
        </section>
      )}
      {cards > 0 && (
        <section ref={plays} class="sp-plays" aria-label="Rolls">
          {[
            ...own.map(inPlay),
            ownResult && done(ownResult),
            ...actions.filter((action) => !own.includes(action)).map(inPlay),
            ...free.map((roll) => <RollCard key={roll.id} roll={roll} />),
            ...outcomes.filter((outcome) => outcome !== ownResult).map(done),
          ]}
        </section>
      )}
      {!cards && !newcomer && <Idle />}
    </>
  );
}
