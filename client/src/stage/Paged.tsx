import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import "./paged.css";

export const PAGE_SECONDS = 14;
/** Text is shrunk in steps of this many em. */
const SHRINK_STEP = 0.15;

interface Paging {
  page: number;
  count: number;
  turn(): void;
}

/** Nobody can scroll a TV, so pages turn on a timer, until someone turns one by hand. */
function usePaging(count: number): Paging {
  const [turns, setTurns] = useState(0);
  const [byHand, setByHand] = useState(false);
  useLayoutEffect(() => {
    if (count < 2 || byHand) return;
    const timer = setInterval(() => setTurns((before) => before + 1), PAGE_SECONDS * 1000);
    return () => clearInterval(timer);
  }, [count, byHand]);
  function turn() {
    setByHand(true);
    setTurns(turns + 1);
  }
  return { page: count > 1 ? turns % count : 0, count, turn };
}

/** The current page of `items`. Pages are about equal in size, and hold at most `most`. */
export function usePagedItems<T>(items: readonly T[], most: number): Paging & { shown: T[] } {
  const paging = usePaging(Math.ceil(items.length / most));
  const size = Math.ceil(items.length / paging.count);
  return { ...paging, shown: items.slice(paging.page * size, (paging.page + 1) * size) };
}

export function PageNumber({ page, count, turn }: Paging) {
  return count > 1 ? (
    <button type="button" class="page-number" title="Next page" onClick={turn}>
      {page + 1} of {count}
    </button>
  ) : null;
}

interface PagedProps {
  children: ComponentChildren;
  class?: string;
  /** The most that a page may take, in the stage's em. Without it, the `max-height` that `class` gives. */
  height?: number;
  /** The text is set as large as fits one page, from `largest` down to `least`, in the stage's em. */
  largest?: number;
  least?: number;
}

const inEm = (size: number) => `calc(${size} * var(--em))`;
// A frame with no width would give NaN, which never equals itself and so would redraw for ever.
const pagesIn = (frame: HTMLElement) => Math.round(frame.scrollWidth / frame.clientWidth) || 1;

function shrinkToFit(frame: HTMLElement, largest: number, least: number) {
  for (let size = largest; ; size -= SHRINK_STEP) {
    frame.style.fontSize = inEm(Math.max(size, least));
    if (size <= least || pagesIn(frame) === 1) return;
  }
}

/** Content that is never cut: it overflows into columns, shown in turn. The page's number takes 1.6 em below it. */
export function Paged({ children, height, largest, least = 1, class: name = "" }: PagedProps) {
  const ref = useRef<HTMLDivElement>(null);
  const [count, setCount] = useState(1);
  const [changes, setChanges] = useState(0);
  const paging = usePaging(count);
  const measured = useRef("");

  useEffect(() => {
    const changed = () => setChanges((before) => before + 1);
    const observer = new ResizeObserver(changed);
    // A page's text comes from the server after this is drawn.
    const content = new MutationObserver(changed);
    if (ref.current) {
      observer.observe(ref.current);
      content.observe(ref.current, { childList: true, characterData: true, subtree: true });
    }
    document.fonts.addEventListener("loadingdone", changed);
    return () => {
      observer.disconnect();
      content.disconnect();
      document.fonts.removeEventListener("loadingdone", changed);
    };
  }, []);

  useLayoutEffect(() => {
    const frame = ref.current;
    // Measuring forces a layout, which a stage that redraws on every update cannot afford each time.
    const inputs = [changes, height, largest, paging.page, frame?.textContent].join();
    if (!frame || inputs === measured.current) return;
    measured.current = inputs;
    if (largest) shrinkToFit(frame, largest, least);
    setCount(pagesIn(frame));
    frame.scrollLeft = paging.page * Number.parseFloat(getComputedStyle(frame).width);
  });

  return (
    <>
      <div class={`paged ${name}`} ref={ref} style={height === undefined ? undefined : { maxHeight: inEm(height) }}>
        {/* Right-to-left text sets `dir` on this, so that the frame's columns still run to the right. */}
        <div>{children}</div>
      </div>
      <PageNumber {...paging} />
    </>
  );
}
