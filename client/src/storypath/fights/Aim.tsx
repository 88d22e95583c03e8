import { SlidersHorizontal, Swords } from "lucide";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { CommandButton } from "../../controls/Button";
import { Stepper } from "../../controls/Fields";
import { PanelButton } from "../../controls/SidePanel";
import { counted, percent } from "../../games/wording";
import type { AttackPreview, Fighter } from "../../protocol";
import { useQuery, useView } from "../../room/hooks";
import { PhysicalDice, rollWords } from "../actions/DiceFields";
import { useKit } from "../kit";
import { sheetOf } from "../sheets/sheets";
import { pairWords } from "../wording";
import { Modifiers, type Switches, useCondition } from "./Modifiers";
import { pickFighter } from "./picked";
import { sumWords } from "./wording";

function termsWords({ difficulty_from, defense_dice, odds }: AttackPreview): string {
  if (!difficulty_from.length) return "";
  if (defense_dice) return `${sumWords(difficulty_from)} + Dodge (${counted(defense_dice, "die", "dice")})`;
  return `${sumWords(difficulty_from)}${odds.chance === null ? "" : ` · ${percent(odds.chance)}`}`;
}

interface Props {
  attacker: Fighter;
  target: Fighter;
  /** Buttons at the end of the first row. */
  children: ComponentChildren;
}

/** An attack, ready to roll. */
export function Aim({ attacker, target, children }: Props) {
  const view = useView();
  const { bounds } = useKit();
  const [way, setWay] = useState<AttackPreview["ways"][number]>();
  const [switches, setSwitches] = useState<Switches>({});
  const [bonus_dice, setBonusDice] = useState(0);
  const about = { character: attacker.character, target: target.character, ...way, switches, bonus_dice };
  const state = useCondition(attacker.character);
  const preview = useQuery({ type: "fight.preview", ...about }, [target, sheetOf(view, attacker.character), state]);
  const command = { type: "fight.attack", ...about } as const;
  const ways = preview?.ways ?? [];
  const done = () => pickFighter(null);
  return (
    <>
      <p class="sp-prompt clamped">
        <b>{attacker.name}</b> attacks <b>{target.name}</b>. <span class="soft">{preview && termsWords(preview)}</span>
      </p>
      <div class="row tight">
        <CommandButton look="primary" class="grow" icon={Swords} command={command} onDone={done}>
          {rollWords(preview?.odds)}
        </CommandButton>
        {children}
      </div>
      <div class="row sp-chips fight-strip">
        {ways.length > 1 && (
          <select
            class="input"
            aria-label="Attack with"
            onChange={({ currentTarget }) => setWay(ways[currentTarget.selectedIndex])}
          >
            {ways.map((each) => (
              <option key={pairWords(each)}>{pairWords(each)}</option>
            ))}
          </select>
        )}
        <Modifiers all odds={preview?.odds} switches={switches} onChange={setSwitches} />
        <PanelButton
          look="quiet"
          icon={SlidersHorizontal}
          opens="Dice options"
          body={() => (
            <>
              <Stepper label="Bonus dice" {...bounds.bonus_dice} value={bonus_dice} onChange={setBonusDice} />
              <PhysicalDice dice={preview?.odds.dice} command={command} onDone={done} />
            </>
          )}
        >
          Dice
        </PanelButton>
      </div>
    </>
  );
}
