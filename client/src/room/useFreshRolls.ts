import { useEffect, useRef, useState } from "preact/hooks";
import type { Roll } from "../protocol";
import { useListener, useRoom } from "./hooks";

/** When rolls come quickly they queue, and each is shown for at least this long. */
const LEAST_MS = 2200;
const MOST_WAITING = 20;

/** The rolls to show now, oldest first: only those made while this screen watched, each for `seconds`. */
export function useFreshRolls(seconds: number, atOnce: number): Roll[] {
  const { connection, view } = useRoom();
  const queue = useRef<{ id: number; from: number }[]>([]);
  const newest = useRef(view.newest);
  const [, redraw] = useState(0);

  useListener(connection.updates, ({ entries = [] }) => {
    for (const { id, kind } of entries) {
      if (kind !== "roll" || id <= newest.current || document.hidden) continue;
      newest.current = id;
      const displaced = queue.current[queue.current.length - atOnce];
      const from = Math.max(Date.now(), displaced ? displaced.from + Math.min(LEAST_MS, seconds * 1000) : 0);
      queue.current = [...queue.current, { id, from }].slice(-MOST_WAITING);
    }
  });

  const now = Date.now();
  queue.current = queue.current.filter(({ from }) => now < from + seconds * 1000);
  const next = Math.min(...queue.current.map(({ from }) => (from > now ? from : from + seconds * 1000)));
  useEffect(() => {
    if (next === Infinity) return;
    const timer = setTimeout(() => redraw(next), next - Date.now() + 20);
    return () => clearTimeout(timer);
  }, [next]);

  const shown = queue.current.filter(({ from }) => from <= now).slice(-atOnce);
  return view.ofKind("roll").filter((roll) => !roll.struck && shown.some(({ id }) => id === roll.id));
}
