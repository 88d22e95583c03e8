import { Archive, ChevronDown, ChevronUp, Eye, MapPin, Maximize2, Mountain, Pencil } from "lucide";
import { useState } from "preact/hooks";
import { Button, Do } from "../../controls/Button";
import { Opener } from "../../controls/Dialog";
import { useDraft } from "../../controls/useDraft";
import { Upload } from "../../hosting/Upload";
import type { Scene } from "../../protocol";
import { useView } from "../../room/hooks";
import { liveScene, standingOn } from "../../ui/stage/Scene";
import { Board } from "../stage/Board";
import { TokenTray, toggling } from "../stage/Tokens";
import { Shelf, WordingForm } from "./Shelf";

const DESCRIPTION = "What the table sees and hears";

function OpenScene({ scene, close }: { scene: Scene; close(): void }) {
  const view = useView();
  const [editing, setEditing] = useState(false);
  const about = { scene: scene.id };
  if (editing) {
    return <WordingForm name="scene" page={scene} textLabel={DESCRIPTION} done={() => setEditing(false)} />;
  }
  return (
    <>
      {view.gm && (
        <div class="row">
          <Do offer={view.offer("scene.show", about)} fields={about} look="primary" icon={Eye} onDone={close} />
          {scene.live && <Do offer={view.offer("scene.show", { scene: null })} />}
          <Upload target={`scene:${scene.id}`} />
          <Button look="quiet" icon={Pencil} onClick={() => setEditing(true)}>
            Reword
          </Button>
          <Do offer={view.offer("scene.retire", about)} fields={about} look="quiet" icon={Archive} />
        </div>
      )}
      <div class="scene-open">
        <Board scene={scene} />
      </div>
      <TokenTray scene={scene} />
      {scene.text && <p class="prose serif page-text">{scene.text}</p>}
    </>
  );
}

export function Scenes({ close }: { close(): void }) {
  return (
    <Shelf
      pages={useView().all("scene")}
      icon={Mountain}
      all="All scenes"
      add="Prepare a scene"
      empty="Prepare the places that your story may visit. Nobody sees a scene until you show it."
      badge={({ live }) => ({ words: live ? "On the table" : "Only you", lit: live })}
      form={(done) => (
        <WordingForm
          name="scene"
          textLabel={DESCRIPTION}
          create={(wording) => ({ type: "scene.prepare", ...wording })}
          done={(answer) => done(answer?.scene)}
        />
      )}
      open={(scene) => <OpenScene scene={scene} close={close} />}
    />
  );
}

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
        <Opener look="quiet" icon={MapPin} label="Tokens" wide opens={scene.title} body={body}>
          <span class="scene-tool-name">Tokens</span>
        </Opener>
        <Opener
          look="quiet"
          icon={Maximize2}
          label="Enlarge the scene"
          wide
          opens={scene.title}
          body={() => (
            <>
              <div class="scene-open scene-large">
                <Board scene={scene} />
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
          {(scene.picture || standingOn(view, scene).length > 0) && <Board scene={scene} />}
          {scene.text && <p class="prose serif clamped scene-text">{scene.text}</p>}
        </div>
      )}
    </section>
  );
}

/** For an open person, character or Extra: their portrait, and their token on the table's scene. */
export function SubjectTools({ subject }: { subject: string }) {
  const view = useView();
  const scene = liveScene(view);
  const command = scene && view.offer("scene_token.place", { subject }) && toggling(view, scene, subject);
  return (
    <>
      <Upload target={`portrait:${subject}`} noun="portrait" />
      <Do command={command} icon={MapPin}>
        {command?.type === "scene_token.remove" ? "Take off the scene" : "Put on the scene"}
      </Do>
    </>
  );
}
