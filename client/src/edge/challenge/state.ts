// Helpers that read a challenge. The TV shares this, so it keeps to what Chromium 68 knows.

import { counted } from "../../games/wording";
import type { Challenge, Conclusion, Hand, Narration } from "../../protocol";
import type { View } from "../../room/view";

export const nameOf = (challenge: Challenge, id: string) => challenge.hands.find((hand) => hand.id === id)?.name ?? "";

/** The hands with these ids, in this order. */
export const handsOf = ({ hands }: Challenge, ids: readonly string[]): Hand[] =>
  ids.reduce<Hand[]>((found, id) => found.concat(hands.filter((hand) => hand.id === id)), []);

export const holdsDice = (hand: Hand) => hand.dice.some(({ fate }) => fate === "held");

export const isAwaited = (challenge: Challenge, hand: Hand) => challenge.waiting_for.includes(hand.id);

/** The hands that are in: by rank once they are ranked, and in speaking order once there is one. */
export function handsInOrder(challenge: Challenge): Hand[] {
  const { phase, hands } = challenge;
  const playing = hands.filter(({ state }) => state !== "out");
  if (phase.name === "narrating") return handsOf(challenge, phase.order);
  const ranked = handsOf(challenge, (phase.name === "choosing" && phase.orders[0]?.order) || []);
  return ranked.concat(playing.filter((hand) => !ranked.includes(hand)));
}

export function hintFor(challenge: Challenge): string {
  const { phase } = challenge;
  const name = "hand" in phase ? nameOf(challenge, phase.hand) : "";
  return {
    rolling: "Roll what fits: 5s and 6s succeed, 1s fail.",
    cancelling: "A 6 may cancel a 1, and both leave play. Or keep them, and tell both.",
    tied: "Successes are tied. The GM picks who ranks higher.",
    choosing: `${name} leads, and chooses to speak first or last.`,
    narrating: "In turn, spend one die and tell it as it fell. The last die earns the conclusion.",
    concluding: `No dice are left. ${name} tells how it ends.`,
  }[phase.name];
}

/** A few words on where a hand stands. */
export function handStatus(challenge: Challenge, hand: Hand): string {
  const { phase } = challenge;
  if (phase.name === "narrating") {
    return phase.concludes === hand.id ? "will conclude" : phase.hand === hand.id ? "speaking" : "";
  }
  if (hand.state === "waiting") return "yet to roll";
  if (!holdsDice(hand)) return "nothing to tell";
  const note =
    (phase.name === "cancelling" && isAwaited(challenge, hand) && " · may cancel") ||
    (phase.name === "tied" && phase.tied.includes(hand.id) && " · tied") ||
    (phase.name === "choosing" && phase.hand === hand.id && " · leads");
  return counted(hand.successes, "success", "successes") + (note || "");
}

export function narrations(view: View, challenge: string): Narration[] {
  return view.ofKind("narration").filter((told) => told.challenge === challenge && !told.struck);
}

/** The last conclusion, unless a roll or story entry came after it. Card entries do not count. */
export function freshConclusion(view: View): Conclusion | undefined {
  const last = view.entries
    .filter(({ story, struck, kind }) => (story || kind === "roll") && !struck && kind !== "card")
    .pop();
  return last?.kind === "conclusion" ? last : undefined;
}
