import { useMemo } from "preact/hooks";
import { DialogToolsContext } from "../controls/Dialog";
import { DockContext } from "../controls/dock";
import { lazy } from "../controls/lazy";
import { SidePanel } from "../controls/SidePanel";
import type { GameTable } from "../games/game";
import { Knocks } from "../hosting/Knocks";
import { useRoom } from "../room/hooks";
import { Announcer } from "../ui/Announcer";
import { classes } from "../ui/classes";
import { Bar } from "./Bar";
import { TableContext, useGame } from "./feature";
import { FEATURES } from "./features";
import { Feed } from "./feed";
import { Arrival } from "./frame/Arrival";
import { Centre } from "./frame/Centre";
import { DocumentPanel } from "./frame/documents";
import { PlacePanel } from "./frame/PlacePanel";
import { usePlaces } from "./frame/places";
import { Tabs } from "./frame/Tabs";
import { useFrame } from "./frame/useFrame";
import { usePreference } from "./preferences";
import { Slot } from "./Slot";
import { useYourMove } from "./useYourMove";
import "./table.css";

const Find = lazy(async () => (await import("./frame/Find")).Find);
const DIALOG_TOOLS = <Slot name="Dialog" />;
const STATUS_MESSAGES = {
  offline: "Offline. Reconnecting by itself: nothing is lost.",
  store_down: "The server cannot reach its storage. Play resumes by itself.",
};

function Layout() {
  const { status } = useRoom();
  const game = useGame();
  const places = usePlaces();
  const frame = useFrame(places);
  const yourMove = useYourMove();
  const { dock, opened, closing, covering, uncover } = frame;
  const [docking, replacing] = useMemo(() => [{ dock }, { dock, parents: [] }], [dock]);
  const place = places.find(({ place }) => place === opened.place);
  function drawTool(name: string | undefined, close: () => void) {
    const tool = places.flatMap(({ panels }) => panels).find(({ title }) => title === name);
    return (
      tool && (
        <SidePanel key={tool.title} title={tool.title} wide={tool.wide} onClose={close}>
          <tool.Body close={close} />
        </SidePanel>
      )
    );
  }
  const toolPanel = drawTool(opened.tool, closing("tool"));
  return (
    <DockContext.Provider value={docking}>
      <div
        class={classes(
          "table",
          frame.stageInSight && "with-stage",
          frame.feedInSight && "with-feed",
          yourMove && "your-move",
          status !== "online" && "offline",
        )}
      >
        <Bar />
        <p class="offline-notice" role="status">
          {status !== "online" && STATUS_MESSAGES[status]}
        </p>
        <Tabs frame={frame} places={places} />
        <div class="dock-column" ref={dock.attach} />
        <section class="notices stack" aria-label="For you">
          <Arrival frame={frame} />
          {game.Inbox && <game.Inbox />}
          <Slot name="Notice" />
        </section>
        <main class="stage" tabIndex={-1}>
          <Centre />
        </main>
        <section class="move" aria-label="Your next move" tabIndex={-1}>
          <Knocks />
          <Slot name="Move" />
          {game.Move && <game.Move />}
        </section>
        <aside class="feed-column" aria-label="Feed and chat">
          <Feed />
        </aside>
        <DockContext.Provider value={replacing}>
          {place ? (
            <PlacePanel key={place.place} contents={place} close={closing("place")}>
              {toolPanel}
            </PlacePanel>
          ) : (
            toolPanel
          )}
          {opened.document && <DocumentPanel key={opened.document} id={opened.document} close={closing("document")} />}
        </DockContext.Provider>
        {drawTool(covering.tool, uncover)}
        {covering.document && <DocumentPanel key={covering.document} id={covering.document} close={uncover} />}
      </div>
      {frame.finding && <Find close={frame.stopFinding} />}
      <Slot name="Cover" />
    </DockContext.Provider>
  );
}

/** A seat's page, which the game and the features fill. */
export function Table({ game }: { game: GameTable }) {
  const [sound] = usePreference("dice-sound");
  const context = useMemo(() => ({ game, features: FEATURES }), [game]);
  return (
    <TableContext.Provider value={context}>
      <DialogToolsContext.Provider value={DIALOG_TOOLS}>
        <Layout />
        <Announcer sound={sound} />
      </DialogToolsContext.Provider>
    </TableContext.Provider>
  );
}
