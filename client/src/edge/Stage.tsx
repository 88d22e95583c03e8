import { useFreshRolls } from "../room/freshRolls";
import { useView } from "../room/hooks";
import { RollCard } from "../ui/dice/RollCard";
import { Board } from "./challenge/Board";
import { useChallenge } from "./challenge/hands";
import { freshConclusion } from "./challenge/state";
import { Telling, Trail } from "./challenge/telling";
import { FirstCasting } from "./characters/Casting";
import { uncast } from "./characters/characters";
import { Setting } from "./characters/Setting";

const ROLL_SECONDS = 30;

export function Stage() {
  const view = useView();
  const live = useChallenge();
  const conclusion = freshConclusion(view);
  // One laptop may serve the whole table, so a secret roll stays in the feed, where it is marked as one.
  const free = useFreshRolls(ROLL_SECONDS, 1).find(({ notation, audience }) => notation && audience === "public");
  return (
    <>
      {uncast(view) && <FirstCasting />}
      {live && <Board key={live.id} challenge={live} />}
      {free && <RollCard key={free.id} roll={free} />}
      {!live && conclusion && (
        <section class="stack edge-latest edge-ending" aria-label="The conclusion">
          <header>
            <p class="eyebrow">And so it ends</p>
            <h2 class="edge-title">{conclusion.title}</h2>
          </header>
          <Telling told={conclusion} />
          <Trail challenge={conclusion.challenge} />
        </section>
      )}
      <Setting away={Boolean(live)} />
    </>
  );
}
