import { ArrowDown } from "lucide";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import { toggled } from "../../controls/Fields";
import type { Entry } from "../../protocol";
import { useRoom } from "../../room/hooks";
import { TrackedRoom } from "../../room/TrackedRoom";
import { classes } from "../../ui/classes";
import { Memo } from "../../ui/Memo";
import { Line } from "./Line";
import { feedRows, isBookkeeping } from "./rows";
import type { History } from "./useHistory";

const NEAR_PX = 300;
const AT_END_PX = 8;
const SAME_GROUP_MS = 5 * 60_000;

/** Whether an entry goes on from the one before, so that it needs no name of its own. */
function continues(entry: Entry, before?: Entry): boolean {
  if (entry.kind === "roll" && entry.mode === "inline") return before !== undefined;
  if (entry.kind === "speech" && before?.kind === "speech") {
    const same = entry.name === before.name && entry.by === before.by && entry.description === before.description;
    return same && entry.id - before.id < SAME_GROUP_MS;
  }
  const chat = entry.kind === "chat" && before?.kind === "chat" && !before.removed;
  return chat && entry.by === before.by && entry.id - before.id < SAME_GROUP_MS;
}

/** A removal or an edit needs no line of its own, since the line itself shows it. */
const isShown = (entry: Entry): boolean => entry.kind !== "revision" || !["removed", "edited"].includes(entry.change);

/** The scrolling list of entries. It follows the newest, or else keeps the scroll position as entries change. */
export function Log({ history, unread }: { history: History; unread?: number }) {
  const { view, settled } = useRoom();
  // The first entry that is held back while dice tumble.
  const unsettled = view.entries.find(({ id }) => id > settled.newest)?.id ?? Infinity;
  const scroller = useRef<HTMLElement>(null);
  const [unfolded, setUnfolded] = useState<number[]>([]);
  const latest = useRef(history);
  latest.current = history;
  // Safari has no scroll anchoring of its own.
  const place = useRef<{ line?: HTMLElement; offset: number; top: number; visited?: number }>({
    offset: 0,
    top: 0,
  }).current;

  function restore() {
    const box = scroller.current;
    const { following, visited, later } = latest.current;
    if (!box?.clientHeight) return;
    const arrived = visited !== place.visited;
    if (arrived) {
      const found = box.querySelector<HTMLElement>(".line-visited");
      const line = found ?? box.querySelector<HTMLElement>(".feed-unread") ?? undefined;
      Object.assign(place, { visited, line, offset: box.clientHeight / (found ? 3 : 8) });
    }
    if (following) box.scrollTop = box.scrollHeight;
    else if (place.line?.isConnected) {
      const drift = place.line.offsetTop - place.offset - place.top;
      // Setting it needlessly would stop momentum scrolling.
      if (Math.abs(drift) >= 1) box.scrollTop += drift;
    }
    place.top = box.scrollTop;
    // If all that is unread fits, no scroll event will tell the feed to follow again.
    const atEnd = box.scrollHeight - box.clientHeight - box.scrollTop <= AT_END_PX;
    if (arrived && visited && atEnd && !later && !box.querySelector(".line-visited")) latest.current.follow();
  }

  function onScroll({ currentTarget: box }: { currentTarget: HTMLElement }) {
    if (!box.clientHeight) return;
    const below = box.scrollHeight - box.clientHeight - box.scrollTop;
    const line = [...box.querySelectorAll<HTMLElement>(".line")].find(({ offsetTop }) => offsetTop >= box.scrollTop);
    const up = box.scrollTop < place.top;
    Object.assign(place, { line, offset: (line?.offsetTop ?? 0) - box.scrollTop, top: box.scrollTop });
    if (below > AT_END_PX && up) history.unfollow();
    else if (below <= AT_END_PX && !history.later && !history.following) history.follow();
    if (up && box.scrollTop < NEAR_PX && history.earlier) history.loadEarlier();
    else if (below < NEAR_PX && history.later) history.loadLater();
  }

  useLayoutEffect(restore);
  useLayoutEffect(() => {
    const resizing = new ResizeObserver(restore);
    for (const element of [scroller.current, scroller.current?.querySelector("ol")]) {
      if (element) resizing.observe(element);
    }
    return () => resizing.disconnect();
  }, []);

  // What follows from a roll waits for its dice. A free roll shows at once, tumbling.
  const shown = history.entries
    .filter(isShown)
    .filter(
      (entry) => entry.id < unsettled || (entry.kind === "roll" && entry.mode !== "game" && entry.mode !== "inline"),
    );
  // The list is flat, so that a line keeps its state and its scroll position when a block grows over it.
  const rows = feedRows(shown, unfolded, history.visited);
  return (
    <div class="feed-log">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard */}
      <section class="feed-scroll" ref={scroller} onScroll={onScroll} tabIndex={0} aria-label="What has happened">
        {history.earlier && (
          <Button look="quiet" onClick={history.loadEarlier}>
            Earlier
          </Button>
        )}
        {shown.length === 0 && <p class="empty">Nothing has happened yet. Say hello, or roll some dice.</p>}
        <ol class="lines">
          <TrackedRoom>
            {rows.map(({ entry, block, fold }, index) => {
              const firstUnread = entry.id === unread;
              const line = {
                entry,
                continues: !firstUnread && continues(entry, rows[index - 1]?.entry),
                tumbling: entry.id >= unsettled,
                visited: entry.id === history.visited && !firstUnread,
                class: classes(
                  isBookkeeping(entry) && "line-quiet",
                  block !== undefined && "line-in-block",
                  block !== undefined && block !== rows[index - 1]?.block && "line-block-start",
                  block !== undefined && block !== rows[index + 1]?.block && "line-block-end",
                ),
              };
              return (
                <Memo key={entry.id} until={[...Object.values(line), firstUnread, fold?.id, fold?.count, unfolded]}>
                  {firstUnread && <li class="feed-unread eyebrow row tight">Since you were here</li>}
                  <Line {...line}>
                    {fold && (
                      <button
                        type="button"
                        class="line-fold"
                        aria-expanded={unfolded.includes(fold.id)}
                        onClick={() => setUnfolded(toggled(unfolded, fold.id))}
                      >
                        {unfolded.includes(fold.id) ? "Fewer" : `${fold.count} more`}
                      </button>
                    )}
                  </Line>
                </Memo>
              );
            })}
          </TrackedRoom>
        </ol>
      </section>
      {!history.following && (
        <Button class="feed-latest" icon={ArrowDown} onClick={history.follow}>
          Latest
        </Button>
      )}
    </div>
  );
}
