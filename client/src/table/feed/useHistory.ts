import { useEffect, useRef, useState } from "preact/hooks";
import type { Entry } from "../../protocol";
import { useListener, useRoom } from "../../room/hooks";

const PAGE = 50;
const MOST_FOLLOWED = 100;
const MOST_HELD = 200;

/** A contiguous range of the feed's entries. */
interface FeedWindow {
  entries: readonly Entry[];
  /** There may be more before it. */
  earlier: boolean;
  /** It stops short of the present, so new entries do not join it. */
  later: boolean;
  /** The reader is scrolled to the newest entry. */
  following: boolean;
  /** The entry that a search led to. */
  visited?: number;
}

export interface History extends FeedWindow {
  loadEarlier(): void;
  loadLater(): void;
  visit(id: number): Promise<void>;
  /** Goes to the present, and stays with it. */
  follow(): void;
  unfollow(): void;
}

function merged(held: readonly Entry[], fresher: readonly Entry[]): Entry[] {
  const byId = new Map([...held, ...fresher].map((entry) => [entry.id, entry]));
  return [...byId.values()].sort((a, b) => a.id - b.id);
}

const latestWindow = (entries: readonly Entry[]): FeedWindow => ({
  entries: entries.slice(-MOST_FOLLOWED),
  earlier: true,
  later: false,
  following: true,
});

/** Drops what is furthest from the reader. */
function bounded(shown: FeedWindow): FeedWindow {
  const { entries, following } = shown;
  if (entries.length <= (following ? MOST_FOLLOWED : MOST_HELD)) return shown;
  return following ? latestWindow(entries) : { ...shown, entries: entries.slice(0, MOST_HELD), later: true };
}

/** The part of the feed that is on the page: a window of bounded size that slides over the whole campaign. */
export function useHistory(): History {
  const { connection, view } = useRoom();
  const [shown, setShown] = useState(() => latestWindow(view.entries));
  const refs = useRef({ you: view.you, loading: false, arrived: [] as Entry[] }).current;
  const live = () => connection.state.view?.entries ?? [];

  // Entries are buffered until the next state change, so that the feed renders once, with the rest of the page.
  useListener(connection.updates, ({ entries = [] }) => refs.arrived.push(...entries));

  useListener(connection.changes, (state) => {
    const changed = refs.arrived.splice(0);
    // A whole new view: there may be a gap behind it, or this seat's rights have changed.
    if (state.view && state.view.you !== refs.you) {
      refs.you = state.view.you;
      return setShown(latestWindow(live()));
    }
    if (changed.length === 0) return;
    setShown((held) => {
      const first = held.entries[0]?.id ?? 0;
      const last = held.later ? (held.entries.at(-1)?.id ?? 0) : Infinity;
      const within = changed.filter(({ id }) => id >= first && id <= last);
      return bounded({ ...held, entries: merged(held.entries, within) });
    });
  });

  async function page(span: { before?: number; after?: number }) {
    return (await connection.query({ type: "feed.history", limit: PAGE, ...span })).entries;
  }

  /** A page that fails to come is asked for again by the next scroll. */
  async function extend(end: 0 | -1, join: (held: FeedWindow, found: readonly Entry[]) => FeedWindow) {
    const id = shown.entries.at(end)?.id;
    if (refs.loading) return;
    refs.loading = true;
    const found = await page(end ? { after: id } : { before: id }).catch(() => null);
    refs.loading = false;
    if (found) setShown((held) => (held.entries.at(end)?.id === id ? join(held, found) : held));
  }

  /** Appends a page. If it is the last, the live view's entries are appended too. */
  function appendPage(entries: readonly Entry[], found: readonly Entry[]) {
    const later = found.length === PAGE;
    return { entries: merged([...entries, ...found], later ? [] : live()), later };
  }

  const loadEarlier = (following: boolean) =>
    extend(0, (held, found) =>
      bounded({ ...held, entries: merged(found, held.entries), earlier: found.length === PAGE, following }),
    );

  // A short view may be the whole feed, or only what this seat can see of a run of secrets.
  const unsure = shown.earlier && shown.entries.length < PAGE;
  useEffect(() => {
    if (unsure) loadEarlier(true);
  }, [unsure, shown.entries]);

  return {
    ...shown,
    earlier: shown.earlier && !unsure,
    follow: () =>
      setShown((held) =>
        held.later ? latestWindow(live()) : bounded({ ...held, following: true, visited: undefined }),
      ),
    unfollow: () => setShown((held) => (held.following ? { ...held, following: false } : held)),
    loadEarlier: () => loadEarlier(false),
    loadLater: () =>
      extend(-1, (held, found) => {
        const { entries, later } = appendPage(held.entries, found);
        return {
          ...held,
          entries: entries.slice(-MOST_HELD),
          later,
          earlier: held.earlier || entries.length > MOST_HELD,
        };
      }),
    async visit(id) {
      const [before, after] = await Promise.all([page({ before: id + 1 }), page({ after: id })]);
      setShown({ ...appendPage(before, after), earlier: before.length === PAGE, following: false, visited: id });
    },
  };
}
