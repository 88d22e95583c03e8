import { capital } from "../games/wording";
import type { Action, Opposition, Pair, Sheet, Trick } from "../protocol";

export type Attribute = NonNullable<Pair["attribute"]>;

export const HINTS: Record<Attribute, string> = {
  intellect: "Know it, or work it out.",
  cunning: "Notice it first, and think on your feet.",
  resolve: "Keep at it, whatever distracts you.",
  might: "Lift it, break it, hit it hard.",
  dexterity: "Be quick, quiet or exact.",
  stamina: "Outlast pain, poison and the long road.",
  presence: "Make them listen, and follow.",
  manipulation: "Steer them without their knowing.",
  composure: "Stay calm, and see through the act.",
};

export const pairWords = ({ skill, attribute, pool }: Pair): string =>
  pool || [skill, capital(attribute ?? "")].filter(Boolean).join(" + ");

/** As in "1(2)". */
export const termsOf = ({ difficulty, complications }: Action): string =>
  `${difficulty}${complications.map(({ rating }) => `(${rating})`).join("")}`;

/** When a sheet's Enhancement or double 9s count. */
export const whenWords = ({ kind }: Sheet, skill: string): string =>
  skill ? `On ${skill}` : kind === "full" ? "When it fits" : "Always";

/** As in "2" or "1–3". */
export const trickPrice = ({ cost, most }: Trick): string => (most && most > cost ? `${cost}–${most}` : `${cost}`);

export const targetWords = ({ contest, name }: Opposition): string =>
  contest === "attack" ? `attacks ${name}` : `against ${name}`;
