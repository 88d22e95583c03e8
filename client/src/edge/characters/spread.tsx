// Handing out the dice that attributes share.

import { Button } from "../../controls/Button";
import { capital, counted } from "../../games/wording";
import type { EdgeCharacter, EdgeSetting, SpreadLimits } from "../../protocol";
import { Die } from "../../ui/dice/Die";
import { sum } from "../../ui/sum";
import { type AttributeName, attributesOf, blankDie, Pips } from "./attributes";

export const spreadOf = (sheet: EdgeCharacter | EdgeSetting): number[] =>
  attributesOf(sheet)
    .filter(({ name }) => name !== "style")
    .map(({ dice }) => dice);

export const unplaced = (spread: readonly number[], { total }: SpreadLimits) => total - sum(spread);

/** Sets `spread[at]` to `dice`. If that passes `total`, dice are taken from the largest of the others. */
function moved(spread: readonly number[], at: number, dice: number, total: number): number[] {
  const others = spread.map((had, place) => (place === at ? 0 : had));
  while (sum(others) + dice > total) {
    const most = Math.max(...others);
    others[others.lastIndexOf(most)] = most - 1;
  }
  return others.with(at, dice);
}

interface SlotsProps {
  name: AttributeName;
  spread: readonly number[];
  at: number;
  limits: SpreadLimits;
  onChange(spread: number[]): void;
}

/** One attribute's row of places for dice. Tapping the third gives it three. */
export function DiceSlots({ name, spread, at, limits, onChange }: SlotsProps) {
  const has = spread[at] ?? 0;
  return (
    <div class="edge-slots">
      {Array.from({ length: Math.max(limits.max, has) }, (_, place) => place + 1).map((dice) => (
        <Button
          key={dice}
          look="bare"
          class={dice <= has ? "edge-slot" : "edge-slot vacant"}
          label={`${capital(name)}: ${counted(dice, "die", "dice")}`}
          pressed={dice === has}
          disabled={dice < limits.min}
          onClick={() => onChange(moved(spread, at, dice, limits.total))}
        >
          <Die die={blankDie()} />
        </Button>
      ))}
    </div>
  );
}

export function UnplacedDice({ spread, limits }: Pick<SlotsProps, "spread" | "limits">) {
  const left = unplaced(spread, limits);
  return (
    <p class="edge-tray row grow" role="status">
      {left > 0 && <Pips count={left} />}
      {left > 0 ? `${left} to hand out` : `All ${limits.total} dice are placed`}
    </p>
  );
}
