import { Switch } from "../../controls/Fields";
import { useTaps } from "../../controls/useTaps";
import type { Scene } from "../../protocol";

/** For the GM: whether a scene's picture is a map. */
export function MapSwitch({ scene }: { scene: Scene }) {
  const { send, refusal } = useTaps();
  return scene.picture ? (
    <>
      <Switch
        label="This is a map"
        hint="It is shown whole, with dice beside it. So is any scene with tokens."
        on={scene.map}
        onChange={(map) => send({ type: "scene.mark_map", scene: scene.id, map })}
      />
      {refusal}
    </>
  ) : null;
}
