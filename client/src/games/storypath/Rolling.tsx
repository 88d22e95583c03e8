import { Dices, SlidersHorizontal } from "lucide";
import { useState } from "preact/hooks";
import { Button, Do } from "../../controls/Button";
import { Opener } from "../../controls/Dialog";
import { Choice, Form, Stepper, Switch, Text, toggled } from "../../controls/Fields";
import { useCommand } from "../../controls/useAction";
import { useDraft } from "../../controls/useDraft";
import type { Action, Command, HitOdds, Pair, Sheet } from "../../protocol";
import { useQuery, useView } from "../../room/hooks";
import { counted } from "../wording";
import { Odds } from "./Odds";
import { sheetOf } from "./sheets";
import {
  AgainstFields,
  ComplicationFields,
  DifficultyField,
  PairFields,
  PLAIN_TERMS,
  previewed,
  RareFields,
  setByOpponent,
  standingTerms,
  type Terms,
} from "./Terms";
import { pairWords } from "./words";

/** What the player has switched by hand. The sheet decides the rest. */
interface Picks {
  enhancements?: readonly string[];
  double_nines?: boolean;
}

interface PickProps {
  sheet: Sheet;
  odds: HitOdds | undefined;
  pick(picks: Picks): void;
}

function Enhancements({ sheet, odds, pick }: PickProps) {
  if (!sheet.enhancements.length) return null;
  return (
    <Choice
      label="Enhancement that applies"
      bare
      options={sheet.enhancements.map(({ name, value }) => [name, `${name} +${value}`] as const)}
      value={odds?.enhancements ?? []}
      onPick={(name) => pick({ enhancements: toggled(odds?.enhancements ?? [], name) })}
    />
  );
}

function DoubleNines({ sheet, odds, pick }: PickProps) {
  return (
    <Switch
      label="Double 9s"
      hint={
        sheet.double_nines.map(({ name, skill }) => (skill ? `${name}, on ${skill}` : name)).join("; ") ||
        "Only if something grants it."
      }
      on={odds?.double_nines ?? false}
      onChange={(double_nines) => pick({ double_nines })}
    />
  );
}

type Rolled = Extract<Command, { type: "action.roll" | "action.start" }>;

function PhysicalDice({ dice, command, onDone }: { dice: number | undefined; command: Rolled; onDone(): void }) {
  const [typed, setTyped] = useState("");
  const { send, busy, refusal } = useCommand();
  // Run together, each digit is a die.
  const faces = (typed.match(dice === 1 || /\D/.test(typed) ? /\d+/g : /\d/g) ?? []).map(Number);
  if (!useView().one("settings").physical_dice || !dice) return null;
  return (
    <Form onSubmit={async () => (await send({ ...command, faces })) && onDone()}>
      <Text
        label="Physical dice"
        hint={`Type ${counted(dice, "face")}, with 0 for a ten.${faces.length ? ` So far: ${faces.map((face) => face || 10).join(", ")}.` : ""}`}
        max={100}
        value={typed}
        onInput={setTyped}
      />
      <div class="row">
        <Button submit busy={busy} disabled={faces.length !== dice}>
          Use these faces
        </Button>
        {refusal}
      </div>
    </Form>
  );
}

function Suggestion({ action, sheet, close }: { action: Action; sheet: Sheet; close(): void }) {
  const [pair, setPair] = useState(action.pair);
  const { skill, attribute } = pair;
  return (
    <>
      <PairFields sheets={[sheet]} pair={pair} onChange={setPair} />
      <div class="sp-foot row end">
        {attribute && (
          <Do look="primary" command={{ type: "action.suggest", action: action.id, skill, attribute }} onDone={close}>
            Suggest {pairWords(pair)}
          </Do>
        )}
      </div>
    </>
  );
}

const rollWords = (odds: HitOdds | undefined) =>
  odds?.dice === 0 ? "Act, with no roll" : `Roll ${odds ? counted(odds.dice, "die", "dice") : ""}`;

/** Answering a call: one tap, with the odds beside it. */
export function Rolling({ action }: { action: Action }) {
  const view = useView();
  const sheet = sheetOf(view, action.character);
  const [picks, setPicks] = useState<Picks & { bonus_dice?: number }>({});
  const odds = useQuery({ type: "action.odds", action: action.id, ...picks }, [action, sheet]);
  const offer = view.offer("action.roll", { action: action.id });
  if (!sheet || !offer) return null;
  const picking = { sheet, odds, pick: (more: typeof picks) => setPicks({ ...picks, ...more }) };
  const command = { type: "action.roll", action: action.id, ...picks } as const;
  const options = (close: () => void) => (
    <>
      <DoubleNines {...picking} />
      <Stepper
        label="Bonus dice"
        min={0}
        max={10}
        value={picks.bonus_dice ?? action.bonus_dice}
        onChange={(bonus_dice) => picking.pick({ bonus_dice })}
      />
      <PhysicalDice dice={odds?.dice} command={command} onDone={close} />
      <div class="sp-foot row spread">
        <Odds odds={odds} />
        <Do look="primary" icon={Dices} command={command}>
          {rollWords(odds)}
        </Do>
      </div>
    </>
  );
  return (
    <div class="sp-rolling">
      <div class="row sp-throw">
        <Do look="primary" class="sp-big" icon={Dices} command={command}>
          {odds ? rollWords(odds) : offer.label}
        </Do>
        <Odds odds={odds} />
      </div>
      <div class="row sp-chips">
        <Enhancements {...picking} />
        <Opener look="quiet" icon={SlidersHorizontal} opens="Dice options" body={options}>
          Dice{odds?.double_nines && ": double 9s"}
        </Opener>
        {view.offer("action.suggest", { action: action.id }) && (
          <Opener
            look="quiet"
            wide
            opens="Suggest another pair"
            body={(close) => <Suggestion {...{ action, sheet, close }} />}
          >
            {action.suggestion ? `Suggested ${pairWords(action.suggestion)}` : "Another pair"}
          </Opener>
        )}
      </div>
    </div>
  );
}

/** Under a sheet: the pool that its tapped dots make, to be rolled unasked. */
export function OwnRoll({ sheet, pair, close }: { sheet: Sheet; pair: Pair; close(): void }) {
  const [drafted, setTerms] = useDraft<Terms>(`roll:${sheet.id}`, PLAIN_TERMS);
  const terms = standingTerms(useView(), drafted, [sheet.id]);
  const [picks, setPicks] = useState<Picks>({});
  const [more, setMore] = useState(false);
  const asked = { character: sheet.id, ...pair, ...picks };
  const odds = useQuery({ type: "action.preview", ...asked, ...previewed(terms) }, sheet);
  const change = (part: Partial<Terms>) => setTerms({ ...terms, ...part });
  const picking = { sheet, odds, pick: (more: Picks) => setPicks({ ...picks, ...more }) };
  const command = { type: "action.start", ...asked, ...terms } as const;
  function done() {
    setTerms(null);
    close();
  }
  return (
    <section class="sp-foot sp-own no-print" aria-label="Your pool">
      <div class="row spread">
        <div>
          <h3>{pairWords(pair)}</h3>
          <p class="hint">
            {[odds?.enhancement && `+${odds.enhancement} Enhancement`, odds?.double_nines && "double 9s"]
              .filter(Boolean)
              .join(", ")}
          </p>
        </div>
        <Odds odds={odds} />
      </div>
      {more && (
        <div class="stack sp-own-more sp-chips">
          <Text label="What for" max={200} value={terms.label} onInput={(label) => change({ label })} />
          <Enhancements {...picking} />
          {terms.difficulty !== null && <ComplicationFields terms={terms} change={change} />}
          <AgainstFields terms={terms} change={change} actors={[sheet]} />
          <DoubleNines {...picking} />
          <RareFields terms={terms} change={change} />
          <PhysicalDice dice={odds?.dice} command={command} onDone={done} />
        </div>
      )}
      <div class="row spread sp-level">
        {!setByOpponent(terms) && <DifficultyField terms={terms} change={change} />}
        <div class="row end grow">
          <Button icon={SlidersHorizontal} pressed={more} onClick={() => setMore(!more)}>
            More
          </Button>
          <Do look="primary" icon={Dices} command={command} onDone={done}>
            {rollWords(odds)}
          </Do>
        </div>
      </div>
    </section>
  );
}
