import { useRef } from "preact/hooks";
import type { Roll } from "../protocol";
import { useListener, useRoom } from "./hooks";
import { useUntil } from "./useRecent";

/** When rolls come quickly they queue, and each is shown for at least this long. */
const LEAST_MS = 2200;
const MOST_WAITING = 20;

interface Options {
  seconds: number;
  atOnce: number;
  /** A roll gives way to one that is shown this many seconds after it. */
  together?: number;
  /** The rest take no place in the queue. */
  wanted?(roll: Roll): boolean;
}

/** The rolls to show now, oldest first, with the time `from` which each is shown: only those made while this screen watched. */
export function useRollQueue({ seconds, atOnce, together = seconds, wanted }: Options): { roll: Roll; from: number }[] {
  const { connection, view } = useRoom();
  const queue = useRef<{ id: number; from: number }[]>([]);
  const newest = useRef(view.newest);

  useListener(connection.updates, ({ entries = [] }) => {
    for (const entry of entries) {
      if (entry.kind !== "roll" || entry.id <= newest.current || document.hidden || wanted?.(entry) === false) continue;
      newest.current = entry.id;
      const displaced = queue.current[queue.current.length - atOnce];
      const from = Math.max(Date.now(), displaced ? displaced.from + Math.min(LEAST_MS, seconds * 1000) : 0);
      queue.current = [...queue.current, { id: entry.id, from }].slice(-MOST_WAITING);
    }
  });

  const now = Date.now();
  const latest = queue.current.filter(({ from }) => from <= now).pop()?.from ?? 0;
  queue.current = queue.current.filter(({ from }) => now < from + seconds * 1000 && latest < from + together * 1000);
  const changes = queue.current.map(({ from }) => (from > now ? from : from + seconds * 1000));
  useUntil(changes.length ? Math.min(...changes) : 0);

  const shown = queue.current.filter(({ from }) => from <= now).slice(-atOnce);
  return view
    .ofKind("roll")
    .map((roll) => ({ roll, from: shown.find(({ id }) => id === roll.id)?.from ?? 0 }))
    .filter(({ roll, from }) => from && !roll.struck);
}

/** The rolls to show now, oldest first, each for `seconds`. */
export const useFreshRolls = (seconds: number, atOnce: number): Roll[] =>
  useRollQueue({ seconds, atOnce }).map(({ roll }) => roll);
