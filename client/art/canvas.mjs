// Drawing in SVG on a canvas of 1600 by 900. There are no filters, which a TV would take seconds to draw.
export const WIDTH = 1600;
export const HEIGHT = 900;
const WHOLE = [0, 0, WIDTH, HEIGHT];

let definitions = new Map();
let seed = 1;

/** The same sequence at every build, so that a backdrop never changes by itself. */
export function random(least = 0, most = 1) {
  seed = (seed * 48271) % 2147483647;
  return least + ((most - least) * seed) / 2147483647;
}
export function reseed(to) {
  seed = to * 7919 + 104729;
  random();
}
export const pick = (choices) => choices[Math.floor(random(0, choices.length))];
export const times = (count, draw) => Array.from({ length: Math.round(count) }, (_, index) => draw(index));
export const between = (from, to, part) => from + (to - from) * part;

const hex = (level) =>
  Math.round(Math.max(0, Math.min(255, level)))
    .toString(16)
    .padStart(2, "0");
const channel = (colour, at) => Number.parseInt(colour.slice(at, at + 2), 16);
export const mix = (a, b, part) =>
  `#${[1, 3, 5].map((at) => hex(between(channel(a, at), channel(b, at), part))).join("")}`;
export const alpha = (colour, opacity) => colour.slice(0, 7) + hex(opacity * 255);

const flat = (content) => [content].flat(Number.POSITIVE_INFINITY).filter(Boolean).join("");
function define(tag, attributes, content) {
  const body = `${attributes}>${flat(content)}</${tag}>`;
  if (!definitions.has(body)) definitions.set(body, { id: `d${definitions.size}`, tag });
  return definitions.get(body).id;
}
/** Each stop is a colour, evenly spaced, or `[offset, colour]`. */
const stops = (list) =>
  list.map((stop, index) => {
    const [offset, colour] = Array.isArray(stop) ? stop : [index / (list.length - 1), stop];
    const opacity = colour.length > 7 ? ` stop-opacity="${Math.round(channel(colour, 7) / 2.55)}%"` : "";
    return `<stop offset="${offset * 100}%" stop-color="${colour.slice(0, 7)}"${opacity}/>`;
  });
const ON_CANVAS = 'gradientUnits="userSpaceOnUse"';
export const linear = (x1, y1, x2, y2, list) =>
  `url(#${define("linearGradient", `${ON_CANVAS} x1="${x1}" y1="${y1}" x2="${x2}" y2="${y2}"`, stops(list))})`;
export const vertical = (top, bottom, list) => linear(0, top, 0, bottom, list);
export const radial = (x, y, radius, list) =>
  `url(#${define("radialGradient", `${ON_CANVAS} cx="${x}" cy="${y}" r="${radius}"`, stops(list))})`;
/** A gradient from the middle of whatever it fills. */
export const centred = (list) => `url(#${define("radialGradient", "", stops(list))})`;

export const path = (d, fill) => `<path d="${flat(d)}" fill="${fill}"/>`;
export const stroke = (d, colour, width) =>
  `<path d="${flat(d)}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round"/>`;
export const outline = (points) => `M${points.join(" ")}Z`;
export const polygon = (points, fill) => path(outline(points), fill);
export const box = (x, y, width, height) => `M${x} ${y}h${width}v${height}h${-width}Z`;
export const rect = (x, y, width, height, fill) => path(box(x, y, width, height), fill);
export const ellipse = (x, y, rx, ry, fill) => `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}"/>`;
export const circle = (x, y, radius, fill) => ellipse(x, y, radius, radius, fill);
/** A circle as part of a path, so that hundreds can share one element. */
export const dot = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 1 0 .1Z`;
export const wash = (fill) => rect(...WHOLE, fill);
export const faded = (opacity, content) => `<g opacity="${Math.round(opacity * 100)}%">${flat(content)}</g>`;
export const clipped = (d, content) =>
  `<g clip-path="url(#${define("clipPath", "", path(d, "#000"))})">${flat(content)}</g>`;

/** Draws `content`, which is around the origin, at a place. A negative `scale` mirrors it. */
export const placed = (x, y, scale, content, degrees = 0) =>
  `<g transform="translate(${x} ${y})rotate(${degrees})scale(${Math.round(scale * 100)}e-2 ${Math.round(Math.abs(scale) * 100)}e-2)">${flat(content)}</g>`;
/** Stores `content` once, however often the result is drawn. */
export const reused = (content) => `<use href="#${define("g", "", content)}"/>`;
/** `content` upside down, below the line at `y`. */
export const reflected = (y, content) => `<g transform="matrix(1 0 0 -1 0 ${2 * y})">${flat(content)}</g>`;

// A layer that moves is a picture of its own, as small as its `area`, which the browser moves without drawing it again.
const layer = (area, motion, content) => ({ box: area, motion, content: flat(content) });
const percent = (distance, of) => Math.round((distance / of) * 1e5) / 1e3;
export const still = (...content) => layer(WHOLE, [], content);
export const stillIn = (area, ...content) => layer(area, [], content);
export const pulse = (area, seconds, ...content) => layer(area, ["pulse", seconds], content);
export const flicker = (area, seconds, ...content) => layer(area, ["flicker", seconds], content);
/** Swings about the middle of its top edge. */
export const sway = (area, seconds, degrees, ...content) => layer(area, ["sway", seconds, degrees], content);
/** Moves by `[x, y]` and back. */
export const drift = (area, seconds, [x, y], ...content) =>
  layer(area, ["drift", seconds, percent(x, area[2]), percent(y, area[3])], content);
/** Moves by `[x, y]` over and over, and always covers `area`. `content` is repeated at that distance. */
export function scroll([left, top, width, height], seconds, [x, y], ...content) {
  const area = [left - Math.max(x, 0), top - Math.max(y, 0), width + Math.abs(x), height + Math.abs(y)];
  const reach = Math.ceil(Math.abs(x) > Math.abs(y) ? width / Math.abs(x) : height / Math.abs(y)) + 1;
  const copies = times(2 * reach + 1, (index) => placed((index - reach) * x, (index - reach) * y, 1, reused(content)));
  return layer(area, ["scroll", seconds, percent(x, area[2]), percent(y, area[3])], copies);
}

function document(area, content) {
  let used = "";
  // A definition refers only to earlier ones, so one pass from the last finds all that are needed.
  for (const [body, { id, tag }] of [...definitions].reverse()) {
    if ([`#${id})`, `#${id}"`].some((use) => content.includes(use) || used.includes(use)))
      used += `<${tag} id="${id}" ${body}`;
  }
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${area.join(" ")}" preserveAspectRatio="none"><defs>${used}</defs>${content}</svg>`;
  return svg.replace(/-?\d+\.\d{2,}(e-\d+)?/g, (number) => String(Math.round(number * 10) / 10));
}

/** `look` has the `colour` shown while it loads, and the `focus`: how far across a narrow screen should look. */
export function paint({ look, draw }) {
  definitions = new Map();
  reseed(1);
  const layers = draw();
  return {
    ...look,
    still: document(WHOLE, layers.map(({ content }) => content).join("")),
    layers: layers.map(({ box, motion, content }) => ({ box, motion, svg: document(box, content) })),
  };
}
