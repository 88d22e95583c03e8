import { useView } from "../../room/hooks";
import { liveScene } from "../../ui/stage/Scene";
import { InteractiveScene } from "./InteractiveScene";
import { TokenTray } from "./Tokens";

/** The scene on the table, and who may be put on it. */
export function SceneTokens() {
  const scene = liveScene(useView());
  if (!scene) return null;
  return (
    <>
      <TokenTray scene={scene} />
      <div class="scene-open">
        <InteractiveScene scene={scene} />
      </div>
    </>
  );
}
