import { useGame } from "../feature";
import { Slot } from "../Slot";
import { Cards } from "../stage/Cards";

/** The stage, as a seat sees it. */
export function Centre() {
  const game = useGame();
  return (
    <div class="stage-inner">
      <Slot name="Stage" />
      <game.Stage />
      <Cards />
      <Slot name="Aside" />
    </div>
  );
}
