import type { Die } from "../protocol";
import { useView } from "../room/hooks";
import { Dice } from "../ui/dice/Die";

const EXAMPLE: Die[] = [
  { sides: 10, face: 10, mark: "double" },
  { sides: 10, face: 8, mark: "success" },
  { sides: 10, face: 7, mark: "neutral" },
  { sides: 10, face: 2, mark: "neutral" },
];

export function HowToPlay() {
  return (
    <ol class="sp-steps stack">
      <li>
        <b>Say what you do.</b> When it is uncertain and it matters, the Storyguide names a Skill, an Attribute and a
        difficulty. You roll a die for each of your dots in the two.
      </li>
      <li>
        <b>Count hits.</b> An 8 or 9 is one, and a 10 is two. If any die hits, Enhancement from gear or help adds more.
        <p>
          <Dice dice={EXAMPLE} /> 3 hits
        </p>
      </li>
      <li>
        <b>Meet the difficulty</b> and you succeed. Spare hits are yours to spend: buy off a Complication, which is the
        (2) in 1(2), or live with it and take Tricks instead.
      </li>
      <li>
        <b>Failing feeds the table.</b> It earns 1 Momentum, or 2 if you invite the Complication in as well. Either way
        the story moves on.
      </li>
      <li>
        <b>Momentum is everyone’s.</b> 1 buys a hit, a fact of your own telling or a piece of evidence, and 2 turn a
        failure into a success. Tap the tokens at the top to use them: they do not last past the session.
      </li>
      {useView().one("fight_rules").enabled && (
        <li>
          <b>In a fight,</b> tap a foe, roll, and spend spare hits on Tricks. The harm marks itself. Then name who is
          next.
        </li>
      )}
    </ol>
  );
}
