import type { ComponentChildren } from "preact";

/** One roll or hand. */
export interface PlayRow {
  /** It stays the same from the call to the outcome, so that the row keeps its place. */
  key: string;
  content: ComponentChildren;
  /** How many dice it shows. */
  dice: number;
  /** How many characters its name or label has, whichever is longer. */
  letters: number;
  /** It is the viewer's own, or the table waits for it alone, so it is kept in sight. */
  urgent: boolean;
  /** The id of the latest entry about it. Without an urgent row, the newest is kept in sight. */
  news: number;
}

/** What a game has on the stage now. */
export interface Play {
  /** Its name for screen readers. */
  label: string;
  /** The layout is chosen afresh when this changes. */
  phase?: string;
  head?: ComponentChildren;
  rows: readonly PlayRow[];
  /** The width that a row's result needs, in em. */
  resultWidth: number;
  /** It only fills the time between rolls, so any roll or handout replaces it. */
  idle?: boolean;
}

/** Cuts a label after a word, to at most `most` characters. The feed has all of it. */
export function shortened(label: string, most: number): string {
  const letters = [...label];
  if (letters.length <= most) return label;
  const start = letters.slice(0, most).join("");
  return `${start.replace(/\s+\S{0,12}$/, "")}…`;
}
