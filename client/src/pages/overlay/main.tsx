import "../../ui/theme.css";
import "./overlay.css";
import { render } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { route } from "../../room/address";
import { RoomContext, useConnection } from "../../room/hooks";
import { directText } from "../../ui/direction";
import { dress } from "../../ui/look";
import { keepFitted } from "./fit";
import { readOptions } from "./options";
import { Widgets } from "./Widgets";

const options = readOptions(location.search);

function Overlay() {
  const { state, room } = useConnection(route()[1] ?? "", options.delay * 1000);
  const problem = state.closed?.message ?? state.hindrance;
  const game = room?.view.game ?? "";
  useLayoutEffect(() => dress(game, options.theme), [game]);
  return (
    <main class={`rt-overlay rt-${options.position}`}>
      <h1 class="unseen">Roundtale overlay</h1>
      {/* A link that dies on air just goes blank. One that never worked says why. */}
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
directText();
render(<Overlay />, document.body.appendChild(document.createElement("div")));
keepFitted(document.querySelector("main") as HTMLElement);
