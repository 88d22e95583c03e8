import type { Action, Advantage, Pair } from "../../protocol";
import { capital } from "../wording";

export type Attribute = NonNullable<Pair["attribute"]>;

export const ARENAS: readonly Advantage["arena"][] = ["durability", "intellect", "power", "social", "speed"];

export const ATTRIBUTES: readonly (readonly [arena: string, attributes: readonly Attribute[]])[] = [
  ["Mental", ["intellect", "cunning", "resolve"]],
  ["Physical", ["might", "dexterity", "stamina"]],
  ["Social", ["presence", "manipulation", "composure"]],
];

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
