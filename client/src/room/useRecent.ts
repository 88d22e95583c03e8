import { useEffect, useState } from "preact/hooks";
import { useRoom } from "./hooks";

/** Whether `time` is still to come. The component is drawn again when it passes. */
export function useUntil(time: number): boolean {
  const [redraws, redraw] = useState(0);
  const pending = Date.now() < time;
  useEffect(() => {
    if (!pending) return;
    const timer = setTimeout(() => redraw(redraws + 1), time - Date.now() + 10);
    return () => clearTimeout(timer);
  }, [time, pending, redraws]);
  return pending;
}

/** Whether an entry came while this screen watched, and has been shown for less than `ms`. */
export function useRecent(entry: number | null | undefined, ms: number): boolean {
  return useUntil(useRoom().connection.shownAt(entry) + ms);
}
