import { counted } from "../../games/wording";
import type { Addend, HarmLook, Modifier, Status } from "../../protocol";

export const LOOKS: Record<HarmLook["look"], string> = {
  unhurt: "Unhurt",
  grazed: "Grazed",
  hurt: "Hurt",
  badly_hurt: "Badly hurt",
  out: "Taken out",
};

/** As in "Defense 2 + Dodge 1". */
export const sumWords = (addends: readonly Addend[]): string =>
  addends
    .map(({ source, amount }, at) => `${amount < 0 ? " − " : at ? " + " : ""}${source}\u00a0${Math.abs(amount)}`)
    .join("");

/** As in "+1 difficulty, Complication 2". */
export function effectWords(effect: Pick<Modifier, "dice" | "enhancement" | "difficulty" | "complication">): string {
  const { dice, enhancement, difficulty, complication } = effect;
  const parts = [
    dice && `+${counted(dice, "die", "dice")}`,
    enhancement && `+${enhancement} Enhancement`,
    difficulty && `+${difficulty} difficulty`,
    complication && `Complication ${complication}`,
  ];
  return parts.filter(Boolean).join(", ");
}

export function durationWords({ lasts, length = 1 }: Pick<Status, "lasts" | "length">): string {
  if (lasts === "turn" || lasts === "round") return counted(length, lasts);
  return lasts === "removed" ? "until removed" : `this ${lasts ?? "scene"}`;
}

export const statusWords = (status: Status): string =>
  [effectWords(status) || status.text, durationWords(status)].filter(Boolean).join(" · ");
