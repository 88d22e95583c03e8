export const WIDGETS = ["dice", "momentum", "narrator", "order", "ticker", "clocks"] as const;
export const POSITIONS = ["top-left", "top", "top-right", "bottom-left", "bottom", "bottom-right"] as const;
export const THEMES = ["dark", "light"] as const;

export interface Options {
  widgets: readonly (typeof WIDGETS)[number][];
  position: (typeof POSITIONS)[number];
  theme: (typeof THEMES)[number];
  scale: number;
  /** How long a roll stays, in seconds. */
  hold: number;
  delay: number;
}

export const DEFAULTS: Options = {
  widgets: ["dice", "momentum", "narrator"],
  position: "bottom-left",
  theme: "dark",
  scale: 1,
  hold: 12,
  delay: 0,
};

const RANGES = { scale: [0.25, 4], hold: [1, 600], delay: [0, 600] } as const;

/** Invalid options fall back to their defaults, since an error would show on the stream. */
export function readOptions(search: string): Options {
  const given = new URLSearchParams(search.toLowerCase());
  const named = (given.get("widgets") ?? "").split(/[\s,]+/);
  const widgets = WIDGETS.filter((widget) => named.includes(widget));
  const number = (name: keyof typeof RANGES) => {
    const value = Number.parseFloat(given.get(name) ?? "");
    return Number.isNaN(value) ? DEFAULTS[name] : Math.min(Math.max(value, RANGES[name][0]), RANGES[name][1]);
  };
  return {
    widgets: widgets.length ? widgets : DEFAULTS.widgets,
    position: POSITIONS.find((position) => position === given.get("position")) ?? DEFAULTS.position,
    theme: THEMES.find((theme) => theme === given.get("theme")) ?? DEFAULTS.theme,
    scale: number("scale"),
    hold: number("hold"),
    delay: number("delay"),
  };
}

/** The query string, with only what differs from the defaults. */
export function writeOptions(options: Options): string {
  const tidy = { ...options, widgets: WIDGETS.filter((widget) => options.widgets.includes(widget)) };
  const changed = (Object.keys(DEFAULTS) as (keyof Options)[]).filter(
    (name) => String(tidy[name]) !== String(DEFAULTS[name]),
  );
  return changed.length ? `?${changed.map((name) => `${name}=${tidy[name]}`).join("&")}` : "";
}
