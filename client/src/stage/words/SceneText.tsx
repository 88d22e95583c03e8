import type { Scene } from "../../protocol";
import { Paged } from "../Paged";
import { PageText } from "../PageText";
import "./words.css";

/** The scene's description, under its title. */
export function SceneText({ scene, narrow }: { scene: Scene; narrow: boolean }) {
  return scene.text ? (
    <div class="stage-scene-text serif glass">
      <Paged height={narrow ? 5.5 : 7} largest={narrow ? 1.15 : 1.45} least={narrow ? 1 : 1.25}>
        <PageText page={scene} />
      </Paged>
    </div>
  ) : null;
}
