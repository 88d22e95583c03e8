import type { Against, Bonus, Complication, Pair, StorypathKit } from "../../../protocol";
import type { View } from "../../../room/view";
import { cast } from "../sheets";

/** What a call and an unasked roll both say. */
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

/** A draft may outlive its opponent, who may also have become one of those who roll. */
export function standingTerms(view: View, terms: Terms, actors: readonly string[]): Terms {
  const opposable = cast(view).some(({ id }) => id === terms.against?.opponent && !actors.includes(id));
  return opposable ? terms : { ...terms, against: null };
}

/** Whether the opponent's sheet or roll gives the difficulty. */
export const setByOpponent = ({ contests }: StorypathKit, { against }: Terms): boolean =>
  Boolean(against?.contest && contests[against.contest]?.meets);
