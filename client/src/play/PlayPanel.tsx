import { Fragment } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { TUMBLE_MS } from "../room/connection";
import { useView } from "../room/hooks";
import { useUntil } from "../room/useRecent";
import { useBox } from "../stage/useBox";
import { classes } from "../ui/classes";
import { type Layout, layoutsFor } from "./layouts";
import { BEAT_MS } from "./motion";
import type { Play, PlayRow } from "./play";
import "./play.css";

const PAGE_MS = 7000;
/** The height of one line of buttons. */
const CONTROLS_PIXELS = 56;

/** The row to keep in sight. With `waitsForDice`, one whose dice are landing is not left for a newer one. */
function useFocus(rows: readonly PlayRow[], waitsForDice: boolean): PlayRow | undefined {
  const urgent = rows.filter((row) => row.urgent);
  const [newest] = [...(urgent.length ? urgent : rows)].sort((a, b) => b.news - a.news);
  const held = useRef({ key: newest?.key, until: 0 });
  const kept = useUntil(waitsForDice ? held.current.until : 0) && rows.find(({ key }) => key === held.current.key);
  if (kept) return kept;
  if (newest?.key !== held.current.key) held.current = { key: newest?.key, until: Date.now() + TUMBLE_MS + BEAT_MS };
  return newest;
}

/** The current page of `count`. It goes to `first` whenever `news` changes, and on from there by a timer. */
function usePageNumber(count: number, first: number, news: string): number {
  const [turned, setTurned] = useState({ news, turns: 0 });
  const turns = turned.news === news ? turned.turns : 0;
  useEffect(() => {
    if (count < 2) return;
    const timer = setTimeout(() => setTurned({ news, turns: turns + 1 }), PAGE_MS);
    return () => clearTimeout(timer);
  }, [count, news, turns]);
  return (first + turns) % count;
}

/**
 * Draws a play as large as its box allows: it tries each layout in turn, before the browser paints, until one fits.
 * If none does, a seat scrolls, and a screen that nobody touches turns pages.
 */
export function PlayPanel({ play }: { play: Play }) {
  const seated = Boolean(useView().you.seat);
  const [frame, box] = useBox<HTMLElement>();
  const content = useRef<HTMLDivElement>(null);
  const { rows } = play;
  const em = useMemo(
    () => (frame.current && box.width ? Number.parseFloat(getComputedStyle(frame.current).fontSize) : 16),
    [frame, box],
  );
  const layouts = layoutsFor(play, { width: box.width / em, height: box.height / em }, em, seated);
  const shape = [box.width, box.height, play.phase, ...rows.map(({ key, dice }) => `${key}:${dice}`)].join();
  const fresh = { shape, step: 0, perPage: Math.max(1, rows.length), scrolls: false };
  const [tried, setTried] = useState(fresh);
  const fit = tried.shape === shape ? tried : fresh;
  const layout = layouts[Math.min(fit.step, layouts.length - 1)] as Layout;

  const focus = useFocus(rows, !seated && fit.perPage < rows.length);
  const news = `${focus?.key}:${focus?.news}`;
  const pages = Math.max(1, Math.ceil(rows.length / fit.perPage));
  const perPage = Math.ceil(rows.length / pages);
  const place = focus ? rows.indexOf(focus) : 0;
  const page = usePageNumber(pages, focus ? Math.floor(place / perPage) : 0, news);

  function shrink() {
    const needed = content.current?.offsetHeight ?? 0;
    if (!box.height || needed <= box.height + 1) return;
    // Unfolded controls are scrolled to, so that the dice need not shrink for them.
    const controls = Array.from(content.current?.querySelectorAll<HTMLElement>(".play-controls") ?? []);
    const unfolded = controls.reduce((sum, each) => sum + Math.max(0, each.offsetHeight - CONTROLS_PIXELS), 0);
    if (needed - unfolded > box.height + 1 && fit.step < layouts.length - 1) setTried({ ...fit, step: fit.step + 1 });
    else if (!seated && perPage > 1) setTried({ ...fit, perPage: perPage - 1 });
    else if (!fit.scrolls) setTried({ ...fit, scrolls: true });
  }
  useLayoutEffect(shrink);
  // A late font, or controls that unfold, change the height without drawing this again.
  const latest = useRef(shrink);
  latest.current = shrink;
  useEffect(() => {
    const observer = new ResizeObserver(() => latest.current());
    if (content.current) observer.observe(content.current);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    const row = content.current?.querySelectorAll<HTMLElement>(".play-row")[place];
    if (!fit.scrolls || !frame.current || !row) return;
    // The dice matter more than the name above them or the controls below.
    const dice = row.querySelector<HTMLElement>(".play-dice") ?? row;
    const result = row.querySelector<HTMLElement>(".play-result") ?? row;
    const origin = frame.current.getBoundingClientRect().top - frame.current.scrollTop;
    const [top, bottom] = [dice.getBoundingClientRect().top, result.getBoundingClientRect().bottom];
    const end = Math.max(bottom, dice.getBoundingClientRect().bottom) - origin + em / 2;
    frame.current.scrollTop = Math.min(top - origin, end - box.height);
  }, [fit.scrolls, news, place, frame, box, em]);

  const style = {
    fontSize: `${layout.scale}em`,
    "--die": `${Math.max(32, Math.floor(layout.die * em))}px`,
    "--names": `${layout.names}em`,
    "--result": `${play.resultWidth}em`,
  };
  return (
    <section
      ref={frame}
      class={classes("play", fit.scrolls && "play-scrolls")}
      aria-label={play.label}
      data-phase={play.phase}
      tabIndex={fit.scrolls && seated ? 0 : undefined}
    >
      <div
        ref={content}
        class={classes(
          "play-content",
          `play-${layout.shape}`,
          layout.shape !== "single" && "glass",
          layout.brief && "play-brief",
          layout.dense && "play-dense",
          layout.roomy && "play-roomy",
        )}
        style={style}
      >
        {play.head && <header class="play-head">{play.head}</header>}
        {rows.slice(page * perPage, (page + 1) * perPage).map((row) => (
          <Fragment key={row.key}>{row.content}</Fragment>
        ))}
        {pages > 1 && (
          <p class="play-page soft">
            {page + 1} of {pages}
          </p>
        )}
      </div>
    </section>
  );
}
