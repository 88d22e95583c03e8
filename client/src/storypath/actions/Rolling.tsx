import { Dices, SlidersHorizontal } from "lucide";
import { useState } from "preact/hooks";
import { CommandButton } from "../../controls/Button";
import { PanelButton } from "../../controls/SidePanel";
import type { Action, Sheet } from "../../protocol";
import { useQuery, useView } from "../../room/hooks";
import { Modifiers, useCondition } from "../fights/Modifiers";
import { sheetOf } from "../sheets/sheets";
import { pairWords } from "../wording";
import { DoubleNines, Enhancements, PhysicalDice, type Picks, rollWords } from "./DiceFields";
import { Odds } from "./Odds";
import { PairFields } from "./terms/PairFields";
import { BonusDiceField } from "./terms/TermFields";

function Suggestion({ action, sheet, close }: { action: Action; sheet: Sheet; close(): void }) {
  const [pair, setPair] = useState(action.pair);
  const { skill, attribute } = pair;
  const suggest = { type: "action.suggest", action: action.id } as const;
  return (
    <>
      <PairFields sheets={[sheet]} pair={pair} onChange={setPair} />
      <div class="sp-footer row end">
        {attribute && (
          <CommandButton look="primary" command={{ ...suggest, skill, attribute }} onDone={close}>
            Suggest {pairWords(pair)}
          </CommandButton>
        )}
      </div>
    </>
  );
}

/** Answering a call: one tap, with the odds beside it. */
export function Rolling({ action }: { action: Action }) {
  const view = useView();
  const sheet = sheetOf(view, action.character);
  const [picks, setPicks] = useState<Picks & { bonus_dice?: number }>({});
  const odds = useQuery({ type: "action.odds", action: action.id, ...picks }, [
    action,
    sheet,
    useCondition(action.character),
  ]);
  const offer = view.offer("action.roll", { action: action.id });
  if (!sheet || !offer) return null;
  const picking = { sheet, odds, pick: (more: typeof picks) => setPicks({ ...picks, ...more }) };
  const command = { type: "action.roll", action: action.id, ...picks } as const;
  const options = (close: () => void) => (
    <>
      <DoubleNines {...picking} />
      <BonusDiceField terms={{ bonus_dice: picks.bonus_dice ?? action.bonus_dice }} change={picking.pick} />
      <PhysicalDice dice={odds?.dice} command={command} onDone={close} />
      <div class="sp-footer row spread">
        <Odds odds={odds} />
        <CommandButton look="primary" icon={Dices} command={command}>
          {rollWords(odds)}
        </CommandButton>
      </div>
    </>
  );
  return (
    <div class="sp-rolling">
      <div class="row sp-throw">
        <CommandButton look="primary" class="sp-big" icon={Dices} command={command}>
          {odds ? rollWords(odds) : offer.label}
        </CommandButton>
        <Odds odds={odds} />
      </div>
      <div class="row sp-chips sp-roll-options">
        <Modifiers odds={odds} switches={picks.switches} onChange={(switches) => picking.pick({ switches })} />
        <Enhancements {...picking} />
        <PanelButton look="quiet" icon={SlidersHorizontal} opens="Dice options" body={options}>
          Dice{odds?.double_nines && ": double 9s"}
        </PanelButton>
        {view.offer("action.suggest", { action: action.id }) && (
          <PanelButton
            look="quiet"
            wide
            opens="Suggest another pair"
            body={(close) => <Suggestion {...{ action, sheet, close }} />}
          >
            {action.suggestion ? `Suggested ${pairWords(action.suggestion)}` : "Another pair"}
          </PanelButton>
        )}
      </div>
    </div>
  );
}
