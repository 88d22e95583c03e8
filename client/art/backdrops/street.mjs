import { lampPost, onFloor, onWall, perspective, tower, windows } from "../buildings.mjs";
import {
  alpha,
  between,
  flicker,
  mix,
  path,
  pick,
  placed,
  polygon,
  random,
  rect,
  scroll,
  still,
  stroke,
  times,
  vertical,
  wash,
} from "../canvas.mjs";
import { glitter, glow, halo, lamp, rain, ripples, vignette } from "../light.mjs";

export const look = { colour: "#161a33", focus: 0.5 };
const project = perspective(800, 540);
const KERB = 300;

function shop(across, near, far, frame) {
  const light = pick(["#ffab5c", "#ffab5c", "#ff5c8a", "#4fd6e0"]);
  const bars = [0.33, 0.66]
    .map((part) => between(near, far, part))
    .map((away) => onWall(project, across, 40, 230, away, away * 1.006));
  return [
    path(
      onWall(project, across, 40, 230, near, far),
      vertical(540, 540 + 260 / near, [alpha(light, random(0.4, 0.8)), alpha(light, 0.06)]),
    ),
    path([bars, onWall(project, across, 84, 90, near, far)], frame),
  ];
}

function block(sign, index) {
  const [near, far, across] = [0.7 * 1.36 ** index, 0.7 * 1.36 ** (index + 1), sign * 600];
  const top = -random(850, 1400);
  const colour = mix(index % 2 ? "#0b0d1e" : "#12132a", "#3d4a78", (index / 8) ** 1.5);
  const bay = (column, part) => between(near, far, (column + part) / 4);
  const pane = (at) => {
    const [column, level] = [at % 4, -130 - Math.floor(at / 4) * 150];
    const light = random() < 0.3 ? alpha(pick(["#ffc56b", "#ffab5c", "#8fd0e6"]), random(0.45, 0.9)) : "#4a5a9026";
    return (
      level - 110 > top && [
        path(onWall(project, across, level - 90, level, bay(column, 0.25), bay(column, 0.75)), light),
        index < 3 &&
          path(
            [
              onWall(project, across, level - 48, level - 43, bay(column, 0.25), bay(column, 0.75)),
              onWall(project, across, level - 90, level, bay(column, 0.48), bay(column, 0.52)),
            ],
            colour,
          ),
      ]
    );
  };
  const [x, y] = project(across, top, near);
  return [
    rect(x, y, sign * 800, (KERB - top) / near, colour),
    path(onWall(project, across, top, KERB, near, far), colour),
    times(32, pane),
    path(onWall(project, across, -70, -56, near, far), "#5a6aa033"),
    [0, 2].map((column) => shop(across, bay(column, 0.3), bay(column, 1.7), colour)),
    polygon(
      [
        project(across, -20, bay(0, 0.2)),
        project(across, -20, bay(2, 0)),
        project(across * 0.86, 50, bay(2, 0)),
        project(across * 0.86, 50, bay(0, 0.2)),
      ],
      mix(colour, "#5a1f3a", 0.4),
    ),
  ];
}

const HOTEL =
  "M-11 0v34M11 0v34M-11 17h22M0 52c-16 0-16 34 0 34s16-34 0-34M-12 104h24M0 104v34M10 156h-20v34h20M-10 173h16M-10 208v34h20";
const COCKTAIL = "M-30 0h60L0 36ZM0 36v34M-16 70h32M4 16l20-30";
const neon = (x, y, size, d, colour) =>
  placed(x, y, size, [stroke(d, alpha(colour, 0.18), 18), stroke(d, colour, 6), stroke(d, "#fff0f4", 2)]);
const wet = (x, top, spread, colour) => [
  glow(x, top + 110, spread * 1.6, 190, colour, 0.34),
  glitter(x, top, 900, spread, colour, 66),
];

export function draw() {
  const lamps = [5, 3.2, 2.1, 1.3].flatMap((away) =>
    [-1, 1].map((sign) => [...project(sign * 450, KERB, away), 2.2 / away]),
  );
  return [
    still(
      wash(vertical(0, 570, ["#0d1028", "#283060", "#7a6f9c"])),
      times(14, (index) => {
        const area = [560 + index * 34, random(250, 440), random(30, 50), 330];
        return [rect(...area, "#434a7c"), windows(area, 3, 0.16)];
      }),
      tower(830, 570, 26, 340, 110, vertical(120, 570, ["#0d1026", "#2c3058"])),
      lamp(830, 262, 10, "#ffe0a0"),
      glow(800, 540, 320, 170, "#d6a0b8", 0.6),
      rect(0, 566, 1600, 334, vertical(566, 900, ["#5f5f8c", [0.25, "#232848"], "#080a18"])),
      times(8, (index) => [block(-1, 7 - index), block(1, 7 - index)]),
      [-1, 1].map((sign) => [
        path(onFloor(project, KERB, sign * 420, sign * 600, 0.7, 9), "#10132a99"),
        stroke(`M${project(sign * 420, KERB, 0.7)}L${project(sign * 420, KERB, 9)}`, "#8088b844", 2),
      ]),
      stroke("M420 190q380 110 760 -10M560 320q240 60 480 0", "#0b0d1e", 1.5),
      ripples(580, 900, "#8a94c81c", 200),
      wet(470, 700, 44, "#ff4f86"),
      wet(1090, 680, 34, "#4fdce6"),
      lamps.slice(0, 6).map(([x, y, size]) => wet(x, y, 16 * size, "#ffbf70")),
      lamps.map(([x, y, size]) => lampPost(x, y, size, "#080a18")),
      halo(1080, 380, 190, "#2fc4e0", 0.35),
      neon(1080, 345, 0.95, COCKTAIL, "#3fdcf0"),
      rect(336, 96, 70, 300, "#140c1e"),
      glow(770, 660, 150, 60, "#8a84b8", 0.4),
      glow(769, 690, 26, 46, "#05060f", 0.9),
      placed(770, 672, 1.15, [
        path("M-9 0l1-26h-8l4-48q2-8 8-9v-9h9v9q7 2 8 10l4 47h-8l-1 26h-5l-2-26-3 26Z", "#080a18"),
        path("M-36-92q32-42 72-8q-36-2-72 8Z", "#080a18"),
        stroke("M0-98l4 36", "#080a18", 1.5),
      ]),
      vignette("#05060f", 0.6),
    ),
    flicker([150, 0, 440, 520], 7, glow(371, 250, 220, 250, "#ff3d7a", 0.4), neon(371, 118, 1.06, HOTEL, "#ff4f86")),
    scroll([0, 0, 1600, 900], 1, [-70, 450], rain(260, [-70, 450], "#c4d0ff")),
  ];
}
