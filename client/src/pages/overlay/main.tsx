import "../../ui/theme.css";
import "./overlay.css";
import { render } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { route } from "../../room/address";
import { RoomContext, useConnection } from "../../room/hooks";
import { installTextDirection } from "../../ui/direction";
import { applyTheme } from "../../ui/theme";
import { keepFitted } from "./fit";
import { readOptions } from "./options";
import { Widgets } from "./Widgets";

const options = readOptions(location.search);

function Overlay() {
  const { state, room } = useConnection(route()[1] ?? "", options.delay * 1000);
  const problem = state.closed?.message ?? state.connectError;
  const game = room?.view.game ?? "";
  useLayoutEffect(() => applyTheme(game, options.theme), [game]);
  return (
    <main class={`rt-overlay rt-${options.position}`}>
      <h1 class="visually-hidden">Roundtale overlay</h1>
      {/* An error shows only if the link never worked, so that none appears in the middle of a stream. */}
      {problem && !room && <p class="rt-widget rt-problem">{problem}</p>}
      {!state.closed && room && (
        <RoomContext.Provider value={room}>
          <Widgets options={options} />
        </RoomContext.Provider>
      )}
    </main>
  );
}

document.documentElement.style.setProperty("--rt-scale", String(options.scale));
installTextDirection();
render(<Overlay />, document.body.appendChild(document.createElement("div")));
keepFitted(document.querySelector("main") as HTMLElement);
