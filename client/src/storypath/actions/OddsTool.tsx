import { useState } from "preact/hooks";
import { Stepper, Switch } from "../../controls/Fields";
import type { Extent } from "../../protocol";
import { useQuery } from "../../room/hooks";
import { useKit } from "../kit";
import { Odds } from "./Odds";

/** The chances of any pool: for judging a difficulty, or sizing an opponent. */
export function OddsTool() {
  const { bounds, difficulty } = useKit();
  const [pool, setPool] = useState({ dice: 6, enhancement: 0, difficulty, double_nines: false });
  const odds = useQuery({ type: "pool.odds", ...pool });
  const change = (part: Partial<typeof pool>) => setPool({ ...pool, ...part });
  const stepper = (label: string, field: "dice" | "enhancement" | "difficulty", range: Extent) => (
    <Stepper label={label} {...range} value={pool[field]} onChange={(value) => change({ [field]: value })} />
  );
  return (
    <>
      <div class="sp-odds-tool" aria-live="polite">
        <Odds odds={odds} />
      </div>
      <div class="row sp-stats">
        {stepper("Dice", "dice", bounds.dice)}
        {stepper("Enhancement", "enhancement", bounds.points)}
        {stepper("Difficulty", "difficulty", bounds.difficulty)}
      </div>
      <Switch label="Double 9s" on={pool.double_nines} onChange={(double_nines) => change({ double_nines })} />
    </>
  );
}
