import { useRef } from "preact/hooks";
import { useListener, useRoom } from "../room/hooks";
import { rattle } from "./sound";

/** Reads rolls, handoffs and the story to screen readers as they happen, and rattles the dice if `sound` is on. */
export function Announcer({ sound }: { sound: boolean }) {
  const { connection, settled } = useRoom();
  const before = useRef(settled.newest);
  useListener(connection.updates, ({ entries = [] }) => {
    if (sound && entries.some(({ kind, id }) => kind === "roll" && id > settled.newest)) rattle();
  });
  const news = settled.entries.filter((entry) => entry.id > before.current).slice(-5);
  return (
    <div class="visually-hidden" aria-live="polite" aria-relevant="additions">
      {news.map((entry) => (
        <p key={entry.id}>{entry.text}</p>
      ))}
    </div>
  );
}
