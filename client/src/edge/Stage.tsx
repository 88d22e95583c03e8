import { usePlay } from "../play/usePlay";
import { useView } from "../room/hooks";
import { useGame } from "../table/feature";
import { needsCharacter } from "./characters/characters";
import { FirstCharacter } from "./characters/NewCharacter";
import { Setting } from "./characters/Setting";

export function Stage() {
  const view = useView();
  const { play } = usePlay(useGame().play);
  return (
    <>
      {needsCharacter(view) && <FirstCharacter />}
      {play && <div style={{ position: "relative", height: "24rem", "--em": "15px" }}>{play}</div>}
      <Setting hidden={Boolean(view.find("challenge"))} />
    </>
  );
}
