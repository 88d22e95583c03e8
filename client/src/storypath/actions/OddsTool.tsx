import { useState } from "preact/hooks";
import { Stepper, Switch } from "../../controls/Fields";
import { useQuery } from "../../room/hooks";
import { useKit } from "../kit";
import { Odds } from "./Odds";

/** The chances of any pool: for judging a difficulty, or sizing an opponent. */
export function OddsTool() {
  const { bounds, difficulty } = useKit();
  const [pool, setPool] = useState({ dice: 6, enhancement: 0, difficulty, double_nines: false });
  const odds = useQuery({ type: "pool.odds", ...pool });
  const change = (part: Partial<typeof pool>) => setPool({ ...pool, ...part });
  return (
    <>
      <div class="sp-odds-tool" aria-live="polite">
        <Odds odds={odds} />
      </div>
      <div class="row sp-stats">
        <Stepper label="Dice" {...bounds.dice} value={pool.dice} onChange={(dice) => change({ dice })} />
        <Stepper
          label="Enhancement"
          {...bounds.points}
          value={pool.enhancement}
          onChange={(enhancement) => change({ enhancement })}
        />
        <Stepper
          label="Difficulty"
          {...bounds.difficulty}
          value={pool.difficulty}
          onChange={(difficulty) => change({ difficulty })}
        />
      </div>
      <Switch label="Double 9s" on={pool.double_nines} onChange={(double_nines) => change({ double_nines })} />
    </>
  );
}
