import { useFreshRolls } from "../../room/freshRolls";
import { useView } from "../../room/hooks";
import { RollCard } from "../../ui/RollCard";
import { Board } from "./Board";
import { FirstCasting } from "./Casting";
import { freshConclusion } from "./challenge";
import { uncast } from "./characters";
import { useChallenge } from "./hands";
import { Setting } from "./Setting";
import { Telling, Trail } from "./telling";

export function Stage() {
  const view = useView();
  const live = useChallenge();
  const conclusion = freshConclusion(view);
  const free = useFreshRolls(30, 1).find((roll) => roll.notation);
  return (
    <>
      {uncast(view) && <FirstCasting />}
      {free && <RollCard key={free.id} roll={free} />}
      {live && <Board key={live.id} challenge={live} />}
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
