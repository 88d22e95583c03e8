import { Button } from "../../controls/Button";
import { useCommand } from "../../controls/useAction";
import { useView } from "../../room/hooks";
import { BackdropStill } from "../../ui/art/Backdrop";
import { type BackdropName, backdropOf } from "../../ui/art/backdrops";
import { liveScene } from "../../ui/stage/Scene";
import "./backdrop-picker.css";

const BACKDROP_TITLES: Record<BackdropName, string> = {
  harbour: "Harbour at night",
  street: "Rainy street",
  tavern: "Tavern",
  manor: "Manor",
  hall: "Throne room",
  library: "Library",
  forest: "Forest",
  camp: "Campfire",
  river: "River",
  mountains: "Mountains",
  desert: "Desert",
  ruin: "Ruin",
  cavern: "Cavern",
  train: "Night train",
  starship: "Starship",
};

interface ChosenScene {
  id: string;
  backdrop?: BackdropName | null;
}

/** Every backdrop as a tile. One tap gives it to `scene`, or with no scene to the room. */
export function BackdropPicker({ scene }: { scene?: ChosenScene }) {
  const view = useView();
  const { send, refusal } = useCommand();
  const chosen = scene ? (scene.backdrop ?? null) : backdropOf(view);
  const tile = (backdrop: BackdropName | null, title: string) => (
    <Button
      key={backdrop}
      look="bare"
      class="backdrop-tile stack hint"
      pressed={backdrop === chosen}
      onClick={() => backdrop !== chosen && send({ type: "backdrop.choose", scene: scene?.id, backdrop })}
    >
      <BackdropStill name={backdrop ?? backdropOf(view)} />
      <span>{title}</span>
    </Button>
  );
  return (
    <>
      {refusal}
      <fieldset class="backdrop-tiles" aria-label="Backdrop">
        {scene && tile(null, "Same as the room")}
        {Object.entries(BACKDROP_TITLES).map(([name, title]) => tile(name as BackdropName, title))}
      </fieldset>
    </>
  );
}

/** Changes what the stage shows now: the live scene's backdrop, or between scenes the room's. */
export function BackdropPanel() {
  const scene = liveScene(useView());
  const forScene = scene?.picture ? "This scene has a picture, which is drawn over its backdrop." : "For this scene.";
  return (
    <>
      <p class="hint">{scene ? forScene : "Shown between scenes, and behind any scene that has no art of its own."}</p>
      <BackdropPicker scene={scene} />
    </>
  );
}
