import { Archive, Eye, Mountain, Pencil } from "lucide";
import { useState } from "preact/hooks";
import { Button, CommandButton } from "../../controls/Button";
import { Upload } from "../../hosting/Upload";
import type { Scene } from "../../protocol";
import { useView } from "../../room/hooks";
import { InteractiveScene } from "../stage/InteractiveScene";
import { TokenTray } from "../stage/Tokens";
import { PageList } from "./PageList";
import { TitleAndTextForm } from "./TitleAndTextForm";

const DESCRIPTION = "What the table sees and hears";

export function OpenScene({ scene, close }: { scene: Scene; close(): void }) {
  const view = useView();
  const [editing, setEditing] = useState(false);
  const about = { scene: scene.id };
  if (editing) {
    return <TitleAndTextForm name="scene" page={scene} textLabel={DESCRIPTION} done={() => setEditing(false)} />;
  }
  return (
    <>
      {view.gm && (
        <div class="row">
          <CommandButton offer={view.offerFor("scene.show", about)} look="primary" icon={Eye} onDone={close} />
          {scene.live && <CommandButton offer={view.offer("scene.show", { scene: null })} />}
          <Upload target={`scene:${scene.id}`} />
          <Button look="quiet" icon={Pencil} onClick={() => setEditing(true)}>
            Reword
          </Button>
          <CommandButton offer={view.offerFor("scene.retire", about)} look="quiet" icon={Archive} />
        </div>
      )}
      <div class="scene-open">
        <InteractiveScene scene={scene} />
      </div>
      <TokenTray scene={scene} />
      {scene.text && <p class="prose serif page-text">{scene.text}</p>}
    </>
  );
}

export function Scenes({ close }: { close(): void }) {
  return (
    <PageList
      pages={useView().all("scene")}
      icon={Mountain}
      all="All scenes"
      add="Prepare a scene"
      empty="Prepare the places that your story may visit. Nobody sees a scene until you show it."
      badge={({ live }) => ({ words: live ? "On the table" : "Only you", active: live })}
      form={(done) => (
        <TitleAndTextForm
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
