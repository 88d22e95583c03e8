import "../../ui/theme.css";
import "./watch.css";
import { useLayoutEffect, useState } from "preact/hooks";
import type { GameTv } from "../../games/game";
import { usePlay } from "../../play/usePlay";
import type { Doc } from "../../protocol";
import { route } from "../../room/address";
import { type Room, RoomContext, useRoom } from "../../room/hooks";
import { Stage } from "../../stage/Stage";
import { Announcer } from "../../ui/Announcer";
import { SafetyCover } from "../../ui/stage/Safety";
import { start } from "../../ui/start";
import { applyTheme } from "../../ui/theme";
import { Asking } from "./Asking";
import { CastAndCheers } from "./CastAndCheers";
import { WatchConnection } from "./connection";
import { onDemand } from "./onDemand";
import { Story } from "./Story";

const InPlay = onDemand(async () => (await import("./InPlay")).InPlay);

/** A game's code loads once the room has a document that it draws, or one of its rolls. */
const GAMES: Record<string, { draws: Doc["type"][]; load(): Promise<{ tv: GameTv }> } | undefined> = {
  edge: { draws: ["challenge"], load: () => import("./edge") },
  storypath: { draws: ["action", "fight"], load: () => import("./storypath") },
};

/** The page draws the poll and the cards itself, where a thumb can reach them. */
function Picture({ game }: { game?: GameTv }) {
  const { view } = useRoom();
  return <Stage {...usePlay(game)} sides={game?.sides?.(view)} />;
}

function Watching() {
  const { view, status } = useRoom();
  const { title } = view.one("settings");
  const [game, setGame] = useState<GameTv>();
  const source = GAMES[view.game];
  const needed =
    source?.draws.some((type) => view.find(type)) || view.ofKind("roll").some(({ mode }) => mode === "game");
  useLayoutEffect(() => applyTheme(view.game, "dark"), [view.game]);
  useLayoutEffect(() => {
    if (!needed) return;
    // Without its game's code, the stage still shows the scene, the words and the cast.
    source?.load().then(
      ({ tv }) => setGame(tv),
      () => undefined,
    );
  }, [needed, source]);
  useLayoutEffect(() => {
    document.title = `${title} · Roundtale`;
  }, [title]);
  return (
    <main class="watch">
      <div class="watch-stage">
        <Picture key={Boolean(game)} game={game} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard */}
      <div class="watch-pages" tabIndex={0}>
        <h1>{title}</h1>
        <CastAndCheers />
        {(view.find("clock") ?? view.find("card")) && <InPlay />}
        <Story />
      </div>
      <Asking />
      <p class="watch-offline" role="status">
        {status !== "online" && "Reconnecting…"}
      </p>
      <SafetyCover />
      <Announcer sound={false} />
    </main>
  );
}

function App({ connection }: { connection: WatchConnection }) {
  const [state, setState] = useState(connection.state);
  useLayoutEffect(() => connection.changes.add(setState), [connection]);
  if (state.view && !state.closed) {
    return (
      <RoomContext.Provider value={{ ...state, connection } as Room}>
        <Watching />
      </RoomContext.Provider>
    );
  }
  const waiting = state.status === "online" ? "Catching up with the stream…" : "Finding the table…";
  return (
    <main class="watch-centre">
      <h1>{state.closed ? "This page is closed" : waiting}</h1>
      <p class="soft" role="status">
        {state.closed?.message ?? state.connectError}
      </p>
    </main>
  );
}

start(<App connection={new WatchConnection(route()[1] ?? "")} />);
