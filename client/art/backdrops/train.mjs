import { masonry, pierced, roundArch } from "../buildings.mjs";
import {
  alpha,
  box,
  dot,
  drift,
  ellipse,
  faded,
  linear,
  path,
  placed,
  random,
  rect,
  reused,
  scroll,
  still,
  stillIn,
  stroke,
  times,
  vertical,
  wash,
} from "../canvas.mjs";
import { glow, lamp, mist, specks, stars } from "../light.mjs";
import { land, mountain, pine, pinewood, ridge, rough } from "../nature.mjs";

export const look = { colour: "#0f2238", focus: 0.55 };
const IRON = "#08101f";

/** A curtain of light: thin upright rays along a wave. */
function aurora(y, swing, phase, colour, fringe) {
  const fill = vertical(-100, 6, [
    alpha(fringe, 0),
    [0.45, alpha(fringe, 0.08)],
    [0.88, alpha(colour, 0.26)],
    alpha(colour, 0),
  ]);
  const ray = reused(ellipse(0, -47, 6, 53, fill));
  return times(230, (index) => {
    const along = index / 229;
    const x = along * 1700 - 50 + Math.sin(along * 15 + phase) * 70;
    const strength = Math.sin(along * 3.14) ** 0.6;
    return faded(
      strength * random(0.5, 1),
      placed(
        x,
        y + Math.sin(along * 6 + phase) * swing - along * 70,
        2.1 + Math.sin(along * 21) * 0.4 + random(-0.25, 0.25),
        ray,
      ),
    );
  });
}

const carriage = (x) => [
  path(`M${x} 560v-40q2-10 14-10h112q12 0 14 10v40ZM${x + 138} 550h12v4h-12Z`, IRON),
  stroke(`M${x + 8} 510h124`, "#b8dce6", 2.5),
  glow(x + 70, 534, 110, 44, "#ffab4d", 0.3),
  path(
    times(7, (index) => box(x + 11 + index * 17.5, 523, 12, 16)),
    "#ffcb78",
  ),
  path(
    [20, 38, 102, 120].map((at) => dot(x + at, 563, 7)),
    IRON,
  ),
];

const engine = (x) => [
  path(`M${x} 560v-34h44v30h6v-50h-4v-6h46v6h-4v14h22q8-18 16 0h30l-4-26h20l-4 26h10q12 16 2 34l20 16h-30v-10Z`, IRON),
  path([dot(x + 12, 563, 7), dot(x + 32, 563, 7), [74, 104, 134].map((at) => dot(x + at, 556, 14))], IRON),
  rect(x + 60, 512, 18, 15, "#ff9a4d"),
  [46, 30, 16].map((half) =>
    path(`M${x + 184} 528l420 ${-half}v${half * 2}Z`, linear(x + 184, 0, x + 600, 0, ["#ffe9b866", "#ffe9b800"])),
  ),
  lamp(x + 184, 528, 4.5, "#ffe0a0"),
];

export function draw() {
  const snow = [vertical(300, 700, ["#a8dcdc", "#3f6f8c"]), vertical(300, 700, ["#24426a", "#2c5074"])];
  const arches = times(12, (index) => roundArch(30 + index * 140, 900, 54, 296));
  return [
    still(
      wash(vertical(0, 620, ["#040a1e", "#0a2140", "#17506a", "#3f8c8c"])),
      stars(520, 480),
      glow(800, 260, 900, 240, "#2fd6a0", 0.22),
      aurora(330, 56, 1, "#5cf5b0", "#8a6af0"),
    ),
    drift([-160, -60, 1920, 380], 24, [60, 0], aurora(230, 46, 3.6, "#4fe6d0", "#d06ae0")),
    stillIn(
      [0, 220, 1600, 680],
      [
        [620, 400, 400],
        [1130, 370, 440],
        [210, 320, 480],
        [1500, 330, 420],
      ].map(([x, top, width]) => mountain(x, top, width, 720, ...snow)),
      rect(0, 600, 1600, 300, vertical(600, 900, ["#4f8c9c00", [0.3, "#4f8c9c"], "#16304c"])),
      mist(690, 110, "#7fc0c4", 0.5),
      pinewood(ridge(790, 40, 5), 130, 50, vertical(700, 900, ["#1f425e", "#2c5670"])),
      pierced(box(0, 570, 1600, 330), arches, vertical(570, 900, ["#101e36", "#172e48"])),
      times(12, (index) => masonry([86 + index * 140, 600, 14, 290], 8, ["#8fc8dc18"])),
      stroke("M0 572H1600", "#a8d6e0", 3),
      stroke("M0 588H1600", "#08101f88", 3),
      times(5, (index) => carriage(140 + index * 148)),
      engine(880),
      land(
        rough(
          [
            [-20, 730],
            [240, 800],
            [560, 900],
          ],
          0.05,
        ),
        vertical(730, 900, ["#4a7c98", "#142842"]),
      ),
      land(
        rough(
          [
            [1060, 900],
            [1380, 810],
            [1620, 750],
          ],
          0.05,
        ),
        vertical(750, 900, ["#4a7c98", "#142842"]),
      ),
      path(
        [
          [30, 800, 470],
          [150, 840, 300],
          [1440, 850, 280],
          [1560, 820, 450],
        ].map((each) => pine(...each)),
        "#050c1a",
      ),
    ),
    drift(
      [380, 320, 720, 200],
      6,
      [-14, -4],
      times(30, (index) =>
        glow(
          1030 - index * 19,
          486 - index ** 0.6 * 11 + random(-7, 7),
          20 + index * 2.6,
          14 + index * 1.3,
          "#d6ecf0",
          0.6 - index * 0.017,
        ),
      ),
    ),
    scroll([0, 0, 1600, 900], 14, [-150, 450], specks(150, [-400, 0, 2400, 450], 2.1, "#e8f6ff")),
  ];
}
