// A challenge's steps and hands. The TV shares this, so it keeps to what Chromium 68 knows.

import { capital, counted } from "../../games/wording";
import type { Challenge, Hand, HandDie, SpeakingOrder } from "../../protocol";
import { useTumbling, useView } from "../../room/hooks";
import { Die } from "../../ui/dice/Die";
import { Avatar } from "../../ui/people/Avatar";
import { handStatus, handsOf, nameOf } from "./state";
import "../shared.css";

const STEPS = [
  ["Roll", "rolling"],
  ["Cancel", "cancelling"],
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
          {words}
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

export function HandDice({ challenge, hand }: { challenge: Challenge; hand: Hand }) {
  const tumble = useTumbling(hand.roll ?? 0);
  if (hand.state === "waiting") {
    const tagDice = hand.character ? `${hand.tag_dice} Tag` : counted(hand.tag_dice, "tip");
    return (
      <span class="edge-pool">
        {[...hand.attributes.map(capital), ...(hand.tag_dice ? [tagDice] : [])].map((words) => (
          <span key={words}>{words}</span>
        ))}
        {hand.struck.map((name) => (
          <s key={name}>{capital(name)}</s>
        ))}
      </span>
    );
  }
  return (
    <span class="dice" key={hand.roll}>
      {diceOnShow(challenge, hand).map((die, place) => (
        <Die key={place} die={d6(die)} tumble={tumble} dim={die.fate !== "held" && !tumble} />
      ))}
    </span>
  );
}

/** The action that a hand rolled for. It is hidden during narration. */
export function ActionLabel({ challenge, hand }: { challenge: Challenge; hand: Hand }) {
  const label = useView()
    .ofKind("roll")
    .find(({ id }) => id === hand.roll)?.label;
  if (!label || label === challenge.title || challenge.phase.name === "narrating") return null;
  return <q class="edge-action serif soft one-line">{label}</q>;
}

export function HandWords({ challenge, hand, withAction }: { challenge: Challenge; hand: Hand; withAction?: boolean }) {
  const tumbling = useTumbling(hand.roll ?? 0);
  return (
    <span class="edge-who">
      <span class="edge-name serif one-line">
        {hand.name}
        {!hand.character && <span class="soft"> · GM</span>}
      </span>
      <span class="edge-status soft one-line">
        {tumbling ? "rolling…" : handStatus(challenge, hand)}
        {withAction && <ActionLabel challenge={challenge} hand={hand} />}
      </span>
    </span>
  );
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
