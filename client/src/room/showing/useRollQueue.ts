import { useRef } from "preact/hooks";
import type { Entry, Roll } from "../../protocol";
import { useListener, useRoom } from "../hooks";
import { useUntil } from "../useRecent";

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
  /** Whether a roll stays past its time, for as long as newer ones leave it room. */
  stays?(roll: number): boolean;
  /** The roll that an entry brings back, to be shown for its whole time again. */
  recalls?(entry: Entry): number | null | undefined;
}

interface Shown {
  roll: Roll;
  /** When it was first shown, or else brought back. */
  from: number;
  /** When its dice began to tumble. It is 0 for a roll that was brought back. */
  thrown: number;
}

/** The rolls to show now, oldest first: only those made or brought back while this screen watched. */
export function useRollQueue({ seconds, atOnce, together = seconds, wanted, stays, recalls }: Options): Shown[] {
  const { connection, view } = useRoom();
  const queue = useRef<{ id: number; from: number; recalled: boolean }[]>([]);
  const newest = useRef(view.newest);

  useListener(connection.updates, ({ entries = [] }) => {
    for (const entry of entries) {
      const id = entry.kind === "roll" ? wanted?.(entry) !== false && entry.id : recalls?.(entry);
      if (!id || entry.id <= newest.current || document.hidden) continue;
      newest.current = entry.id;
      const displaced = queue.current[queue.current.length - atOnce];
      const from = Math.max(Date.now(), displaced ? displaced.from + Math.min(LEAST_MS, seconds * 1000) : 0);
      queue.current = [...queue.current, { id, from, recalled: id !== entry.id }].slice(-MOST_WAITING);
    }
  });

  const now = Date.now();
  const latest = queue.current.filter(({ from }) => from <= now).pop()?.from ?? 0;
  const recalledSoon = queue.current.filter(({ from, recalled }) => recalled && from > now).map(({ id }) => id);
  queue.current = queue.current.filter(
    ({ id, from }) =>
      (now < from + seconds * 1000 && latest < from + together * 1000) || stays?.(id) || recalledSoon.includes(id),
  );
  const changes = queue.current.map(({ from }) => (from > now ? from : from + seconds * 1000)).filter((at) => at > now);
  useUntil(changes.length ? Math.min(...changes) : 0);

  const due = queue.current.filter(({ from }) => from <= now);
  const ids = due.map(({ id }) => id);
  const shown = ids.filter((id, place) => place === ids.lastIndexOf(id)).slice(-atOnce);
  return view
    .ofKind("roll")
    .filter(({ id, struck }) => shown.includes(id) && !struck)
    .map((roll) => {
      const { from = 0, recalled = false } = { ...due[ids.indexOf(roll.id)] };
      return { roll, from, thrown: recalled ? 0 : from };
    });
}
