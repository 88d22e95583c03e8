import { traveller } from "../buildings.mjs";
import {
  alpha,
  circle,
  clipped,
  drift,
  mix,
  path,
  placed,
  random,
  rect,
  still,
  stroke,
  times,
  vertical,
  wash,
} from "../canvas.mjs";
import { cloud, glow, halo, mist, stars, vignette } from "../light.mjs";
import { birds, land, rough } from "../nature.mjs";

export const look = { colour: "#a5523f", focus: 0.6 };

function dune(x, y, width, lit, shade) {
  const crest = `Q${x - width * 0.35} ${y + width * 0.1} ${x} ${y}`;
  const start = `M${x - width} ${y + width * 0.2}`;
  const spine = `c${width * 0.1} ${width * 0.06} ${-width * 0.16} ${width * 0.08} ${-width * 0.04} ${width * 0.14}s${width * 0.2} ${width * 0.1} ${width * 0.1} ${width * 0.22}`;
  const face = `M${x} ${y}${spine}V900H${x + width * 1.5}L${x + width} ${y + width * 0.2}Q${x + width * 0.4} ${y + width * 0.13} ${x} ${y}Z`;
  const lines = times(
    22,
    (index) =>
      `M${x - width * 0.1} ${y + index * width * 0.014}q${width * 0.3} ${width * random(0.03, 0.05)} ${width * 0.7} ${width * 0.16}`,
  );
  return [
    path(
      `${start}${crest}Q${x + width * 0.4} ${y + width * 0.13} ${x + width} ${y + width * 0.2}V900H${x - width}Z`,
      vertical(y, y + width * 0.3, [shade, mix(shade, lit, 0.22)]),
    ),
    path(face, vertical(y, y + width * 0.3, [lit, mix(lit, shade, 0.75)])),
    width > 700 && clipped(face, stroke(lines, alpha(shade, 0.22), 1.6)),
  ];
}

const camel = (x, y, size, fill, ridden) =>
  placed(x, y, size, [
    path("M-32-44q4-12 14-14q10-16 22-2q8 8 16 8q10 0 10-16q0-8 8-8l11 4v4l-10 1q0 26-20 28h-44Z", fill),
    stroke("M-27-44l-6 22-4 22M-22-42l3 20-3 22M10-42l-2 22-4 20M15-42l7 20 2 22M-32-46l-5 16", fill, 3.4),
    ridden && [path("M-15-62l3-22h8l6 22Z", fill), circle(-8, -88, 4.5, fill)],
  ]);

const mesa = (x, top, half, fill) =>
  land(
    rough(
      [
        [x - half * 2.2, 570],
        [x - half * 1.1, (top + 570) / 2 + 14],
        [x - half * 0.9, top],
        [x + half * 0.8, top + 4],
        [x + half * 1.1, (top + 570) / 2 + 18],
        [x + half * 2.3, 570],
      ],
      0.07,
      3,
    ),
    fill,
  );

export function draw() {
  const haze = vertical(330, 570, ["#a4566a", "#e8906a"]);
  return [
    still(
      wash(vertical(0, 560, ["#27244f", "#6d3f6e", "#d1686a", "#ffb870"])),
      stars(110, 200),
      glow(1010, 480, 800, 380, "#ffc878", 0.7),
      halo(1010, 440, 230, "#fff0c0", 0.8),
      circle(1010, 440, 92, vertical(350, 530, ["#fffbe6", "#ffdc94"])),
      [
        [170, 350, 90],
        [350, 410, 22],
        [1420, 420, 70],
        [1545, 380, 18],
      ].map((each) => mesa(...each, haze)),
      path(["M520 560l110-120 110 120Z", "M680 560l66-70 66 70Z"], "#c4706a"),
      path(["M630 440l34 120h76Z", "M746 490l20 70h46Z"], "#f0a070"),
      rect(0, 556, 1600, 344, vertical(556, 680, ["#f5a86c", "#c4655a"])),
      [
        [180, 540],
        [1330, 536],
        [760, 548],
      ].map(([x, y]) => dune(x, y, 420, "#f9b070", "#c06c66")),
      [
        [1500, 570],
        [420, 572],
      ].map(([x, y]) => dune(x, y, 640, "#f29a5a", "#96495a")),
      path("M300 720Q760 570 1000 592T1600 690V900H300Z", vertical(590, 760, ["#d97a50", "#6e3450"])),
      stroke("M560 645Q820 576 1000 592T1400 646", "#ffd08a88", 1.5),
      [
        [858, 595],
        [918, 592],
        [978, 592],
        [1040, 598],
      ].map(([x, y], index) => [
        camel(x, y, 0.62, "#3d1f38", index !== 1),
        path(`M${x - 22} ${y}h38l${(x - 1030) * 0.5} 60h-30Z`, vertical(590, 655, ["#4a244066", "#4a244000"])),
      ]),
      traveller(1092, 604, 0.4, "#3d1f38"),
      dune(1380, 690, 900, "#c9663f", "#4c2644"),
      dune(150, 670, 980, "#b8583c", "#2f1a36"),
      vignette("#1c0f28", 0.55),
    ),
    drift(
      [0, 120, 1600, 300],
      80,
      [60, 0],
      cloud(420, 210, 620, "#7f4672", "#f5987a"),
      cloud(1200, 300, 560, "#c9666e", "#ffd39a"),
      cloud(900, 372, 320, "#ee9272", "#fff0c0"),
      birds(4, [620, 250, 160, 70], "#3d1f38"),
    ),
    drift([-300, 580, 2200, 180], 18, [120, 0], mist(670, 70, "#ffc088", 0.16)),
  ];
}
