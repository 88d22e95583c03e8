import { DialogButton } from "../controls/Dialog";
import { GAMES } from "../games";
import { displayOf } from "../games/display";
import { useView } from "../room/hooks";
import { useGame } from "./feature";
import { Slot } from "./Slot";
import { Spotlight } from "./stage/Spotlight";
import { Undo } from "./undo/Undo";

export function Bar() {
  const view = useView();
  const { resourcePanel: panel } = useGame();
  const { Resource } = displayOf(view.game);
  const { title, on_air } = view.one("settings");
  const { number } = view.one("session");
  return (
    <header class="bar">
      <div class="bar-title">
        <h1 class="one-line">{title}</h1>
        <p class="eyebrow one-line">
          {on_air && <span class="on-air">On air</span>}
          {GAMES[view.game]?.title}
          {number > 0 && ` · Session ${number}`}
        </p>
      </div>
      <Spotlight />
      <div class="bar-resource">
        {panel && Resource && (
          <DialogButton look="bare" opens={panel.title} body={(close) => <panel.Body close={close} />}>
            <Resource />
          </DialogButton>
        )}
      </div>
      <div class="bar-tools">
        <Undo />
        <Slot name="Bar" />
      </div>
    </header>
  );
}
