import { useRef, useState } from "preact/hooks";
import type { Entry } from "../../protocol";
import { useListener, useRoom } from "../../room/hooks";
import { api } from "../../room/http";
import { Emphasis } from "../../ui/Emphasis";

/** The server's view has this many entries, unless the room has fewer. */
const VIEW_SIZE = 50;
const MOST_LINES = 500;

/** Newest first. It keeps the lines that leave the view, and fetches earlier ones on request. */
export function Story() {
  const { connection, settled } = useRoom();
  const kept = useRef(new Map<number, Entry>()).current;
  const [earlier, setEarlier] = useState<{ more: boolean; problem?: string }>();
  // A whole view follows a removal of words, and a gap in the connection.
  useListener(connection.views, () => {
    kept.clear();
    setEarlier(undefined);
  });
  useListener(connection.updates, ({ entries = [] }) => {
    for (const entry of entries) if (kept.has(entry.id)) kept.set(entry.id, entry);
  });
  for (const entry of settled.entries) if (entry.story) kept.set(entry.id, entry);
  const all = [...kept.values()].sort((a, b) => b.id - a.id);
  for (const { id } of all.splice(MOST_LINES)) kept.delete(id);
  const lines = all.filter(({ story, struck, removed }) => story && !struck && !removed);
  const more = all.length < MOST_LINES && (earlier?.more ?? settled.entries.length >= VIEW_SIZE);
  function fetchEarlier() {
    const path = `api/watch/${connection.token}/story?before=${all.at(-1)?.id ?? ""}`;
    api<{ entries: Entry[]; more: boolean }>("GET", path).then(
      (page) => {
        for (const entry of page.entries) kept.set(entry.id, entry);
        setEarlier({ more: page.more });
      },
      ({ message }) => setEarlier({ more: true, problem: message }),
    );
  }
  return (
    <section aria-labelledby="story">
      <h2 id="story">The story so far</h2>
      <ol class="watch-story serif" reversed>
        {lines.map((entry) => (
          <li key={entry.id} class={entry.kind === "scene" ? "watch-scene" : undefined}>
            <Emphasis text={entry.text} />
          </li>
        ))}
      </ol>
      {!lines.length && !more && <p class="watch-note">It is still to be told.</p>}
      {more && (
        <button type="button" class="watch-earlier" onClick={fetchEarlier}>
          Earlier
        </button>
      )}
      {earlier?.problem && (
        <p class="watch-note watch-problem" role="alert">
          {earlier.problem}
        </p>
      )}
    </section>
  );
}
