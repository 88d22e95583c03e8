import { Button } from "../../controls/Button";
import { SidePanel } from "../../controls/SidePanel";
import { useQuery, useView } from "../../room/hooks";
import { dateTime } from "../../ui/dateTime";
import { showFeed, showStage } from "../frame/navigation";
import { Line } from "./Line";
import type { History } from "./useHistory";
import { useRevisions } from "./useRevisions";
import type { Missed } from "./useUnread";
import "./since.css";

function countOf({ count, more }: Missed): string {
  if (count === 1) return "One new line";
  return more ? `Over ${count.toLocaleString()} new lines` : `${count.toLocaleString()} new lines`;
}

/** What mattered most while this seat was away. */
export function SinceYouWereHere({ missed, history, close }: { missed: Missed; history: History; close(): void }) {
  const view = useView();
  // A line may be removed or edited while this is open.
  const revisions = useRevisions();
  const { highlights } = useQuery(revisions ? { type: "feed.unread", after: missed.after } : null, revisions) ?? missed;
  const awaited = view.offers.some(({ urgent }) => urgent) || view.one("spotlight").seat === view.you.seat;
  async function read() {
    await history.visit(missed.first).catch(() => undefined);
    close();
    showFeed();
  }
  function skip() {
    history.follow();
    close();
    showStage();
  }
  return (
    <SidePanel title="Since you were here" onClose={close}>
      <div>
        <p class="large-text serif">{countOf(missed)}</p>
        <p class="hint">from {dateTime(missed.first)}</p>
      </div>
      {awaited && <p class="since-awaited">The story waits for you.</p>}
      <ol class="lines" aria-label="Highlights">
        {highlights.map((entry) => (
          <Line key={entry.id} entry={entry} />
        ))}
      </ol>
      <div class="sticky-footer row">
        <Button look="primary" onClick={read}>
          Read it all
        </Button>
        <Button look="quiet" onClick={skip}>
          Skip to now
        </Button>
      </div>
    </SidePanel>
  );
}
