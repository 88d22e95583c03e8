import { barrel, bottle, candle, masonry, onFloor, perspective, roundArch } from "../buildings.mjs";
import {
  box,
  centred,
  clipped,
  ellipse,
  flicker,
  path,
  pick,
  placed,
  radial,
  random,
  rect,
  still,
  stroke,
  sway,
  times,
  vertical,
  wash,
} from "../canvas.mjs";
import { flames, glow, halo, lamp, vignette } from "../light.mjs";
import { pine, vine } from "../nature.mjs";

export const look = { colour: "#2e1a12", focus: 0.5 };
const project = perspective(800, 430);
const [OAK, DARK] = ["#2a160e", "#130906"];

const hearth = () => [
  path("M640 660V400l44-30 20-270h192l20 270 44 30v260Z", radial(800, 600, 460, ["#b06e3c", "#5f3c28", "#33211a"])),
  clipped(
    "M640 660V400l44-30 20-270h192l20 270 44 30v260Z",
    masonry([620, 100, 360, 560], 22, ["#ffcf941c", "#1a0c0833", "#1a0c0822"]),
  ),
  path(roundArch(800, 660, 108, 200), radial(800, 660, 210, ["#e8701f", "#5a1c0c", "#160806"])),
  stroke(roundArch(800, 660, 116, 208), "#2a160e88", 14),
  rect(618, 400, 364, 24, OAK),
  stroke("M620 424h360", "#e8964a", 2),
  candle(660, 400, 1),
  candle(682, 400, 0.7),
  candle(936, 400, 0.9),
  stroke("M736 216l128 132M864 216L736 348M738 322l26 24M862 322l-26 24", "#c9b094", 4),
  path("M762 240h76v44q0 36-38 54q-38-18-38-54Z", "#7a2420"),
  path("M762 300l38-34 38 34-8 16-30-28-30 28Z", "#d9a04c"),
];

const casement = (x) => [
  halo(x, 370, 200, "#5f8fd0", 0.22),
  path(roundArch(x, 480, 78, 230), vertical(250, 480, ["#16284f", "#4f7cb0"])),
  clipped(roundArch(x, 480, 78, 230), [
    lamp(x + 30, 318, 12, "#b8d6ff"),
    path([pine(x - 44, 490, 130), pine(x + 10, 490, 80), pine(x + 60, 490, 110)], "#14244a"),
    stroke(
      times(16, (index) => `M${x - 250 + index * 30} 250l160 230M${x - 90 + index * 30 - 120} 480l160-230`),
      "#0d122499",
      1.5,
    ),
  ]),
  stroke([roundArch(x, 480, 80, 232), `M${x} 250v230M${x - 94} 484h188`], OAK, 11),
];

const bar = () => [
  rect(1050, 230, 330, 290, "#1f100a"),
  glow(1210, 380, 240, 190, "#e8862f", 0.4),
  [320, 410, 500].map((y) => [
    times(
      13,
      (index) =>
        random() < 0.85 &&
        bottle(1072 + index * 24, y, random(0.8, 1.25), pick(["#3f6a3a", "#8a3c1c", "#b8782c", "#2c4a52", "#5a1f24"])),
    ),
    rect(1044, y, 342, 9, "#4f2c16"),
  ]),
  rect(1020, 560, 600, 150, vertical(560, 710, ["#3d2010", DARK])),
  stroke(
    times(12, (index) => `M${1040 + index * 50} 570v140`),
    "#13090688",
    3,
  ),
  rect(1004, 546, 620, 18, "#7a451f"),
  barrel(1440, 546, 1.1, "#5a3218", DARK),
];

const tankard = (x, y, size) =>
  placed(x, y, size, [
    stroke("M12-26q16 0 14 10t-14 9", "#3a2416", 4),
    path("M-14 0l2-34h24l2 34Z", "#4a2c18"),
    path("M-14-32q0-10 9-7q6-7 11 0q9-2 8 7Z", "#f0d9ac"),
    stroke("M9-4l-1-24", "#ffb75788", 2),
  ]);

const table = (x, y, size) =>
  placed(x, y, size, [
    path("M-130 10l-16 170h20l26-160h200l26 160h20l-16-170Z", DARK),
    ellipse(0, 10, 190, 36, DARK),
    ellipse(0, 0, 190, 34, centred(["#b8702f", "#4a2612"])),
    tankard(-80, 4, 1.3),
    tankard(96, 0, -1.2),
    bottle(40, -6, 1.5, "#24381f"),
    candle(-8, 4, 1.4),
  ]);

function chandelier(x) {
  const candles = [-84, -44, 0, 44, 84].map((at) => candle(x + at, 178 - Math.abs(at) * 0.08, 0.85));
  return sway(
    [x - 180, 0, 360, 250],
    5,
    0.9,
    stroke(`M${x} 0v70l-88 104M${x} 70l88 104`, DARK, 2.5),
    candles,
    stroke(`M${x - 94} 172q94 26 188 0`, DARK, 9),
  );
}

export function draw() {
  return [
    still(
      wash(radial(800, 540, 900, ["#b0703a", [0.4, "#6a3f22"], "#22120c"])),
      times(60, () => glow(random(0, 1600), random(120, 640), random(30, 110), random(20, 60), "#2a160e", 0.16)),
      path(
        [[170, 540, 1010, 1410].map((x) => box(x, 100, 30, 560)), box(0, 190, 1600, 22), box(0, 540, 1600, 18)],
        OAK,
      ),
      stroke("M190 290l90-84M550 290l-90-84M180 290l-90-84M1430 290l90-84", OAK, 18),
      rect(0, 556, 1600, 104, "#2a160ecc"),
      rect(0, 660, 1600, 240, radial(800, 670, 720, ["#b8682c", [0.35, "#552c16"], "#160a06"])),
      stroke(
        times(41, (index) => `M${project((index - 20) * 56, 230, 1)}L${project((index - 20) * 56, 230, 0.48)}`),
        "#13090677",
        2,
      ),
      hearth(),
      casement(370),
      bar(),
      barrel(230, 690, 1.4, "#45260f", DARK),
      barrel(100, 700, 1.5, "#341b0c", DARK),
      rect(0, 0, 1600, 110, "#1a0d08"),
      path(
        times(11, (index) => onFloor(project, -320, (index - 5) * 190 - 16, (index - 5) * 190 + 16, 0.7, 1)),
        "#3a1f10",
      ),
      rect(0, 100, 1600, 30, vertical(100, 130, [DARK, "#3d2010"])),
      times(6, (index) => vine(60 + index * 22, 130, random(50, 100), 16, "#2c2a12")),
      ellipse(800, 760, 230, 40, "#5a1c16cc"),
      stroke("M596 760a204 31 0 1 1 0 .5", "#d9904c55", 3),
      path("M850 752q-4-34 34-34q26 0 34 16l4-14 8 9 10-7q8 30-12 30ZM852 752q-30 2-34-12q12 8 36 4Z", DARK),
      flames(800, 656, 92),
      stroke("M750 658l96-8M760 646l92 14", "#24100a", 12),
      table(330, 760, 1.15),
      table(1320, 800, 1.3),
      vignette("#0a0403", 0.75),
    ),
    flicker([470, 400, 660, 420], 3, glow(800, 620, 330, 200, "#ff9a3a", 0.36), flames(800, 648, 118)),
    chandelier(520),
    chandelier(1110),
  ];
}
