import { useRef, useState } from "preact/hooks";
import { useListener, useRoom } from "../../room/hooks";

const REPEAT_MS = 2500;
const SHOWN_MS = 4000;

/** Who else is typing, in words, and the way to tell them that this seat is. */
export function useTyping(): { words: string; announce(text: string): void } {
  const { connection, view } = useRoom();
  const [typists, setTypists] = useState<readonly { seat: string }[]>([]);
  const announcedAt = useRef(0);
  useListener(connection.signals, (signal) => {
    if (signal.type !== "typing" || signal.seat === view.you.seat) return;
    setTypists((others) => [...others.filter(({ seat }) => seat !== signal.seat), signal]);
    setTimeout(() => setTypists((all) => all.filter((typist) => typist !== signal)), SHOWN_MS);
  });
  useListener(connection.updates, ({ entries = [] }) => {
    const done = ({ seat }: { seat: string }) => entries.some(({ by }) => by === seat);
    if (typists.some(done)) setTypists(typists.filter((typist) => !done(typist)));
  });
  const names = typists.map(({ seat }) => view.seat(seat)?.name).sort();
  return {
    words: names.length ? `${names.join(", ")} ${names.length > 1 ? "are" : "is"} typing…` : "",
    announce(text) {
      // Commands send no typing signal, which would give away a whisper or a secret roll.
      if (!/^\s*[^\s/／]/.test(text) || Date.now() - announcedAt.current < REPEAT_MS) return;
      announcedAt.current = Date.now();
      connection.signal({ type: "typing" });
    },
  };
}
