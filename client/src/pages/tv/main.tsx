import "../../ui/theme.css";
import "./tv.css";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { holdFragment } from "../../room/address";
import { RoomContext } from "../../room/hooks";
import { loadStored, saveStored } from "../../room/storage";
import { useConnection } from "../../room/useConnection";
import { start } from "../../ui/start";
import { applyTheme } from "../../ui/theme";
import { Pairing } from "./Pairing";
import { Screen } from "./Screen";

const RELOAD_AFTER_MS = 15_000;
const options = new URLSearchParams(location.search);
const theme = options.get("theme") === "light" ? "light" : "dark";

// A token from a link is kept for this window only. One from pairing is stored in the browser.
const linked = holdFragment();

function ConnectedScreen({ token, lost }: { token: string; lost(why: string): void }) {
  const { state, room } = useConnection(token);
  const game = room?.view.game ?? "";
  useEffect(() => applyTheme(game, theme), [game]);
  useEffect(() => {
    if (state.closed) lost(state.closed.message);
  }, [state.closed, lost]);
  if (!room)
    return (
      <main class="tv-centre">
        <h1 class="soft">Finding the table…</h1>
        <p class="soft" role="status">
          {state.connectError}
        </p>
      </main>
    );
  return (
    <RoomContext.Provider value={room}>
      <Screen sound={!options.has("preview") && options.get("sound") !== "off"} />
    </RoomContext.Provider>
  );
}

/** Nobody is at a TV's keyboard, so after an error it says so and reloads by itself. */
function ErrorBoundary() {
  const [error] = useErrorBoundary((error) => {
    setTimeout(() => location.reload(), RELOAD_AFTER_MS);
    // Thrown again so that the browser still reports it.
    setTimeout(() => {
      throw error;
    });
  });
  if (!error) return <App />;
  return (
    <main class="tv-centre">
      <h1>This screen has stopped</h1>
      <p class="soft">It starts again by itself in a moment. The game is not affected.</p>
    </main>
  );
}

function App() {
  const [token, setToken] = useState(linked || loadStored("tv", ""));
  const [why, setWhy] = useState("");
  function use(next: string, reason = "") {
    if (next || token !== linked) saveStored("tv", next || null);
    history.replaceState("", "");
    setToken(next);
    setWhy(reason);
  }
  return token ? (
    <ConnectedScreen key={token} token={token} lost={(reason) => use("", reason)} />
  ) : (
    <Pairing why={why} paired={use} />
  );
}

/** Where the browser allows it, the screen stays awake. */
function stayAwake() {
  if ("wakeLock" in navigator && !document.hidden) navigator.wakeLock.request("screen").catch(() => undefined);
}

applyTheme("", theme);
stayAwake();
document.addEventListener("visibilitychange", stayAwake);
addEventListener("hashchange", () => location.reload());
start(<ErrorBoundary />);
