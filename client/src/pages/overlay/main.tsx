import "../../ui/theme.css";
import { render } from "preact";
import { useErrorBoundary, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { route } from "../../room/address";
import { type Room, RoomContext } from "../../room/hooks";
import { installTextDirection } from "../../ui/direction";
import { applyTheme } from "../../ui/theme";
import { FeedConnection } from "./connection";
import { keepFitted } from "./fit";
import { type Options, readOptions } from "./options";
import { Problem } from "./Problem";
import { Widgets } from "./Widgets";
import { reloadSoon } from "./widget";
import "./overlay.css";

/** The page is the builder's preview, which sends it each change of its options. */
const arranging = location.hash === "#arrange";

function useOptions(): Options {
  const [options, setOptions] = useState(() => readOptions(location.search));
  useLayoutEffect(() => {
    if (!arranging) return;
    addEventListener("message", ({ origin, data }) => origin === location.origin && setOptions(readOptions(data)));
  }, []);
  return options;
}

function Overlay({ connection }: { connection: FeedConnection }) {
  const options = useOptions();
  const [state, setState] = useState(connection.state);
  useLayoutEffect(() => connection.changes.add(setState), [connection]);
  const room = useMemo(() => state.view && ({ ...state, connection } as Room), [state, connection]);
  const [failed] = useErrorBoundary((error) => {
    reloadSoon();
    // Thrown again so that the browser still reports it.
    setTimeout(() => {
      throw error;
    });
  });
  const problem = state.closed?.message ?? (room ? undefined : state.connectError);
  const live = state.closed ? undefined : room;
  const game = room?.view.game ?? "";
  useLayoutEffect(() => applyTheme(game, options.theme), [game, options.theme]);
  useLayoutEffect(() => {
    document.documentElement.style.setProperty("--rt-scale", String(options.scale));
  }, [options.scale]);
  return (
    <main class={`rt-overlay rt-${options.position}`}>
      <h1 class="visually-hidden">Roundtale overlay</h1>
      {problem && !arranging && <Problem message={problem} />}
      {(live || arranging) && !failed && (
        <RoomContext.Provider value={live as Room}>
          <Widgets options={options} arranging={arranging} />
        </RoomContext.Provider>
      )}
    </main>
  );
}

installTextDirection();
const delay = arranging ? 0 : readOptions(location.search).delay * 1000;
const connection = new FeedConnection(route()[1] ?? "", delay);
render(<Overlay connection={connection} />, document.body.appendChild(document.createElement("div")));
keepFitted(document.querySelector("main") as HTMLElement, arranging);
