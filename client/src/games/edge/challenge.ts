// How a challenge reads. The TV shares this, so it keeps to what Chromium 68 knows.

import type { Challenge, Conclusion, Hand, Narration } from "../../protocol";
import type { View } from "../../room/view";
import { counted } from "../wording";
import { charactersIn } from "./characters";

export const nameOf = (challenge: Challenge, id: string) => challenge.hands.find((hand) => hand.id === id)?.name ?? "";

/** The places of the dice that a hand has yet to tell. */
export function held(hand: Hand): number[] {
  return hand.dice.map((_, place) => place).filter((place) => hand.dice[place]?.fate === "held");
}

/** The hands that the table waits for. */
export function awaited({ phase, hands }: Challenge): Hand[] {
  if ("hand" in phase) return hands.filter(({ id }) => id === phase.hand);
  if (phase.name === "tied") return hands.filter(({ id }) => id === "gm");
  return hands.filter(({ state }) => state === (phase.name === "rolling" ? "waiting" : "rolled"));
}

/** The hands that are in: by rank once they are ranked, and in speaking order once there is one. */
export function lineUp({ phase, hands }: Challenge): Hand[] {
  const playing = hands.filter(({ state }) => state !== "out");
  const inOrder = (order: readonly string[]) => order.map((id) => hands.find((hand) => hand.id === id) as Hand);
  if (phase.name === "narrating") return inOrder(phase.order);
  const ranked = inOrder((phase.name === "choosing" && phase.orders[0]?.order) || []);
  return ranked.concat(playing.filter((hand) => !ranked.includes(hand)));
}

/** A player who has yet to choose a character. */
export const uncast = (view: View) => !view.gm && charactersIn(view).every(({ seat }) => seat !== view.you.seat);

export function hintFor(challenge: Challenge): string {
  const { phase } = challenge;
  const name = "hand" in phase ? nameOf(challenge, phase.hand) : "";
  return {
    proposed: "A player asks for this challenge. The GM opens it.",
    rolling: "Roll what fits: 5s and 6s succeed, 1s fail.",
    cancelling: "A 6 may cancel a 1, and both leave play. Or keep them, and tell both.",
    tied: "Successes are tied. The GM picks who ranks higher.",
    choosing: `${name} leads, and chooses to speak first or last.`,
    narrating: "In turn, spend one die and tell it as it fell. The last die earns the conclusion.",
    concluding: `No dice are left. ${name} tells how it ends.`,
  }[phase.name];
}

/** A few words on where a hand stands. */
export function standing({ phase }: Challenge, hand: Hand): string {
  if (phase.name === "narrating") {
    return phase.concludes === hand.id ? "will conclude" : phase.hand === hand.id ? "speaking" : "";
  }
  if (hand.state === "waiting") return "yet to roll";
  if (held(hand).length === 0) return "nothing to tell";
  const note =
    (phase.name === "cancelling" && hand.state === "rolled" && " · may cancel") ||
    (phase.name === "tied" && phase.tied.includes(hand.id) && " · tied") ||
    (phase.name === "choosing" && phase.hand === hand.id && " · leads");
  return counted(hand.successes, "success", "successes") + (note || "");
}

export function narrations(view: View, challenge: string): Narration[] {
  return view.ofKind("narration").filter((told) => told.challenge === challenge && !told.struck);
}

/** The challenge that is being played, as a proposal is not. */
export function opened(view: View): Challenge | undefined {
  const challenge = view.find("challenge");
  return challenge?.phase.name === "proposed" ? undefined : challenge;
}

/** The last conclusion, until the story moves on. The card that it may have brought in does not move it. */
export function freshConclusion(view: View): Conclusion | undefined {
  const last = view.entries
    .filter(({ story, struck, kind }) => (story || kind === "roll") && !struck && kind !== "card")
    .pop();
  return last?.kind === "conclusion" ? last : undefined;
}
