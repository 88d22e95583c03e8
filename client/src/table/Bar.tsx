import { PanelButton } from "../controls/SidePanel";
import { displayOf } from "../games/display";
import { useView } from "../room/hooks";
import { useGame } from "./feature";
import { RoomTitle } from "./frame/RoomTitle";
import { Slot } from "./Slot";
import { Spotlight } from "./stage/Spotlight";
import { Undo } from "./undo/Undo";

export function Bar() {
  const view = useView();
  const { resourcePanel: panel } = useGame();
  const { Resource } = displayOf(view.game);
  return (
    <header class="bar">
      <RoomTitle as="h1" />
      <Spotlight />
      <div class="bar-resource">
        {panel && Resource && (
          <PanelButton look="bare" opens={panel.title} body={(close) => <panel.Body close={close} />}>
            <Resource />
          </PanelButton>
        )}
      </div>
      <div class="bar-tools row tight end">
        <Undo />
        <Slot name="Bar" />
      </div>
    </header>
  );
}
