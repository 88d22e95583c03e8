import { Archive, Copy, EyeOff, Mountain, Shapes } from "lucide";
import { CommandButton } from "../../../controls/Button";
import { PanelButton } from "../../../controls/SidePanel";
import { useCommand } from "../../../controls/useAction";
import { SceneSound } from "../../../hosting/SceneSound";
import { PictureSpace, Upload } from "../../../hosting/Upload";
import type { Command, Scene } from "../../../protocol";
import { useView } from "../../../room/hooks";
import { AskFromPage } from "../../../spectators/gm/Ask";
import { tokensOn } from "../../../ui/stage/Scene";
import { EmblemPicker } from "../../people/EmblemPicker";
import { BackdropPicker } from "../../stage/BackdropPicker";
import { InteractiveScene } from "../../stage/InteractiveScene";
import { MapSwitch } from "../../stage/MapSwitch";
import { TokenTray } from "../../stage/Tokens";
import { Sharing } from "./Sharing";
import type { PageDocument } from "./usePage";

function retiring({ type, id }: PageDocument): Command {
  if (type === "scene") return { type: "scene.retire", scene: id };
  return type === "handout" ? { type: "handout.retire", handout: id } : { type: "page.retire", page: id };
}

function SceneTools({ scene }: { scene: Scene }) {
  const view = useView();
  return (
    <>
      {(scene.picture || tokensOn(view, scene).length > 0) && (
        <div class="scene-open">
          <InteractiveScene scene={scene} />
        </div>
      )}
      {view.gm && (
        <div class="row">
          <PanelButton opens="Backdrop" icon={Mountain} wide body={() => <BackdropPicker scene={scene} />}>
            Backdrop
          </PanelButton>
          <Upload target={`scene:${scene.id}`} page={scene} />
          <SceneSound scene={scene} />
        </div>
      )}
      {view.gm && <MapSwitch scene={scene} />}
      <TokenTray scene={scene} />
    </>
  );
}

function PageEmblem({ id, emblem, close }: { id: string; emblem?: string; close(): void }) {
  const { send, refusal } = useCommand();
  const choose = (emblem: string): Command => ({ type: "page.edit", page: id, emblem });
  return (
    <>
      <EmblemPicker value={emblem} onPick={async (name) => (await send(choose(name))) && close()} />
      <CommandButton look="quiet" command={emblem ? choose("") : undefined} onDone={close}>
        No emblem
      </CommandButton>
      {refusal}
    </>
  );
}

/** What can be done to a page, apart from playing it and editing its text. */
export function PageTools({ page, open }: { page: PageDocument; open(id: string): void }) {
  const view = useView();
  const { type, id } = page;
  const mine = view.gm || (type === "handout" && page.author === view.you.seat);
  return (
    <>
      {type === "handout" && <Sharing handout={page} />}
      {type === "scene" && <SceneTools scene={page} />}
      {mine && (
        <div class="row">
          {type !== "scene" && type !== "random_table" && <Upload target={`${type}:${id}`} page={page} />}
          {(type === "npc" || type === "ready_made") && (
            <PanelButton opens="Emblem" icon={Shapes} body={(close) => <PageEmblem {...page} close={close} />}>
              Emblem
            </PanelButton>
          )}
          {type === "scene" && page.live && <CommandButton offer={view.offer("scene.show", { scene: null })} />}
          {"revealed" in page && page.revealed && (
            <CommandButton look="quiet" icon={EyeOff} command={{ type: "page.conceal", page: id }}>
              Hide again
            </CommandButton>
          )}
          <AskFromPage id={id} />
          <CommandButton
            look="quiet"
            icon={Copy}
            command={view.gm ? { type: "binder.duplicate", ids: [id] } : undefined}
            onDone={({ copy }) => open(String(copy))}
          >
            Duplicate
          </CommandButton>
          <CommandButton look="quiet" icon={Archive} command={retiring(page)}>
            Put away
          </CommandButton>
        </div>
      )}
      {mine && type !== "random_table" && <PictureSpace version={page.picture?.id} />}
    </>
  );
}
