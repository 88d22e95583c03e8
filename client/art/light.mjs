// Light, sky, weather and water.
import {
  alpha,
  between,
  centred,
  circle,
  dot,
  ellipse,
  linear,
  mix,
  path,
  placed,
  polygon,
  radial,
  random,
  stroke,
  times,
  vertical,
  wash,
} from "./canvas.mjs";

const FALLOFF = [1, 0.82, 0.5, 0.24, 0.09, 0.025, 0];

export const glow = (x, y, rx, ry, colour, strength = 1) =>
  ellipse(x, y, rx, ry, centred(FALLOFF.map((level) => alpha(colour, level * strength))));

export const halo = (x, y, radius, colour, strength) => glow(x, y, radius, radius, colour, strength);

export const lamp = (x, y, size, colour = "#ffb757") => [
  halo(x, y, size * 16, colour, 0.2),
  halo(x, y, size * 4.5, colour, 0.75),
  circle(x, y, size, "#fff4d6"),
];

export const vignette = (colour, strength = 0.7) =>
  wash(
    radial(800, 420, 1000, [
      [0.45, alpha(colour, 0)],
      [0.75, alpha(colour, strength * 0.35)],
      [1, alpha(colour, strength)],
    ]),
  );

/** Points of light, in three degrees of brightness. */
export const specks = (count, [x, y, width, height], size, colour) =>
  [0.25, 0.5, 0.9].map((level) =>
    path(
      times(count / (level * 7), () =>
        dot(random(x, x + width), random(y, y + height), size * random(0.4, 0.6 + level / 2)),
      ),
      alpha(colour, level),
    ),
  );

export const stars = (count, bottom) => [
  specks(count * 0.65, [0, 0, 1600, bottom * 0.6], 1.3, "#e8efff"),
  specks(count * 0.35, [0, 0, 1600, bottom], 0.9, "#e8efff"),
];

/** Specks that shine, such as fireflies or embers. */
export const sparks = (count, [x, y, width, height], size, colour) =>
  times(count, () => {
    const [at, radius] = [[random(x, x + width), random(y, y + height)], size * random(0.4, 1)];
    return [halo(...at, radius * 7, colour, 0.4), circle(...at, radius, colour)];
  });

export const moon = (x, y, radius, colour, haze) => [
  halo(x, y, radius * 9, haze, 0.4),
  halo(x, y, radius * 2.6, colour, 0.5),
  circle(x, y, radius, colour),
  placed(
    x,
    y,
    radius / 100,
    [
      [-30, -35, 40, 30],
      [20, -20, 34, 28],
      [45, 15, 26, 30],
      [-48, 12, 26, 38],
      [-10, 42, 28, 20],
    ].map((sea) => glow(sea[0], sea[1], sea[2] * 1.5, sea[3] * 1.5, haze, 0.36)),
  ),
];

/** A band of mist. */
export const mist = (y, depth, colour, strength, [left, right] = [0, 1600]) =>
  times(9, (index) =>
    glow(
      between(left, right, index / 8),
      y + random(-0.3, 0.3) * depth,
      random(0.14, 0.26) * (right - left),
      depth * random(0.4, 0.7),
      colour,
      strength,
    ),
  );

/** A long shape, pointed at both ends. */
export const lens = (x, y, half, thickness) =>
  `M${x - half} ${y}q${half} ${-thickness} ${2 * half} 0q${-half} ${thickness} ${-2 * half} 0Z`;

/** A long thin cloud, lit from below. */
export function cloud(x, y, width, colour, lit) {
  const wisps = times(12, () => [
    x + random(-0.32, 0.32) * width,
    y + random(-0.028, 0.028) * width,
    width * random(0.1, 0.28),
  ]);
  const shape = wisps.map(([at, level, half]) => lens(at, level, half, half * 0.16));
  const body = vertical(y - width * 0.045, y + width * 0.04, [
    alpha(colour, 0.25),
    [0.45, alpha(colour, 0.85)],
    alpha(lit, 0.75),
  ]);
  const haze = wisps.map(([at, level, half]) =>
    glow(at, level - half * 0.1, half * 1.5, half * 0.3, mix(colour, lit, 0.3), 0.22),
  );
  return [haze, path(shape, body)];
}

/** The reflection of a light on water, which widens towards the viewer. */
export const glitter = (x, top, bottom, spread, colour, count) =>
  [0.25, 0.5, 0.8].map((level) =>
    path(
      times(count / 3, () => {
        const near = random() ** 1.6;
        const reach = spread * (0.35 + near) * (1.25 - level);
        return lens(
          x + (random(-1, 1) + random(-1, 1)) * reach,
          between(top, bottom, near),
          random(0.15, 0.55) * reach + 2,
          1.2 + near * 3.5,
        );
      }),
      alpha(colour, level),
    ),
  );

export const ripples = (top, bottom, colour, count) =>
  path(
    times(count, () => {
      const near = random() ** 1.7;
      return lens(random(0, 1600), between(top, bottom, near), random(14, 40) + near * random(20, 130), 1 + near * 5);
    }),
    colour,
  );

/** A shaft of light that fades along its length. Nested shapes soften its edges. */
export const shaft = ([x1, y1, from], [x2, y2, to], colour, strength) =>
  [1, 0.85, 0.68, 0.5, 0.3].map((part) =>
    polygon(
      [
        [x1 - from * part, y1],
        [x1 + from * part, y1],
        [x2 + to * part, y2],
        [x2 - to * part, y2],
      ],
      linear(0, y1, 0, y2, [
        alpha(colour, 0),
        [0.14, alpha(colour, strength / 4)],
        [0.5, alpha(colour, strength / 8)],
        alpha(colour, 0),
      ]),
    ),
  );

/** Streaks for a layer that scrolls by `[x, y]`. */
export const rain = (count, [x, y], colour) =>
  [0.12, 0.26].map((level) =>
    stroke(
      times(count / (level * 12), () => {
        const length = random(0.4, 1) * (0.06 + level * 0.4);
        return `M${random(-300, 1900)} ${random(0, y)}l${x * length} ${y * length}`;
      }),
      alpha(colour, level),
      0.6 + level * 3,
    ),
  );

/** A fire that stands on `x`, `y`. */
export const flames = (x, y, size) =>
  placed(
    x,
    y,
    size / 100,
    ["#d9431acc", "#f7832a", "#ffc34d", "#fff3c4"].map((colour, inner) =>
      path(
        times(7 - inner, () => {
          const at = random(-30, 30) * (1 - inner * 0.2);
          const [tall, wide, lean] = [
            (135 - inner * 27) * random(0.7, 1) * (1 - Math.abs(at) / 70),
            17 - inner * 2,
            random(-14, 14),
          ];
          return `M${at - wide} 0c${-wide} ${-tall * 0.4} ${wide + lean} ${-tall * 0.55} ${wide + lean} ${-tall}c${wide * 0.7} ${tall * 0.35} ${wide * 2 - lean} ${tall * 0.65} ${wide - lean} ${tall}Z`;
        }),
        colour,
      ),
    ),
  );
