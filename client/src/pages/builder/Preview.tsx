import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { base } from "../../room/address";
import { useBox } from "../../stage/useBox";
import { classes } from "../../ui/classes";
import { type Options, placementOf, RANGES, within, writeOptions } from "../overlay/options";
import type { Placement } from "../overlay/widget";
import { WIDGETS, type WidgetName } from "../overlay/widgets/index";

/** A widget's box, in percent of the frame. */
export interface Box {
  name: WidgetName;
  left: number;
  top: number;
  width: number;
  height: number;
  empty: boolean;
}

/** The preview is drawn at the usual size of a stream, since widgets are a little larger in a small source. */
const CANVAS = { width: 1920, height: 1080 };
/** A dragged widget settles on a margin or the middle when it comes this near, in percent of the frame. */
const SNAP = 1.2;
const SNAP_TO = [1, 50, 99];
/** A press that moves less than this many pixels only selects. */
const LEAST_DRAG = 4;
const ARROWS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** A placement's percentage for a box of this length that starts here. */
export const percentFor = (start: number, length: number): number =>
  length > 99.5 ? 50 : Math.round(within((100 * start) / (100 - length), RANGES.percent) * 10) / 10;

function snapped(start: number, length: number): number {
  const near = SNAP_TO.find((percent) => Math.abs((percent * (100 - length)) / 100 - start) < SNAP);
  return near ?? percentFor(start, length);
}

function measure(frame: HTMLIFrameElement | null): Box[] {
  const page = frame?.contentWindow;
  if (!page) return [];
  const [across, down] = [100 / page.innerWidth, 100 / page.innerHeight];
  return Array.from(page.document.querySelectorAll<HTMLElement>("[data-widget]"), (box) => {
    const { left, top, width, height } = box.getBoundingClientRect();
    const [name, empty] = [box.dataset.widget as WidgetName, !box.querySelector(".rt-widget")];
    return { name, empty, left: left * across, top: top * down, width: width * across, height: height * down };
  }).sort((a, b) => a.name.localeCompare(b.name));
}

/** The widgets' boxes in the preview, which change with play as well as with the options. */
export function useBoxes(frame: { current: HTMLIFrameElement | null }): Box[] {
  const [boxes, setBoxes] = useState("[]");
  useLayoutEffect(() => {
    let request = requestAnimationFrame(function follow() {
      setBoxes(JSON.stringify(measure(frame.current)));
      request = requestAnimationFrame(follow);
    });
    return () => cancelAnimationFrame(request);
  }, [frame]);
  return JSON.parse(boxes);
}

interface HandleProps {
  box: Box;
  at: Placement | undefined;
  selected: boolean;
  onSelect(): void;
  onMove(x: number, y: number): void;
}

function Handle({ box, at, selected, onSelect, onMove }: HandleProps) {
  const grip = useRef<{ x: number; y: number; from: Box; moved: boolean }>();
  const { label } = WIDGETS[box.name];
  function drag(event: PointerEvent & { currentTarget: HTMLElement }) {
    const held = grip.current;
    if (!held || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const [across, down] = [event.clientX - held.x, event.clientY - held.y];
    held.moved ||= Math.hypot(across, down) >= LEAST_DRAG;
    const { clientWidth, clientHeight } = event.currentTarget.parentElement as HTMLElement;
    const [left, top] = [held.from.left + (100 * across) / clientWidth, held.from.top + (100 * down) / clientHeight];
    if (held.moved) onMove(snapped(left, box.width), snapped(top, box.height));
  }
  function nudge(event: KeyboardEvent) {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const moved = (from: number, by: number) =>
      within(Math.round(from + by * (event.shiftKey ? 10 : 1)), RANGES.percent);
    const { x, y } = at ?? { x: percentFor(box.left, box.width), y: percentFor(box.top, box.height) };
    onMove(moved(x, arrow[0]), moved(y, arrow[1]));
  }
  return (
    <button
      type="button"
      class={classes("handle", box.empty && "handle-empty")}
      style={{ left: `${box.left}%`, top: `${box.top}%`, width: `${box.width}%`, height: `${box.height}%` }}
      aria-label={`Move ${label}`}
      aria-pressed={selected}
      aria-describedby="how-to-move"
      onFocus={onSelect}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        grip.current = { x: event.clientX, y: event.clientY, from: box, moved: false };
        onSelect();
      }}
      onPointerMove={drag}
      onKeyDown={nudge}
    >
      <span>{label}</span>
    </button>
  );
}

interface Props {
  frame: { current: HTMLIFrameElement | null };
  boxes: Box[];
  feed: string;
  options: Options;
  backdrop: string;
  selected: WidgetName | undefined;
  onSelect(name: WidgetName): void;
  onMove(name: WidgetName, x: number, y: number): void;
}

/** The overlay itself in a frame, with a handle over each widget. */
export function Preview({ frame, boxes, feed, options, backdrop, selected, onSelect, onMove }: Props) {
  const query = writeOptions(options);
  const [ref, { width }] = useBox();
  // The frame keeps its address while the options change, since loading it again would lose the rolls on show.
  const [firstQuery] = useState(query);
  const send = () => frame.current?.contentWindow?.postMessage(query, location.origin);
  useLayoutEffect(send, [query]);
  return (
    <div class={`preview preview-${backdrop}`} ref={ref}>
      <iframe
        key={feed}
        ref={frame}
        title="The overlay"
        tabIndex={-1}
        {...CANVAS}
        style={{ transform: `scale(${width / CANVAS.width})` }}
        src={`${base}overlay/${feed || "none"}${firstQuery}#arrange`}
        onLoad={send}
      />
      {options.stage && !feed && <p class="panel">Start a test signal to see the stage.</p>}
      {boxes.map((box) => (
        <Handle
          key={box.name}
          box={box}
          at={placementOf(options, box.name)}
          selected={box.name === selected}
          onSelect={() => onSelect(box.name)}
          onMove={(x, y) => onMove(box.name, x, y)}
        />
      ))}
    </div>
  );
}
