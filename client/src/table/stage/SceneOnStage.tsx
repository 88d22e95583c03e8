import { ChevronDown, ChevronUp, MapPin, Maximize2 } from "lucide";
import { Button } from "../../controls/Button";
import { PanelButton } from "../../controls/SidePanel";
import { useDraft } from "../../controls/useDraft";
import { useView } from "../../room/hooks";
import { liveScene, tokensOn } from "../../ui/stage/Scene";
import { OpenScene } from "../prep/Scenes";
import { InteractiveScene } from "./InteractiveScene";

export function SceneOnStage() {
  const view = useView();
  // Folding lasts for one scene, so that nobody misses the next.
  const [foldedScene, fold] = useDraft("folded-scene", "");
  const scene = liveScene(view);
  if (!scene) return null;
  const folded = foldedScene === scene.id;
  const body = (close: () => void) => <OpenScene scene={scene} close={close} />;
  return (
    <section class="scene" key={scene.id} aria-label="The scene">
      <div class="row tight scene-head">
        <h2 class="grow clamped">{scene.title}</h2>
        <PanelButton look="quiet" icon={MapPin} label="Tokens" wide opens={scene.title} body={body}>
          <span class="scene-tool-name">Tokens</span>
        </PanelButton>
        <PanelButton
          look="quiet"
          icon={Maximize2}
          label="Enlarge the scene"
          wide
          opens={scene.title}
          body={() => (
            <>
              <div class="scene-open scene-large">
                <InteractiveScene scene={scene} />
              </div>
              <p class="prose serif page-text">{scene.text}</p>
            </>
          )}
        />
        <Button
          look="quiet"
          icon={folded ? ChevronDown : ChevronUp}
          label={folded ? "Unfold the scene" : "Fold the scene away"}
          onClick={() => fold(folded ? null : scene.id)}
        />
      </div>
      {!folded && (
        <div class="scene-body">
          {(scene.picture || tokensOn(view, scene).length > 0) && <InteractiveScene scene={scene} />}
          {scene.text && <p class="prose serif clamped scene-text">{scene.text}</p>}
        </div>
      )}
    </section>
  );
}
