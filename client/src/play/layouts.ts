// The ways to lay out a play, from the largest to the smallest. Lengths are in the stage's em.

import type { Box } from "../stage/useBox";
import type { Play } from "./play";

export interface Layout {
  /** One roll alone; a line for each roll; or, in a narrow box, each roll's dice under its name. */
  shape: "single" | "wide" | "stacked";
  /** The size of the text. */
  scale: number;
  die: number;
  /** The width of the names' column, in the text's own em. */
  names: number;
  /** A stacked row has room for its result at the side. */
  roomy?: boolean;
  /** Rows have no space between them, and the least dice. */
  dense?: boolean;
  /** Labels, hints and details are left out. */
  brief?: boolean;
}

const SCALES = [1.75, 1.5, 1.3, 1.15, 1];
const LEAST_DIE_PIXELS = 32;
/** A die with its margins, as a multiple of its side. */
const PITCH = 1.08;
/** A row's padding, portrait and gaps. */
const ROW_EXTRAS = 5.4;
const LEAST_ROW_HEIGHT = 2.4;
const LETTER_WIDTH = 0.58;
const ROOMY_WIDTH = 44;
const LEAST_NAMES = 11;
const MOST_NAMES = 24;

const between = (least: number, value: number, most: number) => Math.max(least, Math.min(value, most));

/** The side of the largest dice of which `count` fit a box, in as many lines as suits. */
function largestDie(count: number, width: number, height: number): number {
  return Math.max(...[1, 2, 3, 4].map((lines) => Math.min(height / lines, width / Math.ceil(count / lines)))) / PITCH;
}

/** `em` is the stage's em in pixels. `menus` says that rows may end in a button. */
export function layoutsFor({ rows, head, resultWidth }: Play, box: Box, em: number, menus: boolean): Layout[] {
  const least = Math.max(2, LEAST_DIE_PIXELS / em);
  const dice = Math.max(1, ...rows.map((row) => row.dice));
  const letters = Math.max(0, ...rows.map((row) => row.letters));
  const names = between(LEAST_NAMES, letters * LETTER_WIDTH, MOST_NAMES);
  const width = box.width - (menus ? 4 : 0);

  function single(scale: number, height: number): Layout {
    const die = between(least, largestDie(dice, box.width - 1.5, height), 4.8 * scale);
    return { shape: "single", scale, die, names };
  }

  function inRows(scale: number, saving: Pick<Layout, "dense" | "brief"> = {}): Layout {
    const shared = width / scale - ROW_EXTRAS - resultWidth;
    const oneLine = (dice * least * PITCH) / scale;
    const largest = saving.dense ? least : 2.6 * scale;
    // At the least size, names and dice may take two lines each before the row is stacked.
    if (scale > 1 ? shared < names + oneLine : shared < LEAST_NAMES + oneLine / 2 + 1) {
      const roomy = width / scale >= ROOMY_WIDTH;
      const line = width - (2.5 + (roomy ? resultWidth : 0)) * scale;
      const die = between(least, largestDie(dice, line, largest * PITCH), largest);
      return { shape: "stacked", scale, die, names, roomy, ...saving };
    }
    const column = between(LEAST_NAMES, shared - oneLine - 0.2, names);
    const die = between(least, ((shared - column - 0.2) * scale) / dice / PITCH, largest);
    return { shape: "wide", scale, die, names: column, ...saving };
  }

  const scales = SCALES.filter((scale) => scale === 1 || box.width / scale >= 24);
  const alone = rows.length === 1 && !head;
  const larger = alone
    ? [...scales.map((scale) => single(scale, box.height * 0.36)), single(1, box.height * 0.2)]
    : scales
        .filter((scale) => scale > 1 && rows.length * LEAST_ROW_HEIGHT * scale < box.height)
        .map((scale) => inRows(scale));
  return [...larger, inRows(1), inRows(1, { dense: true }), inRows(1, { dense: true, brief: true })];
}
