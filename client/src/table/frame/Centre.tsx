import { X } from "lucide";
import { Button, CommandButton } from "../../controls/Button";
import { lazy } from "../../controls/lazy";
import { useDraft } from "../../controls/useDraft";
import { useView } from "../../room/hooks";
import { useLayers } from "../../stage/layers";
import { Stage } from "../../stage/Stage";
import { useGame } from "../feature";
import { Slot } from "../Slot";
import { openDocument } from "./navigation";

const InteractiveScene = lazy(async () => (await import("../stage/InteractiveScene")).InteractiveScene);
const Recap = lazy(async () => (await import("../story/Recap")).Recap);

/** What takes the stage from the scene and the play, for this seat alone: a recap, or something to set up. */
function useSeatPage(playing: boolean) {
  const view = useView();
  const { setup } = useGame();
  const [skipped, setSkipped] = useDraft<readonly string[]>("setup-skipped", []);
  const step = setup?.find(({ name, needed }) => !skipped.includes(name) && needed(view, playing));
  const moving = playing && view.offers.some(({ urgent }) => urgent);
  if (view.find("recap") && !moving) {
    return (
      // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard
      <div key="recap" class="seat-page glass" tabIndex={0}>
        <Recap />
      </div>
    );
  }
  if (!step) return undefined;
  return (
    <div key={step.name} class="seat-page glass">
      <Button look="quiet" icon={X} label="Not now" onClick={() => setSkipped([...skipped, step.name])} />
      <step.Body />
    </div>
  );
}

/** The stage, as a seat sees it. */
export function Centre() {
  const view = useView();
  const layers = useLayers(useGame().play);
  return (
    <Stage
      {...layers}
      page={useSeatPage(Boolean(layers.play))}
      Board={InteractiveScene}
      onOpen={openDocument}
      top={
        <div class="seat-tools glass">
          <Slot name="Stage" />
        </div>
      }
      titleCardTools={<CommandButton offer={view.offer("title_card.hide")} />}
    />
  );
}
