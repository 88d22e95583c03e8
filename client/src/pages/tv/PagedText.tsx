import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

const PAGE_MS = 14_000;

/** The current page of `count`. Nobody can scroll a TV, so it cycles through the pages on a timer. */
function usePageNumber(count: number): number {
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    if (count < 2) return;
    const timer = setInterval(() => setTurns((before) => before + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, [count]);
  return count > 1 ? turns % count : 0;
}

/** The current page of `items`. Pages are about equal in size, and hold at most `most`. */
export function usePagedItems<T>(items: readonly T[], most: number): { shown: T[]; page: number; count: number } {
  const count = Math.ceil(items.length / most);
  const page = usePageNumber(count);
  const size = Math.ceil(items.length / count);
  return { shown: items.slice(page * size, (page + 1) * size), page, count };
}

export function PageNumber({ page, count }: { page: number; count: number }) {
  return count > 1 ? (
    <div class="tv-page-number eyebrow">
      {page + 1} of {count}
    </div>
  ) : null;
}

/** Text that is at most --page-height high. It overflows into columns, which are shown in turn as pages. */
export function PagedText({ children }: { children: ComponentChildren }) {
  const frame = useRef<HTMLDivElement>(null);
  const [count, setCount] = useState(1);
  const page = usePageNumber(count);
  function measure() {
    const box = frame.current;
    if (!box) return;
    // A frame with no width would give NaN, which never equals itself and so would redraw for ever.
    setCount(Math.round(box.scrollWidth / box.clientWidth) || 1);
    box.scrollLeft = page * box.getBoundingClientRect().width;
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
      <div class="tv-paged-text serif" key={page} ref={frame}>
        {/* Right-to-left text sets `dir` on this, so that the frame's columns still run to the right. */}
        <div>{children}</div>
      </div>
      <PageNumber page={page} count={count} />
    </>
  );
}
