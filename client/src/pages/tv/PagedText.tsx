import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

const LEAF_MS = 14_000;

/** Which of `count` leaves is open. Nobody can scroll a TV, so it turns them by itself, round and round. */
function useLeaf(count: number): number {
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    if (count < 2) return;
    const timer = setInterval(() => setTurns((before) => before + 1), LEAF_MS);
    return () => clearInterval(timer);
  }, [count]);
  return count > 1 ? turns % count : 0;
}

/** The share of `items` to show now. The shares are of about one size, and at most `most`. */
export function useShare<T>(items: readonly T[], most: number): { shown: T[]; leaf: number; count: number } {
  const count = Math.ceil(items.length / most);
  const leaf = useLeaf(count);
  const size = Math.ceil(items.length / count);
  return { shown: items.slice(leaf * size, (leaf + 1) * size), leaf, count };
}

export function Folio({ leaf, count }: { leaf: number; count: number }) {
  return count > 1 ? (
    <div class="tv-folio eyebrow">
      {leaf + 1} of {count}
    </div>
  ) : null;
}

/** Text that is at most --leaf high. The rest runs on in columns to the right, which are shown in turn. */
export function Leaves({ children }: { children: ComponentChildren }) {
  const frame = useRef<HTMLDivElement>(null);
  const [count, setCount] = useState(1);
  const leaf = useLeaf(count);
  function measure() {
    const box = frame.current;
    if (!box) return;
    // A frame with no width would give NaN, which never equals itself and so would redraw for ever.
    setCount(Math.round(box.scrollWidth / box.clientWidth) || 1);
    box.scrollLeft = leaf * box.getBoundingClientRect().width;
  }
  useLayoutEffect(() => {
    measure();
    // A font or a picture that comes late moves the text.
    const observer = new ResizeObserver(measure);
    if (frame.current) observer.observe(frame.current);
    document.fonts.addEventListener("loadingdone", measure);
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener("loadingdone", measure);
    };
  });
  return (
    <>
      <div class="tv-leaves serif" key={leaf} ref={frame}>
        {/* Right-to-left text turns this, not the frame, whose columns must still run to the right. */}
        <div>{children}</div>
      </div>
      <Folio leaf={leaf} count={count} />
    </>
  );
}
