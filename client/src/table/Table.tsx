import { LayoutGrid, MessageSquareText, Sparkles, Users } from "lucide";
import { useMemo, useState } from "preact/hooks";
import { DialogToolsContext } from "../controls/Dialog";
import { files } from "../files";
import type { GameTable } from "../games/game";
import { Knocks } from "../hosting/Knocks";
import { useRoom } from "../room/hooks";
import { Announcer } from "../ui/Announcer";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { Bar } from "./Bar";
import { TableContext } from "./feature";
import { Feed } from "./feed";
import { people } from "./people";
import { People } from "./people/People";
import { usePreference } from "./preferences";
import { prep } from "./prep";
import { Slot } from "./Slot";
import { stage } from "./stage";
import { Cards } from "./stage/Cards";
import { story } from "./story";
import { Tools } from "./Tools";
import { useYourMove } from "./useYourMove";
import "./table.css";
import "../hosting/hosting.css";

/** Each slot, and the list of tools, shows its features in this order. */
const FEATURES = [people, prep, stage, story, files];
const TABS = [
  ["stage", "Table", Sparkles],
  ["party", "People", Users],
  ["feed", "Feed", MessageSquareText],
  ["tools", "More", LayoutGrid],
] as const;
const DIALOG_TOOLS = <Slot name="Dialog" />;
const STATUS_MESSAGES = {
  offline: "Offline. Reconnecting by itself: nothing is lost.",
  store_down: "The server cannot reach its storage. Play resumes by itself.",
};

/** The layout of a seat's page, which the game and the features fill. */
export function Table({ game }: { game: GameTable }) {
  const { view, status } = useRoom();
  const [tab, setTab] = useState<(typeof TABS)[number][0]>("stage");
  const [read, setRead] = useState(view.newest);
  const [sound] = usePreference("dice-sound");
  const yourMove = useYourMove();
  const context = useMemo(() => ({ game, features: FEATURES }), [game]);
  const messages = [...view.ofKind("chat"), ...view.ofKind("whisper")];
  const unread = tab !== "feed" && messages.some(({ id, by }) => id > read && by !== view.you.seat);
  function show(next: typeof tab) {
    if (tab === "feed") setRead(view.newest);
    setTab(next);
  }
  return (
    <TableContext.Provider value={context}>
      <DialogToolsContext.Provider value={DIALOG_TOOLS}>
        <div class={classes("table", `tab-${tab}`, yourMove && "your-move", status !== "online" && "offline")}>
          <Bar />
          <p class="offline-notice" role="status">
            {status !== "online" && STATUS_MESSAGES[status]}
          </p>
          <div class="left">
            <aside class="party stack loose" aria-label="People and characters">
              <People />
              {game.Party && <game.Party />}
            </aside>
            <Tools />
          </div>
          <div class="middle">
            <main class="stage" tabIndex={-1}>
              <div class="stage-inner">
                {game.Inbox && <game.Inbox />}
                <Slot name="Stage" />
                <game.Stage />
                <Cards />
                <Slot name="Aside" />
              </div>
            </main>
            <section class="move" aria-label="Your next move" tabIndex={-1}>
              <Knocks />
              <Slot name="Move" />
              {game.Move && <game.Move />}
            </section>
          </div>
          <aside class="feed-column" aria-label="Feed and chat">
            <Feed />
          </aside>
          <nav class="tabs" aria-label="Parts of the table">
            {TABS.map(([name, words, icon]) => (
              <button key={name} type="button" aria-current={name === tab} onClick={() => show(name)}>
                <Icon of={icon} />
                {words}
                {name === "feed" && unread && <span class="unread" role="img" aria-label="new messages" />}
              </button>
            ))}
          </nav>
        </div>
        <Announcer sound={sound} />
        <Slot name="Cover" />
      </DialogToolsContext.Provider>
    </TableContext.Provider>
  );
}
