import { counted } from "../../games/wording";
import type { Opposition, Roll } from "../../protocol";
import { useView } from "../../room/hooks";
import { Avatar, seatColour } from "../people/Avatar";
import { Dice } from "./Die";
import "./roll.css";

/** Past this, the last two give their places to a count of the rest. */
const MOST_DICE = 24;

export const targetWords = ({ contest, name }: Opposition): string =>
  contest === "attack" ? `attacks ${name}` : `against ${name}`;

/** A fresh roll: who, what for, the dice, and the result once they lie still. */
export function RollCard({ roll }: { roll: Roll }) {
  const view = useView();
  const outcome = view
    .ofKind("outcome")
    .filter((entry) => entry.roll === roll.id && !entry.struck)
    .pop();
  const open = view.all("action").find((action) => action.throw?.roll === roll.id);
  // A Storypath roll's own total is its dice alone. Enhancement and a rescue are on its action, then its outcome.
  const total = outcome?.total ?? open?.tally?.total ?? roll.total;
  const rescued = outcome?.rescued ?? open?.spending.rescue;
  const opposition = outcome?.opposition ?? (open?.resisting ? null : open?.opposition);
  return (
    <div class={`roll-card ${seatColour(view, roll.seat ?? roll.by, roll.character)}`}>
      <Avatar seat={roll.seat ?? roll.by} subject={roll.character} name={roll.name} />
      <div class="roll-who">
        <div class="roll-name serif one-line">{roll.name}</div>
        <div class="roll-label soft one-line">
          {[roll.label, roll.notation].filter(Boolean).join(" · ") || roll.reading}
          {opposition && ` · ${targetWords(opposition)}`}
          {roll.typed && " · typed in"}
        </div>
      </div>
      <div class={`roll-dice${roll.dice.length > 8 ? " roll-many" : ""}`}>
        <Dice dice={roll.dice} tumble most={roll.dice.length > MOST_DICE ? MOST_DICE - 2 : MOST_DICE} />
      </div>
      <div class="roll-result serif">
        {total === roll.total ? roll.result : counted(total, "hit")}
        {total !== roll.total && <span class="roll-sum">{` (${roll.total} + ${total - roll.total} Enhancement)`}</span>}
        {rescued && <span class="roll-outcome"> · Rescued</span>}
        {outcome && outcome.outcome !== "counted" && <span class="roll-outcome"> · {outcome.result}</span>}
      </div>
    </div>
  );
}
