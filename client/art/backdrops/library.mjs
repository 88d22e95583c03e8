import { candle, house, lantern, onFloor, onWall, perspective, roundArch, tower } from "../buildings.mjs";
import {
  clipped,
  drift,
  flicker,
  mix,
  path,
  pick,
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
import { cloud, glow, halo, moon, shaft, specks, vignette } from "../light.mjs";

export const look = { colour: "#1d1a24", focus: 0.5 };
const project = perspective(800, 480);
const [FLOOR, WOOD] = [380, "#1f120e"];
const BINDINGS = ["#8a2f28", "#2c5248", "#b07c3c", "#35426a", "#6a3a24", "#c9a870", "#55263c"];

function bookcase(sign, near, far) {
  const across = sign * 640;
  const shade = (colour) => mix(colour, "#1c2438", Math.min(0.75, (near - 0.7) * 0.4));
  const shelf = (row) => {
    const level = FLOOR - 70 - row * 104;
    const spines = BINDINGS.map(() => []);
    const gilt = [];
    for (let at = near + 0.02; at < far - 0.02; ) {
      const [thick, tall] = [random(0.011, 0.022) * near, random(58, 88)];
      if (random() < 0.93) pick(spines).push(onWall(project, across, level - tall, level, at, at + thick * 0.86));
      if (near < 1.3 && random() < 0.5)
        gilt.push(onWall(project, across, level - tall + 12, level - tall + 15, at, at + thick * 0.86));
      at += thick;
    }
    return [
      spines.map((each, index) => path(each, shade(BINDINGS[index]))),
      path(gilt, "#e8c07088"),
      path(onWall(project, across, level, level + 12, near, far), shade("#5a3620")),
    ];
  };
  return [
    path(onWall(project, across, -900, FLOOR, near, far), shade("#140b09")),
    times(Math.min(12, 4 + near * 5), shelf),
    path(onWall(project, sign * 628, -900, FLOOR, near - 0.025, near + 0.025), shade("#3d2416")),
  ];
}

function gallery(sign) {
  const posts = times(
    44,
    (index) => `M${project(sign * 520, -230, 0.62 + index * 0.04)}L${project(sign * 520, -320, 0.62 + index * 0.04)}`,
  );
  return [
    path(onFloor(project, -215, sign * 520, sign * 640, 0.6, 2.4), WOOD),
    stroke(posts, WOOD, 3),
    path(
      [onWall(project, sign * 520, -238, -214, 0.6, 2.4), onWall(project, sign * 520, -330, -318, 0.6, 2.4)],
      "#45291a",
    ),
  ];
}

function tallWindow() {
  const opening = roundArch(800, 590, 170, 470);
  const spokes = [0.52, 1.05, 2.09, 2.62].map(
    (angle) =>
      `M${800 + Math.cos(angle) * 57} ${290 - Math.sin(angle) * 57}L${800 + Math.cos(angle) * 170} ${290 - Math.sin(angle) * 170}`,
  );
  return [
    halo(800, 350, 480, "#5f94c8", 0.4),
    clipped(opening, [
      wash(vertical(120, 590, ["#14264f", "#35629a", "#8fb8d0"])),
      specks(110, [630, 120, 340, 320], 1.2, "#ffffff"),
      moon(858, 250, 36, "#f4f4e0", "#9cc4e8"),
      cloud(760, 330, 320, "#3f6aa0", "#c4dcec"),
      tower(700, 590, 16, 90, 70, "#27466f"),
      times(9, (index) => house(630 + index * 40, 590, 40, random(16, 50), "#223d64", 0.3)),
    ]),
    stroke(
      ["M743 590V290a57 57 0 0 1 114 0v300M800 233V120", times(4, (index) => `M630 ${290 + index * 75}h340`), spokes],
      "#141626",
      5,
    ),
    stroke(opening, "#171420", 16),
  ];
}

const desk = () => [
  glow(800, 850, 340, 40, "#05030a", 0.9),
  path("M580 730h440v24h-22v120h-20V770H622v104h-20V754h-22Z", "#170c09"),
  path("M630 690h340l50 40H580Z", radial(720, 700, 300, ["#d9964a", "#4f2c18"])),
  path("M742 716l14-22q26-8 46 2q22-10 48-2l16 22q-34-6-64 2q-30-8-60-2Z", "#f2dcae"),
  stroke("M802 697v19M762 701h30M758 707h34M812 701h32M812 707h36", "#7a5a3a99", 1),
  times(5, (index) => [
    rect(896 + random(-6, 6), 700 - index * 12, 66, 11, BINDINGS[index]),
    rect(902, 703 - index * 12, 48, 4, "#e0c898"),
  ]),
  path("M672 712l14-8v-44h4v44l14 8Z", "#8a5c24"),
  stroke("M660 650q28 34 56 0", "#8a5c24", 3),
  [660, 688, 716].map((x) => candle(x, x === 688 ? 660 : 652, x === 688 ? 1.3 : 0.8)),
];

export function draw() {
  const depths = [2.4, 1.95, 1.55, 1.22, 0.96, 0.74];
  return [
    still(
      wash("#161826"),
      tallWindow(),
      rect(0, 638, 1600, 262, vertical(638, 900, ["#38405a", "#2a1c1c", "#120a0a"])),
      stroke(
        times(25, (index) => `M${project((index - 12) * 56, FLOOR, 2.4)}L${project((index - 12) * 56, FLOOR, 0.8)}`),
        "#0a060866",
        1.5,
      ),
      [-1, 1].map((sign) => [
        depths.slice(1).map((near, index) => bookcase(sign, near, depths[index])),
        gallery(sign),
        [1.95, 1.22].map((away) => [
          halo(...project(sign * 570, -60, away), 420 / away, "#ff9f45", 0.3),
          stroke(`M${project(sign * 570, -215, away)}L${project(sign * 570, -90, away)}`, WOOD, 2),
          lantern(...project(sign * 570, -60, away), 1.2 / away, WOOD),
        ]),
      ]),
      stroke(
        [
          [1.42, 1.56].map((away) => `M${project(500, FLOOR, away)}L${project(610, -210, away)}`),
          times(
            10,
            (index) =>
              `M${project(505 + index * 10.5, 350 - index * 57, 1.42)}L${project(505 + index * 10.5, 350 - index * 57, 1.56)}`,
          ),
        ],
        "#7a4c28",
        5,
      ),
      desk(),
      vignette("#07050a", 0.8),
    ),
    pulse([460, 250, 560, 620], 10, shaft([830, 260, 120], [720, 860, 250], "#a8cff0", 0.24)),
    drift([560, 260, 480, 420], 26, [-24, 30], specks(80, [570, 270, 460, 400], 1.4, "#e0ecff")),
    flicker([508, 460, 360, 340], 4, halo(688, 630, 170, "#ffab4d", 0.4)),
  ];
}
