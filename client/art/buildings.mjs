// Buildings, their furnishings, and perspective.
import {
  alpha,
  box,
  circle,
  ellipse,
  outline,
  path,
  pick,
  placed,
  polygon,
  random,
  rect,
  stroke,
  times,
} from "./canvas.mjs";
import { halo, lamp } from "./light.mjs";

const WINDOW_LIGHT = ["#ffc56b", "#ffb04f", "#ffdc9a", "#e88f45"];

/** Projects `[across, down, away]` on the canvas. At `away` 1, a unit is a pixel from the vanishing point. */
export const perspective = (x, y) => (across, down, away) => [x + across / away, y + down / away];

/** A rectangle on a side wall that is `across` from the middle. */
export const onWall = (project, across, top, bottom, near, far) =>
  outline([
    project(across, top, near),
    project(across, top, far),
    project(across, bottom, far),
    project(across, bottom, near),
  ]);

/** A rectangle on a floor or ceiling. */
export const onFloor = (project, down, left, right, near, far) =>
  outline([project(left, down, near), project(right, down, near), project(right, down, far), project(left, down, far)]);

export const roundArch = (x, bottom, half, height) =>
  `M${x - half} ${bottom}v${half - height}a${half} ${half} 0 0 1 ${2 * half} 0V${bottom}Z`;

export const pointedArch = (x, bottom, half, height) =>
  `M${x - half} ${bottom}v${half * 1.6 - height}q0 ${-half * 1.05} ${half} ${-half * 1.6}q${half} ${half * 0.55} ${half} ${half * 1.6}V${bottom}Z`;

/** A shape with `holes` cut through it. */
export const pierced = (d, holes, fill) => path([d, holes], fill).replace("<path", '<path fill-rule="evenodd"');

/** A grid of windows, of which a `share` are lit. */
export function windows([x, y, width, height], size, share, colours = WINDOW_LIGHT) {
  const [columns, rows] = [Math.floor(width / (size * 2.2)), Math.floor(height / (size * 2.8))];
  return times(columns * rows, (index) => {
    const [left, top] = [
      x + (((index % columns) + 0.5) * width) / columns - size / 2,
      y + size + Math.floor(index / columns) * size * 2.8,
    ];
    return random() < share && rect(left, top, size, size * 1.5, alpha(pick(colours), random(0.55, 1)));
  });
}

export function house(x, y, width, height, fill, share = 0.4) {
  const [roof, hip] = [width * random(0.3, 0.6), pick([0.5, 0.5, 0.2]) * width];
  return [
    polygon(
      [
        [x, y + 30],
        [x, y - height],
        [x - 3, y - height],
        [x + hip, y - height - roof],
        [x + width - hip, y - height - roof],
        [x + width + 3, y - height],
        [x + width, y - height],
        [x + width, y + 30],
      ],
      fill,
    ),
    rect(x + width * 0.68, y - height - roof * 1.1, width * 0.1, roof * 1.1, fill),
    windows([x + 2, y - height, width - 4, height], Math.max(2.5, width / 8), share),
  ];
}

export const tower = (x, y, half, height, spire, fill) =>
  path(
    `M${x - half} ${y}v${-height}h${-half * 0.25}q${half * 0.9} ${-spire * 0.35} ${half * 1.25} ${-spire}q${half * 0.35} ${spire * 0.65} ${half * 1.25} ${spire}h${-half * 0.25}v${height}Z`,
    fill,
  );

/** A lantern whose flame is at `x`, `y`. At size 1 it is 60 high. */
export const lantern = (x, y, size, frame, colour = "#ffb757") =>
  placed(x, y, size, [
    halo(0, 0, 190, colour, 0.3),
    path("M-14-16h28l-4 34h-20Z", colour),
    lamp(0, 3, 5, "#ffe2a0"),
    stroke("M-14-16l4 34M14-16l-4 34M-5-16l1 34M5-16l-1 34", frame, 1.6),
    path("M-19-15l15-13v-6h8v6l15 13ZM-12 17h24l-4 6h-16Z", frame),
  ]);

export const lampPost = (x, y, size, frame, colour) => [
  placed(
    x,
    y,
    size,
    path("M-12 0l3-14 3-4v-44l3-6v-140h-14v-4h14v-10l-5-8h16l-5 8v10h14v4h-14v140l3 6v44l3 4 3 14Z", frame),
  ),
  lantern(x, y - 246 * size, size, frame, colour),
];

export const candle = (x, y, size) =>
  placed(x, y, size, [
    rect(-3.5, -24, 7, 24, "#f1d6a2"),
    halo(0, -32, 90, "#ffa94d", 0.3),
    halo(0, -32, 20, "#ffcf80", 0.8),
    path("M0-43q8 16 0 18q-8-2 0-18", "#fff6d8"),
  ]);

export const barrel = (x, y, size, fill, hoops) =>
  placed(x, y, size, [
    path("M-36 0q-18-50 0-100h72q18 50 0 100Z", fill),
    stroke("M-40-14q40 7 80 0M-44-34q44 7 88 0M-44-68q44 5 88 0M-40-88q40 4 80 0", hoops, 3),
    stroke("M-18 0q-9-50 0-100M0 0v-100M18 0q9-50 0-100", alpha(hoops, 0.4), 1),
  ]);

export const bottle = (x, y, size, colour) =>
  placed(x, y, size, [path("M-8 0v-26q0-6 5-10v-14h6v14q5 4 5 10v26Z", colour), stroke("M4-6v-19", "#ffdca066", 1.5)]);

/** Courses of stone, drawn as blocks of uneven tone. */
export const masonry = ([x, y, width, height], size, colours) =>
  colours.map((colour) =>
    path(
      times((width * height) / (size * size * 7), () => {
        const row = Math.floor(random(0, height / size));
        return box(
          x + (Math.floor(random(0, width / size / 2)) * 2 + (row % 2)) * size,
          y + row * size,
          size * 2 - 2,
          size - 2,
        );
      }),
      colour,
    ),
  );

/** A traveller in a cloak, 100 high at size 1, with a staff. */
export const traveller = (x, y, size, fill) =>
  placed(x, y, size, [
    path("M-22 0q6-30 8-62q1-14 8-18h12q8 4 9 20l2 60Z", fill),
    ellipse(1, -88, 8, 11, fill),
    stroke("M28 0l2-108M10-66l19 4", fill, 3),
    circle(29, -62, 3, fill),
  ]);
