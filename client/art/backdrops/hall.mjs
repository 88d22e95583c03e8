import { onFloor, perspective, pointedArch } from "../buildings.mjs";
import {
  box,
  circle,
  clipped,
  drift,
  flicker,
  linear,
  mix,
  path,
  pick,
  placed,
  pulse,
  radial,
  random,
  rect,
  still,
  stroke,
  times,
  vertical,
  wash,
} from "../canvas.mjs";
import { flames, glow, halo, lens, shaft, specks, vignette } from "../light.mjs";

export const look = { colour: "#231c33", focus: 0.5 };
const project = perspective(800, 540);
const FLOOR = 330;
const GLASS = ["#e8584a", "#f5b84c", "#4f8fe0", "#7a5cd0", "#4fc0b0", "#ffe2a0"];

function roseWindow(x, y) {
  const ring = (count, reach, size, colours) =>
    times(count, (index) =>
      placed(x, y, 1, path(lens(reach, 0, size, size * 0.9), colours[index % colours.length]), (index * 360) / count),
    );
  const lancet = (at) => [
    clipped(
      pointedArch(at, 560, 17, 110),
      times(44, (index) => rect(at - 17 + (index % 4) * 8.5, 450 + Math.floor(index / 4) * 10, 7.5, 9, pick(GLASS))),
    ),
  ];
  return [
    halo(x, y + 50, 330, "#f0b890", 0.6),
    circle(x, y, 88, "#3a2c4c"),
    ring(24, 70, 14, GLASS.slice(2, 5)),
    ring(12, 36, 22, GLASS.slice(0, 2)),
    circle(x, y, 11, "#fff0c8"),
    [-66, -22, 22, 66].map((at) => lancet(x + at)),
  ];
}

const banner = (x, colour) => [
  path(`M${x - 44} -430h88v330l-44-40-44 40Z`, vertical(-430, -100, [mix(colour, "#0d0916", 0.5), colour])),
  stroke([`M${x - 54} -430h108M${x - 35} -420v296M${x + 35} -420v296`], "#c9964a", 3),
  path(`M${x - 22} -260l-4-40 16 16 10-26 10 26 16-16-4 40Z`, "#d9a64f"),
];

/** One pair of pillars with the arch between them, drawn at `away` 1 and scaled. */
function bay(away) {
  const stone = mix("#120e1f", "#6f5674", (1 - 1 / away) ** 2 * 1.3);
  const pillar = (sign) => [
    rect(
      sign * 520,
      -270,
      sign * 110,
      600,
      linear(sign * 520, 0, sign * 630, 0, [mix(stone, "#e8a070", 0.34), [0.3, stone], mix(stone, "#08060f", 0.4)]),
    ),
    stroke(
      [545, 575, 605].map((x) => `M${sign * x} -260V290`),
      "#08060f44",
      4,
    ),
    path([box(sign * 505, -290, sign * 140, 26), box(sign * 505, 286, sign * 140, 46)], mix(stone, "#e8a070", 0.1)),
    away > 1.1 && banner(sign * 450, "#9a2430"),
    path(`M${sign * 440 - 26} 330l20-20v-110l-30-30h72l-30 30v110l20 20Z`, "#0d0916"),
    halo(sign * 440, 140, 230, "#ff9440", 0.4),
    glow(sign * 440, 400, 44, 130, "#ff9440", 0.3),
    flames(sign * 440, 170, 52),
  ];
  const arch = "M-520-270q0-330 520-520q520 190 520 520";
  return placed(800, 540, 1 / away, [
    path(
      `${arch}V330h110V-200q0-200 170-290q170 90 170 290V330H2800V-1800H-2800V330H-970V-200q0-200 170-290q170 90 170 290V330h110Z`,
      stone,
    ),
    stroke(arch, mix(stone, "#e8a070", 0.25), 12),
    pillar(-1),
    pillar(1),
  ]);
}

export function draw() {
  const tiles = times(22 * 16, (index) => {
    const [column, row] = [index % 22, Math.floor(index / 22)];
    return (column + row) % 2
      ? onFloor(project, FLOOR, (column - 11) * 130, (column - 10) * 130, 0.85 + row * 0.2, 1.05 + row * 0.2)
      : "";
  });
  return [
    still(
      wash(radial(800, 470, 900, ["#8a6a84", [0.4, "#382c4e"], "#141024"])),
      [-1, 1].map((sign) => rect(800 + sign * 200, 0, sign * 600, 622, "#161126")),
      roseWindow(800, 380),
      rect(0, 622, 1600, 278, radial(800, 630, 760, ["#a07a80", [0.35, "#40304a"], "#100c1c"])),
      path(tiles, "#0d091655"),
      times(4, (index) =>
        rect(720 - index * 16, 598 + index * 9, 160 + index * 32, 9, mix("#3a2a44", "#7a5c6c", (index % 2) * 0.6)),
      ),
      path("M776 598v-30h6v-50l6 8 12-30 12 30 6-8v50h6v30Z", "#1c1226"),
      path(onFloor(project, FLOOR, -150, 150, 0.85, 3.5), vertical(630, 900, ["#c04a44", "#4a101f"])),
      stroke(
        [-132, 132].map((x) => `M${project(x, FLOOR, 0.85)}L${project(x, FLOOR, 3.5)}`),
        "#d9a64f99",
        2.5,
      ),
      [3.3, 2.5, 1.85, 1.32, 0.9].map(bay),
      times(22, () => glow(random(660, 940), random(660, 780), random(20, 50), random(4, 9), pick(GLASS), 0.3)),
      vignette("#07050e", 0.65),
    ),
    pulse(
      [480, 380, 640, 460],
      8,
      [-1, 0, 1].map((side) => shaft([800 + side * 44, 390, 22], [800 + side * 190, 830, 110], "#ffd9a8", 0.3)),
    ),
    drift([560, 300, 480, 420], 24, [20, 26], specks(70, [570, 310, 460, 400], 1.4, "#ffe8c4")),
    ...[-1, 1].map((sign) =>
      flicker(
        [650 + sign * 489, 560, 300, 300],
        3 + sign * 0.5,
        halo(800 + sign * 489, 700, 140, "#ff9440", 0.4),
        flames(800 + sign * 489, 729, 74),
      ),
    ),
  ];
}
