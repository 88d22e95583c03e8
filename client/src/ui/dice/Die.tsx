import { specialDie } from "../../games/display";
import type { Die as Thrown } from "../../protocol";
import { classes } from "../classes";
import "./die.css";

const SQUARE = "M22 8h56a14 14 0 0 1 14 14v56a14 14 0 0 1-14 14H22A14 14 0 0 1 8 78V22A14 14 0 0 1 22 8z";
const DISC = "M50 4a46 46 0 1 0 .01 0z";
/** By sides: the outline, the facets, and how far down the number sits. */
const SHAPES: Record<number, [string, string, number]> = {
  4: ["M50 5 97 89H3z", "", 64],
  6: [SQUARE, "", 52],
  8: ["M50 3 92 27v46L50 97 8 73V27z", "M50 3 92 73H8z", 52],
  10: ["M50 3 96 42v20L50 97 4 62V42z", "M50 3 79 60 50 76 21 60zM79 60l17 2M21 60 4 62M50 76v21", 50],
  12: ["M50 3 78 12 95 35v30L78 88 50 97 22 88 5 65V35L22 12z", "M50 16 83 40 70 79H30L17 40z", 53],
  20: ["M50 3 92 27v46L50 97 8 73V27z", "M50 18 82 73H18zM50 3v15M8 27l42-9 42 9-10 46-32 24-32-24z", 56],
};
/** Places on a three-by-three grid, for each face. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];
/** Each mark has a sign of its own, so that none depends on colour. */
const MARK_SYMBOLS: Partial<Record<Thrown["mark"], string>> = {
  success: "M-7 0l5 5 9-10",
  stunning: "M0-10 2.800-2.800 10 0 2.800 2.800 0 10-2.800 2.800-10 0-2.800-2.800z",
  double: "M-10 0l4 5 7-10M1 4l1.500 1 7-10",
  failure: "M-5.500-5.500l11 11M5.500-5.500l-11 11",
  rerolled: "M6-3a7 7 0 1 0 0 7M7-9v6H1",
};
const WORDS: Record<Thrown["mark"], string> = {
  plain: "",
  neutral: "",
  success: "success",
  stunning: "stunning success",
  double: "double hit",
  failure: "failure",
  dropped: "dropped",
  rerolled: "rerolled",
};

export function describeDie(die: Thrown): string {
  const { face, mark, exploded, coin, counts_as } = die;
  const shows = coin ? ["tails", "heads"][face] : String(face);
  const worth = typeof counts_as === "number" && `counts as ${counts_as}`;
  return [shows, worth, WORDS[mark], specialDie(die)?.name, exploded && "exploded"].filter(Boolean).join(", ");
}

function Face({ die, drop }: { die: Thrown; drop: number }) {
  const spread = specialDie(die) ? 19 : 22;
  const pips = die.sides === 6 ? PIPS[die.face - 1] : undefined;
  if (pips) {
    const at = (step: number) => 50 + (step - 1) * spread;
    return [...pips]
      .map(Number)
      .map((place) => (
        <circle key={place} class="die-pip" cx={at(place % 3)} cy={at(Math.floor(place / 3))} r="7.500" />
      ));
  }
  const text = die.fudge ? "− +".charAt(die.face + 1) : die.coin ? "TH".charAt(die.face) : String(die.face);
  return (
    <text
      class="die-number"
      x="50"
      y={drop}
      dy="0.34em"
      font-size={Math.min(die.fudge ? 64 : 40, 125 / (text.length + 1.6))}
    >
      {text}
    </text>
  );
}

interface Props {
  die: Thrown;
  /** It is tumbling in, and does not show its mark yet. */
  tumble?: boolean;
  /** It has been used up, or is not yet thrown (a `face` of 0 shows blank). */
  dim?: boolean;
}

/** As large as the font size of its surroundings times --die. */
export function Die({ die: thrown, tumble, dim }: Props) {
  const die: Thrown = tumble ? { ...thrown, mark: "plain" } : thrown;
  const [outline, facets, drop] = SHAPES[die.fudge ? 6 : die.sides] ?? [DISC, "", 52];
  const sign = MARK_SYMBOLS[die.mark];
  const special = specialDie(die);
  const blank = die.face === 0 && !die.fudge && !die.coin;
  return (
    <svg
      class={classes("die", `die-${die.mark}`, tumble && "die-tumbling", dim && "die-dim")}
      viewBox="0 0 100 100"
      role="img"
      aria-label={blank ? (special?.name ?? "die") : describeDie(die)}
    >
      <path class="die-body" d={special ? DISC : outline} />
      {special ? <circle class="die-ring" cx="50" cy="50" r="40" /> : <path class="die-facets" d={facets} />}
      {!blank && <Face die={die} drop={drop} />}
      {die.mark === "dropped" && <path class="die-slash" d="M8 92 92 8" />}
      {typeof die.counts_as === "number" && (
        <g class="die-sign" transform="translate(82 82)">
          <circle r="22" />
          <text dy="0.35em" font-size={Math.min(32, 60 / String(die.counts_as).length)}>
            {die.counts_as}
          </text>
        </g>
      )}
      {sign && (
        <g class="die-sign" transform="translate(88 12)">
          <circle r="15" />
          <path d={sign} />
        </g>
      )}
    </svg>
  );
}

/** A row of dice. Past `most` the rest are only counted. */
export function Dice({ dice, tumble, most = 1000 }: { dice: readonly Thrown[]; tumble?: boolean; most?: number }) {
  return (
    <span class="dice">
      {dice.slice(0, most).map((die, index) => (
        <Die key={index} die={die} tumble={tumble && index < 40} />
      ))}
      {dice.length > most && <span class="dice-more">+{dice.length - most}</span>}
    </span>
  );
}
