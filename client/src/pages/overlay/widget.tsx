import type { ComponentType } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** Where a widget stands. At `x` 0 it touches the left edge and at 100 the right, so it never leaves the frame. */
export interface Placement {
  x: number;
  y: number;
  scale: number;
}

type Body = ComponentType<{ hold: number; rolls: number }>;

/** One entry of `widgets/index.ts`. It can show only what is public. */
export interface Widget {
  label: string;
  /** Its usual width and height in rem, which the builder keeps free while it shows nothing. */
  size: readonly [width: number, height: number];
  /** Where it stands unless the link places it. Without this it joins the stack at `position`. */
  placement?: Placement;
  /** Null, or boxes with the class `rt-widget`. `hold` and `rolls` are how long rolls stay, and how many fit. */
  Body: Body;
}

const RELOAD_AFTER_MS = 15_000;

/** Nobody is at an overlay's keyboard, so after a fault it starts again by itself. */
export function reloadSoon(): void {
  setTimeout(() => location.reload(), RELOAD_AFTER_MS);
}

/** A body whose code loads when it is first drawn: `lazyBody(() => import("./Big"))`, which exports `Body`. */
export function lazyBody(load: () => Promise<{ Body: Body }>): Body {
  return function Lazy(props) {
    const [loaded, setLoaded] = useState<{ Body: Body }>();
    useLayoutEffect(() => void load().then(setLoaded, reloadSoon), []);
    return loaded ? <loaded.Body {...props} /> : null;
  };
}
