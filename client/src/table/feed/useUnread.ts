import { useEffect, useRef, useState } from "preact/hooks";
import type { Unread } from "../../protocol";
import { useRoom } from "../../room/hooks";
import { loadStored, saveStored } from "../../room/storage";
import type { History } from "./useHistory";

/** Each report is a stored step, so they are few. This browser's own mark is always up to date. */
const REPORT_EVERY_MS = 60_000;
/** After a shorter time in another tab or offline, the feed stays with the present. */
const SCROLL_AFTER_MS = 10 * 60_000;
/** After so long, or so many lines, a summary opens. */
const SUMMARY_AFTER_MS = 60 * 60_000;
const SUMMARY_LINES = 20;

export interface Missed extends Unread {
  first: number;
  /** The last entry that was read. */
  after: number;
}

function usePageVisible(): boolean {
  const [visible, setVisible] = useState(!document.hidden);
  useEffect(() => {
    const changed = () => setVisible(!document.hidden);
    document.addEventListener("visibilitychange", changed);
    return () => document.removeEventListener("visibilitychange", changed);
  }, []);
  return visible;
}

/** Keeps this seat's place in the feed. On each return it finds what was missed, and takes the feed there. */
export function useUnread(history: History) {
  const { connection, view, status } = useRoom();
  const here = usePageVisible() && status !== "offline";
  const [missed, setMissed] = useState<Missed>();
  const [summary, setSummary] = useState(false);
  const [checked, setChecked] = useState(false);
  const state = useRef({ arriving: true, reported: 0 }).current;
  const key = `read:${view.room}:${view.you.seat}`;

  async function check(wanted: () => boolean) {
    const own = view.entries.findLast(({ by }) => by === view.you.seat);
    const after = Math.max(loadStored(key, 0), view.find("read_mark")?.entry ?? 0) || (own?.id ?? 0);
    const unread = after && after < view.newest ? await connection.query({ type: "feed.unread", after }) : undefined;
    if (!wanted()) return;
    if (unread?.first) {
      // An entry's id is its time.
      const age = Date.now() - unread.first;
      setMissed({ ...unread, first: unread.first, after });
      if (state.arriving || age > SCROLL_AFTER_MS) await history.visit(unread.first);
      if (age > SUMMARY_AFTER_MS || (state.arriving && unread.count >= SUMMARY_LINES)) setSummary(true);
    }
    state.arriving = false;
  }
  useEffect(() => {
    let wanted = true;
    const done = () => wanted && setChecked(true);
    if (here) check(() => wanted).then(done, done);
    return () => {
      wanted = false;
      setChecked(false);
    };
  }, [here]);

  const reading = here && checked && !summary && (history.following || !history.later);
  useEffect(() => {
    if (reading && view.newest > loadStored(key, 0)) saveStored(key, view.newest);
  }, [reading, key, view.newest]);

  useEffect(() => {
    function report() {
      const entry = loadStored(key, 0);
      if (entry <= Math.max(state.reported, connection.state.view?.find("read_mark")?.entry ?? 0)) return;
      state.reported = entry;
      // A mark that is lost only makes another device show a few lines as unread.
      connection.command({ type: "feed.mark_read", entry }).catch(() => undefined);
    }
    const timer = setInterval(report, REPORT_EVERY_MS);
    const onHidden = () => document.hidden && report();
    document.addEventListener("visibilitychange", onHidden);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", onHidden);
    };
  }, [connection, key]);

  return { missed, summary, closeSummary: () => setSummary(false) };
}
