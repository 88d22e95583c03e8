import type { Scene } from "../../protocol";
import { Layer } from "../Layer";
import { Paged } from "../Paged";
import { PageText } from "../PageText";
import { useLayerBox } from "../useBox";
import "./words.css";

/** In em. More would hide too much of the art. */
const MOST_HEIGHT = 10;
/** The panel's padding and its page number, in em. */
const TRIM = 3.2;

function Description({ scene }: { scene: Scene }) {
  const { width, height } = useLayerBox();
  const narrow = width < 36;
  return height > TRIM + 1.7 ? (
    <div class="stage-scene-text serif glass">
      <Paged height={Math.min(MOST_HEIGHT, height - TRIM)} largest={narrow ? 1.15 : 1.45} least={narrow ? 1 : 1.15}>
        <PageText page={scene} />
      </Paged>
    </div>
  ) : null;
}

/** The scene's description, under its title. */
export function SceneText({ scene }: { scene: Scene }) {
  return scene.text ? (
    <Layer class="stage-middle stage-description">
      <Description scene={scene} />
    </Layer>
  ) : null;
}
