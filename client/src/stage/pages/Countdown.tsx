import { useEffect, useState } from "preact/hooks";
import { minutesAndSeconds } from "../../games/wording";
import { base } from "../../room/address";

/** How many milliseconds the server's clock is ahead of this screen's. A TV's own clock is often wrong. */
function useClockOffset(): number {
  const [offset, setOffset] = useState(0);
  useEffect(() => {
    fetch(`${base}assets/icon.svg`, { method: "HEAD", cache: "no-store" }).then(
      ({ headers }) => {
        // The header is rounded down to a second, so a small difference says nothing.
        const ahead = Date.parse(headers.get("Date") ?? "") + 1000 - Date.now();
        if (Math.abs(ahead) > 2000) setOffset(ahead);
      },
      () => undefined,
    );
  }, []);
  return offset;
}

/** Until a time by the server's clock. It is 0 once that has passed, or if there is none. */
export function useSecondsLeft(ends: string | null): number {
  const offset = useClockOffset();
  const [, redraw] = useState({});
  const left = ends ? Date.parse(ends) - Date.now() - offset : 0;
  useEffect(() => {
    if (left <= 0) return;
    const timer = setTimeout(() => redraw({}), (left % 1000) + 20);
    return () => clearTimeout(timer);
  }, [left]);
  return Math.max(0, Math.ceil(left / 1000));
}

export function Countdown({ ends }: { ends: string }) {
  const seconds = useSecondsLeft(ends);
  return seconds > 0 ? (
    <p class="title-card-countdown" role="timer">
      {minutesAndSeconds(seconds)}
    </p>
  ) : (
    <p class="title-card-now serif">Any moment now</p>
  );
}
