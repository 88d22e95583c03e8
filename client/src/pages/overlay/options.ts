import type { Placement } from "./widget";
import { WIDGET_NAMES, WIDGETS, type WidgetName } from "./widgets/index";

export const POSITIONS = ["top-left", "top", "top-right", "bottom-left", "bottom", "bottom-right"] as const;
export const THEMES = ["dark", "light"] as const;

export interface Options {
  widgets: readonly WidgetName[];
  /** The whole stage fills the frame. The link lists it among its widgets. */
  stage: boolean;
  /** Where the widgets without a placement are stacked. */
  position: (typeof POSITIONS)[number];
  place: { readonly [Name in WidgetName]?: Placement };
  theme: (typeof THEMES)[number];
  scale: number;
  /** How long a roll stays, in seconds. */
  hold: number;
  delay: number;
}

export const DEFAULTS: Options = {
  widgets: ["dice", "momentum", "narrator"],
  stage: false,
  position: "bottom-left",
  place: {},
  theme: "dark",
  scale: 1,
  hold: 12,
  delay: 0,
};

export const RANGES = { scale: [0.25, 4], hold: [1, 600], delay: [0, 600], percent: [0, 100] } as const;

export const within = (value: number, [least, most]: readonly [number, number]): number =>
  Math.min(Math.max(value, least), most);

export function placementOf(options: Options, name: WidgetName): Placement | undefined {
  const usual = WIDGETS[name].placement;
  // A widget whose usual place is the stack's corner crosses to the other side.
  const crosses = usual?.x === 100 && usual.y === 100 && options.position === "bottom-right";
  return options.place[name] ?? (crosses ? { ...usual, x: 0 } : usual);
}

/** As in `dice:100:0,cast:50:100:1.5`. */
function readPlacements(given: string): Options["place"] {
  const placements: { [Name in WidgetName]?: Placement } = {};
  for (const [word, ...numbers] of given.split(/[\s,]+/).map((each) => each.split(":"))) {
    const name = WIDGET_NAMES.find((each) => each === word);
    const [x = Number.NaN, y = Number.NaN, scale] = numbers.map(Number.parseFloat);
    if (!name || Number.isNaN(x) || Number.isNaN(y)) continue;
    const { percent } = RANGES;
    placements[name] = { x: within(x, percent), y: within(y, percent), scale: within(scale || 1, RANGES.scale) };
  }
  return placements;
}

/** Invalid options fall back to their defaults, since an error would show on the stream. */
export function readOptions(search: string): Options {
  const given = new URLSearchParams(search.toLowerCase());
  const named = (given.get("widgets") ?? "").split(/[\s,]+/);
  const widgets = WIDGET_NAMES.filter((widget) => named.includes(widget));
  const stage = named.includes("stage");
  const number = (name: "scale" | "hold" | "delay") => {
    const value = Number.parseFloat(given.get(name) ?? "");
    return Number.isNaN(value) ? DEFAULTS[name] : within(value, RANGES[name]);
  };
  return {
    widgets: widgets.length || stage ? widgets : DEFAULTS.widgets,
    stage,
    position: POSITIONS.find((position) => position === given.get("position")) ?? DEFAULTS.position,
    place: readPlacements(given.get("place") ?? ""),
    theme: THEMES.find((theme) => theme === given.get("theme")) ?? DEFAULTS.theme,
    scale: number("scale"),
    hold: number("hold"),
    delay: number("delay"),
  };
}

function parameters({ stage, ...options }: Options): [name: string, value: string][] {
  const widgets = WIDGET_NAMES.filter((widget) => options.widgets.includes(widget));
  const place = widgets.map((name) => {
    const at = options.place[name];
    return at && [name, at.x, at.y, ...(at.scale === 1 ? [] : [at.scale])].join(":");
  });
  const lists = { widgets: stage ? ["stage", ...widgets] : widgets, place: place.filter(Boolean) };
  return Object.entries({ ...options, ...lists }).map(([name, value]) => [name, String(value)]);
}

/** The query string, with only what differs from the defaults. */
export function writeOptions(options: Options): string {
  const usual = new Map(parameters(DEFAULTS));
  const changed = parameters(options).filter(([name, value]) => value !== usual.get(name));
  return changed.length ? `?${changed.map((pair) => pair.join("=")).join("&")}` : "";
}
