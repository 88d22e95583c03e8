import { Lightbulb } from "lucide";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../../controls/Button";
import type { Hand } from "../../../protocol";
import { useView } from "../../../room/hooks";
import type { View } from "../../../room/view";
import { attributesOf } from "../../characters/attributes";
import { characterOf } from "../../characters/characters";

type Question = (phrase: string, card: string) => string;

/** For each face, and for the conclusion. `card` is a card in play, or else the challenge's title. */
const QUESTIONS: Record<number | "conclusion", Question[]> = {
  1: [
    (phrase, card) => `A failure: how does “${phrase}” make “${card}” worse?`,
    (phrase, card) => `A failure: what about “${card}” did “${phrase}” not prepare you for?`,
  ],
  5: [
    (phrase, card) => `A success: how does “${phrase}” help with “${card}”?`,
    (phrase, card) => `A success: thanks to “${phrase}”, what do you notice about “${card}”?`,
  ],
  6: [
    (phrase, card) => `A stunning success: how does “${phrase}” turn “${card}” to your advantage?`,
    (phrase, card) => `A stunning success: faced with “${card}”, what can only “${phrase}” pull off?`,
  ],
  conclusion: [
    (phrase, card) => `It is over. What does it mean for “${phrase}”, and for “${card}”?`,
    (phrase, card) => `What does “${phrase}” show you about “${card}” that nobody expected?`,
  ],
};

/** The question for the nth tap. Each tap moves on to another die, phrase and card. */
function question(view: View, hand: Hand, tap: number): string {
  const worded = attributesOf(characterOf(view, hand.id) ?? view.one("edge_setting")).filter(({ phrase }) => phrase);
  const rolled = worded.filter(({ name }) => hand.attributes.includes(name));
  const phrases = [...new Set([...rolled, ...worded])].map(({ phrase }) => phrase);
  const cards = view.all("card").map(({ title }) => title);
  const faces = [...new Set(hand.dice.filter(({ fate }) => fate === "held").map(({ face }) => face))];
  const nth = <T,>(list: readonly T[], place = tap): T | undefined => list[place % list.length];
  const ask = nth(QUESTIONS[nth(faces) ?? "conclusion"] ?? [], Math.floor(tap / Math.max(1, faces.length)));
  const card = nth([...cards.reverse(), view.find("challenge")?.title ?? ""]) ?? "";
  return ask?.(nth(phrases) ?? hand.name, card) ?? "";
}

/** Puts a button beside a text box, for a question to answer when nothing comes to mind. Only this seat sees it. */
export function WithPrompt({ hand, children }: { hand: Hand; children: ComponentChildren }) {
  const view = useView();
  const [taps, setTaps] = useState(0);
  return (
    <div>
      <p class="edge-prompt serif" role="status">
        {taps > 0 && question(view, hand, taps - 1)}
      </p>
      <div class="row tight bottom">
        {children}
        <Button
          look="quiet"
          icon={Lightbulb}
          label={taps ? "Another prompt" : "Stuck? Get a prompt"}
          onClick={() => setTaps(taps + 1)}
        />
      </div>
    </div>
  );
}
