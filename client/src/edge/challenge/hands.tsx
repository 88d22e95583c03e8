// A challenge's steps and hands. The TV shares this, so it keeps to what Chromium 68 knows.

import type { Challenge, Hand, HandDie, SpeakingOrder } from "../../protocol";
import { Avatar } from "../../ui/people/Avatar";
import { handsOf, nameOf } from "./state";
import "../shared.css";

const STEPS = [
  ["Roll", "rolling"],
  ["Cancel ones", "cancelling"],
  ["Order", "tied", "choosing"],
  ["Tell", "narrating"],
  ["Conclude", "concluding"],
];

export const d6 = ({ face, mark, style }: HandDie) => ({ sides: 6, face, mark, style });

export function Steps({ challenge }: { challenge: Challenge }) {
  return (
    <ol class="edge-steps eyebrow" aria-label="Steps of a challenge">
      {STEPS.map(([words, ...phases]) => (
        <li key={words} aria-current={phases.includes(challenge.phase.name) ? "step" : undefined}>
          <span class={phases.includes(challenge.phase.name) ? undefined : "visually-hidden"}>{words}</span>
        </li>
      ))}
    </ol>
  );
}

export function HandAvatar({ hand }: { hand: Hand }) {
  return <Avatar seat={hand.seat} subject={hand.character} name={hand.name} />;
}

/** After ranking, only the dice that are held or spent are shown. */
export function diceOnShow({ phase }: Challenge, hand: Hand): readonly HandDie[] {
  const ordered = phase.name === "narrating" || phase.name === "choosing";
  return ordered ? hand.dice.filter(({ fate }) => fate === "held" || fate === "spent") : hand.dice;
}

/** A speaking order as a row of avatars, and who would conclude. */
export function OrderLine({ challenge, order }: { challenge: Challenge; order: SpeakingOrder }) {
  const hands = handsOf(challenge, order.order);
  return (
    <span class="edge-order">
      <span class="edge-faces" role="img" aria-label={hands.map(({ name }) => name).join(", then ")}>
        {hands.map((hand) => (
          <HandAvatar key={hand.id} hand={hand} />
        ))}
      </span>
      <span class="edge-concludes soft">
        <span class="edge-last">{nameOf(challenge, order.concludes)}</span> concludes
      </span>
    </span>
  );
}
