import { Die } from "../ui/dice/Die";

const FACES = [
  [6, "stunning", "Stunning"],
  [5, "success", "Success"],
  [3, "neutral", "2 to 4: gone"],
  [1, "failure", "Failure"],
] as const;

export function HowToPlay() {
  return (
    <>
      <p class="serif large-text">The dice never say who wins. They say who tells what, and who has the last word.</p>
      <ul class="edge-legend">
        {FACES.map(([face, mark, words]) => (
          <li key={face}>
            <Die die={{ sides: 6, face, mark }} />
            {words}
          </li>
        ))}
      </ul>
      <ol class="stack edge-how">
        <li>
          <b>Roll.</b> When the GM opens a challenge, tap every phrase of yours that fits what you do.
        </li>
        <li>
          <b>Cancel,</b> if you like: a 6 takes a 1 out of play with it.
        </li>
        <li>
          <b>First or last.</b> The player with most successes chooses. The GM speaks at the other end.
        </li>
        <li>
          <b>Tell.</b> On your turn, tap one die and say what happens. A 6 can also be given to someone else, or make an
          Extra fail. If you dislike what another's 6 says of your character, veto it.
        </li>
        <li>
          <b>Conclude.</b> Whoever spends the last die says how it ends.
        </li>
      </ol>
      <p>
        At any time, work your <b>Tag</b> into the story for a spare die, or bring in a Plot Point, an Extra or a
        Conflict. The round die is your <b>Style</b>: its 6 is always your own character's.
      </p>
      <p>
        <b>The GM</b> sets the scene, plays the Extras, and rolls the setting's phrases as a player rolls a character's.
        A Tag die that you tip is one more die for the GM, whose 6s can make any character fail.
      </p>
    </>
  );
}
