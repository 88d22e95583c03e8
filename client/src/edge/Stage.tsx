import { useView } from "../room/hooks";
import { useFreshRolls } from "../room/useFreshRolls";
import { RollCard } from "../ui/dice/RollCard";
import { Board } from "./challenge/Board";
import { freshConclusion } from "./challenge/state";
import { Telling, ToldDice } from "./challenge/telling";
import { useChallenge } from "./challenge/useChallenge";
import { needsCharacter } from "./characters/characters";
import { FirstCharacter } from "./characters/NewCharacter";
import { Setting } from "./characters/Setting";

const ROLL_SECONDS = 30;

export function Stage() {
  const view = useView();
  const live = useChallenge();
  const conclusion = freshConclusion(view);
  // The whole table may share one laptop, so secret rolls show only in the feed, where they are marked.
  const freeRoll = useFreshRolls(ROLL_SECONDS, 1).find(({ notation, audience }) => notation && audience === "public");
  return (
    <>
      {needsCharacter(view) && <FirstCharacter />}
      {live && <Board key={live.id} challenge={live} />}
      {freeRoll && <RollCard key={freeRoll.id} roll={freeRoll} />}
      {!live && conclusion && (
        <section class="stack edge-latest edge-ending" aria-label="The conclusion">
          <header>
            <p class="eyebrow">And so it ends</p>
            <h2 class="edge-title">{conclusion.title}</h2>
          </header>
          <Telling told={conclusion} />
          <ToldDice challenge={conclusion.challenge} />
        </section>
      )}
      <Setting hidden={Boolean(live)} />
    </>
  );
}
