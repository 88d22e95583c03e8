import type { Against, Bonus, Complication, Pair, Sheet, StorypathKit } from "../../../protocol";
import type { View } from "../../../room/view";
import { sheetOf, skillsFor, visibleCharacters } from "../../sheets/sheets";

/** The fields shared by a called roll and a roll made without a call. */
export interface Terms {
  label: string;
  difficulty: number | null;
  complications: readonly Complication[];
  bonuses: readonly Bonus[];
  bonus_dice: number;
  against: Against | null;
  secret: boolean;
  no_momentum: boolean;
}

export const plainTerms = ({ difficulty }: StorypathKit): Terms => ({
  label: "",
  difficulty,
  complications: [],
  bonuses: [],
  bonus_dice: 0,
  against: null,
  secret: false,
  no_momentum: false,
});

export const NO_PAIR: Pair = { skill: "", attribute: null, pool: "" };

export interface TermProps<T> {
  terms: T;
  change(part: Partial<T>): void;
}

/** The fields that a preview takes. */
export function previewed({ difficulty, complications, bonuses, bonus_dice, against }: Terms) {
  return {
    difficulty,
    complications: complications.map((each) => ({ ...each, name: "" })),
    bonuses,
    bonus_dice,
    against,
  };
}

/** `pair`, adjusted to what these sheets have: a draft may have been made for other characters. */
export function validPair(view: View, pair: Pair, sheets: readonly Sheet[]): Pair {
  const only = sheets.length === 1 ? sheets[0] : undefined;
  const pool = only?.pools.find(({ name }) => name === pair.pool) ?? only?.pools[0];
  if (pool) return { ...NO_PAIR, pool: pool.name };
  return { ...pair, pool: "", skill: skillsFor(view, only?.skills).includes(pair.skill) ? pair.skill : "" };
}

/** Drops a draft's opponent if they have left, or are now one of those who roll. */
export function validTerms(view: View, terms: Terms, actors: readonly string[]): Terms {
  const { against } = terms;
  if (
    !against ||
    actors.includes(against.opponent) ||
    !visibleCharacters(view).some(({ id }) => id === against.opponent)
  ) {
    return { ...terms, against: null };
  }
  const opponent = sheetOf(view, against.opponent);
  const resist = against.resist && opponent ? validPair(view, against.resist, [opponent]) : null;
  return { ...terms, against: { ...against, resist } };
}

/** Whether any field in the form's collapsed section is set, so that it must start open. */
export const hasRareTerms = ({ against, bonuses, bonus_dice, secret, no_momentum }: Terms): boolean =>
  Boolean(against || bonuses.length || bonus_dice || secret || no_momentum);

/** Whether the opponent's sheet or roll gives the difficulty. */
export const setByOpponent = ({ contests }: StorypathKit, { against }: Terms): boolean =>
  Boolean(against?.contest && contests[against.contest]?.meets);
