import { capital, counted } from "../../games/wording";
import type { Action, ActionOutcome, Die, Roll } from "../../protocol";
import type { View } from "../../room/view";
import { targetWords } from "../wording";

/** The numbers of a roll, read from its action while it is open and from its outcome afterwards. */
export interface Sum {
  dice: readonly Die[];
  hits: number;
  enhancement: number;
  difficulty: number | null;
  rescued: boolean;
}

export const rollOf = (view: View, of: Action | ActionOutcome): Roll | undefined =>
  view.ofKind("roll").find(({ id }) => id === ("kind" in of ? of.roll : of.throw?.roll));

/** Undefined until the dice are thrown. */
export function sumOf(of: Action | ActionOutcome, roll: Roll | undefined): Sum | undefined {
  const { difficulty } = of;
  if ("kind" in of) {
    const hits = roll?.total ?? of.total;
    return { dice: roll?.dice ?? [], hits, enhancement: of.total - hits, difficulty, rescued: of.rescued };
  }
  if (!of.throw || !of.tally) return undefined;
  const { dice, hits } = of.throw;
  return { dice, hits, enhancement: of.tally.enhancement, difficulty, rescued: of.spending.rescue };
}

export const hitWords = (hits: number): string => (hits ? counted(hits, "hit") : "No hits");

export const labelOf = (of: Action | ActionOutcome): string => of.label || ("reading" in of ? of.reading : "");

export function notesOf(of: Action | ActionOutcome, roll: Roll | undefined): (string | false | null | undefined)[] {
  const typed = roll?.typed && "typed\u00a0in";
  if ("kind" in of) return [of.opposition && targetWords(of.opposition), of.audience !== "public" && "secret", typed];
  const { opposition } = of;
  const { arena, gap = 0 } = opposition ?? {};
  return [
    opposition && !of.resisting && targetWords(opposition),
    arena && gap > 0 && `${capital(arena)} ahead by ${gap}`,
    arena && gap < 0 && `${capital(arena)} behind by ${-gap}`,
    of.secret && "secret",
    of.own_call && "own call",
    typed,
    of.spends && !of.earns && "no Momentum",
  ];
}
