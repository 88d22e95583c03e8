import { NewCharacter } from "./NewCharacter";

/** What a player with no character sees first. */
export function FirstCharacter() {
  return (
    <section class="stack" aria-label="Choose a character">
      <h2>Who will you be?</h2>
      <NewCharacter />
    </section>
  );
}
