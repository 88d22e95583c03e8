import { TV_GAMES } from "../../../games/tv";
import { useView } from "../../../room/hooks";
import { useLayers } from "../../../stage/layers";
import { Stage } from "../../../stage/Stage";

export function Body() {
  const layers = useLayers(TV_GAMES[useView().game]);
  return (
    <div class="rt-stage">
      <Stage {...layers} />
    </div>
  );
}
