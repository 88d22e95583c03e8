import { displayOf } from "../../games/display";
import type { Roll } from "../../protocol";
import { skipsAnimation, TUMBLE_MS } from "../../room/connection";
import { useView } from "../../room/hooks";
import { useUntil } from "../../room/useRecent";
import { Avatar, seatColour } from "../people/Avatar";
import { Dice } from "./Die";
import "./roll.css";

/** Past this, the last two give their places to a count of the rest. */
const MOST_DICE = 24;

/** A fresh roll: who, what for, the dice, and the result once they lie still. They tumble from `thrown`. */
export function RollCard({ roll, thrown }: { roll: Roll; thrown: number }) {
  const view = useView();
  const details = displayOf(view.game).rollDetails?.(view, roll);
  const tumble = useUntil(thrown + TUMBLE_MS) && !skipsAnimation();
  return (
    <div class={`roll-card ${seatColour(view, roll.seat ?? roll.by, roll.character)}`}>
      <Avatar seat={roll.seat ?? roll.by} subject={roll.character} name={roll.name} />
      <div class="roll-who">
        <div class="roll-name serif one-line">{roll.name}</div>
        <div class="roll-label soft one-line">
          {[roll.label, roll.notation].filter(Boolean).join(" · ") || roll.reading}
          {details?.target && ` · ${details.target}`}
          {roll.typed && " · typed in"}
        </div>
      </div>
      <div class={`roll-dice${roll.dice.length > 8 ? " roll-many" : ""}`}>
        <Dice dice={roll.dice} tumble={tumble} most={roll.dice.length > MOST_DICE ? MOST_DICE - 2 : MOST_DICE} />
      </div>
      <div class="roll-result serif">{details?.result ?? roll.result}</div>
    </div>
  );
}
