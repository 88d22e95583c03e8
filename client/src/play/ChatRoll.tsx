import type { Roll } from "../protocol";
import { skipsAnimation, TUMBLE_MS } from "../room/connection";
import { useUntil } from "../room/useRecent";
import { classes } from "../ui/classes";
import { Dice } from "../ui/dice/Die";
import { BEAT_MS } from "./motion";
import { type PlayRow, shortened } from "./play";
import { Row } from "./Row";

/** Past this, the last two give their places to a count of the rest. */
const MOST_DICE = 24;
const MOST_LETTERS = 60;
/** A result of more characters, such as a row of a random table, is set as a sentence. */
const SHORT_RESULT = 12;

export const isSecret = ({ audience }: Roll): boolean => audience !== "public" && audience !== "table";

const labelOf = ({ label, notation, reading }: Roll) =>
  [shortened(label, MOST_LETTERS), shortened(notation, MOST_LETTERS)].filter(Boolean).join(" · ") || reading;

function ChatRoll({ roll, from }: { roll: Roll; from: number }) {
  const moves = !skipsAnimation();
  const tumbling = useUntil(from + TUMBLE_MS) && moves;
  const beat = useUntil(from + TUMBLE_MS + BEAT_MS) && moves;
  const size = roll.result.length > SHORT_RESULT ? "play-sentence" : "play-total";
  return (
    <Row
      who={{ ...roll, seat: roll.seat ?? roll.by }}
      look={classes("play-chat", beat && !tumbling && "play-beat")}
      label={labelOf(roll)}
      notes={[isSecret(roll) && "secret: the table cannot see it", roll.typed && "typed in"]}
      dice={<Dice dice={roll.dice} tumble={tumbling} most={roll.dice.length > MOST_DICE ? MOST_DICE - 2 : MOST_DICE} />}
      result={<p class={classes("play-stamp serif", size)}>{tumbling ? "\u00a0" : shortened(roll.result, 240)}</p>}
    />
  );
}

/** `from` is when this screen began to show the roll, which may have waited its turn. */
export function chatRow(roll: Roll, from: number): PlayRow {
  return {
    key: `roll:${roll.id}`,
    content: <ChatRoll roll={roll} from={from} />,
    dice: Math.min(roll.dice.length, MOST_DICE),
    letters: Math.max(roll.name.length, labelOf(roll).length),
    urgent: true,
    news: roll.id,
  };
}
