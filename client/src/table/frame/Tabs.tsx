import { type IconNode, MessageSquareText, Search, Sparkles } from "lucide";
import { useId, useRef } from "preact/hooks";
import { useView } from "../../room/hooks";
import type { View } from "../../room/view";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/Icon";
import { openFind, openPlace, showFeed, showStage } from "./navigation";
import type { PlaceContents } from "./places";
import type { Frame } from "./useFrame";

interface TabProps {
  title: string;
  icon: IconNode;
  inSight: boolean;
  /** It grows when something new is there. */
  news?: number;
  /** Something there waits for this seat, whether or not it has been seen. */
  waiting?: boolean;
  class?: string;
  onClick(): void;
}

function Tab({ title, icon, inSight, news = 0, waiting, onClick, ...rest }: TabProps) {
  const seen = useRef(news);
  const dot = useId();
  if (inSight) seen.current = news;
  const fresh = !inSight && (waiting || news > seen.current);
  return (
    <button
      type="button"
      class={classes("tab", rest.class)}
      aria-pressed={inSight}
      aria-describedby={fresh ? dot : undefined}
      onClick={onClick}
    >
      <Icon of={icon} />
      {title}
      {fresh && <span class="tab-dot" id={dot} role="img" aria-hidden="true" aria-label="Something new" />}
    </button>
  );
}

/** The id of the newest entry by someone else that is, or is not, talk. All else shows on the stage. */
function newest(view: View, talk: boolean): number {
  const entries = view.entries.filter(({ by, revises }) => by !== view.you.seat && revises === null);
  return entries.findLast(({ kind }) => (kind === "chat" || kind === "whisper") === talk)?.id ?? 0;
}

/** The stage, the named places and the feed: a rail beside the table, and a row of tabs under an upright phone's. */
export function Tabs({ frame, places }: { frame: Frame; places: readonly PlaceContents[] }) {
  const view = useView();
  const { phone, placeInSight, feedInSight } = frame;
  const waiting = view.offers.some(({ urgent }) => urgent) || view.all("knock").length > 0;
  return (
    <nav class="tabs" aria-label="Parts of the table">
      {phone && (
        <Tab
          title="Table"
          icon={Sparkles}
          inSight={frame.stageInSight}
          news={newest(view, false)}
          waiting={waiting}
          onClick={showStage}
        />
      )}
      <Tab
        title="Feed"
        class="tab-feed"
        icon={MessageSquareText}
        inSight={feedInSight}
        news={newest(view, true)}
        onClick={feedInSight && !phone ? frame.foldFeed : showFeed}
      />
      {places.map(({ place, title, icon }) => (
        <Tab
          key={place}
          title={title}
          icon={icon}
          inSight={placeInSight === place}
          onClick={() => (placeInSight === place && !phone ? frame.dock.closeAll() : openPlace(place))}
        />
      ))}
      {!phone && (
        <button
          type="button"
          class="tab tab-find"
          title="Ctrl+K"
          aria-keyshortcuts="Control+K Meta+K"
          onClick={openFind}
        >
          <Icon of={Search} />
          Find
        </button>
      )}
    </nav>
  );
}
