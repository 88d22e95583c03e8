import { lantern, roundArch, tower } from "../buildings.mjs";
import { box, drift, flicker, path, still, stillIn, stroke, times, vertical, wash } from "../canvas.mjs";
import { cloud, halo, mist, moon, stars } from "../light.mjs";
import { birds, grass, land, pinewood, ridge, rock, rough, tree } from "../nature.mjs";

export const look = { colour: "#1c2a38", focus: 0.5 };
const WALL = "#111a28";

function casement(x, y, lit) {
  return [
    lit && halo(x, y - 18, 60, "#ffab4d", 0.3),
    path(roundArch(x, y, 10, 40), lit ? "#ffc56b" : "#27394c"),
    stroke(`M${x} ${y}v-40M${x - 10} ${y - 22}h20`, WALL, 2),
  ];
}

const mansion = () => [
  path("M560 610V450l30-56h420l30 56v160Z", WALL),
  [620, 980].map((x) => [
    path(`M${x - 70} 610V440h-8l78-104 78 104h-8v170Z`, "#141f2f"),
    stroke(`M${x - 78} 440l78-104v-26`, "#5f7f8f", 1.5),
    casement(x, 420, false),
  ]),
  tower(800, 610, 46, 290, 130, "#162233"),
  tower(520, 610, 30, 170, 100, WALL),
  tower(1076, 610, 26, 130, 84, WALL),
  path(
    [690, 712, 884, 906].map((x) => [box(x, 346, 13, 52), box(x - 2, 346, 17, 5)]),
    WALL,
  ),
  stroke(["M800 192v-34M790 170h22", times(16, (index) => `M${680 + index * 16} 394v-10`)], WALL, 2),
  stroke("M550 516h500M754 440h92", "#2a3c4e", 2),
  [502, 578].map((y) =>
    [520, 590, 650, 720, 880, 950, 1010].map((x, index) =>
      casement(x, y, y > 550 ? [1, 2, 4].includes(index) : index === 5),
    ),
  ),
  casement(800, 490, false),
  path(roundArch(800, 610, 20, 68), "#e89a48"),
  path(roundArch(803, 610, 17, 66), "#1a1416"),
];

function railings(sign) {
  const bars = times(26, (index) => {
    const [x, top] = [800 + sign * (370 + index * 19), 660];
    return `M${x - 2} 900V${top}l-4-2 6-18 6 18-4 2V900Z`;
  });
  const gate = times(8, (index) => `M${800 + sign * (290 - index * 14)} 900V${640 - Math.sin(index / 4.5) * 50}`);
  const post = 800 + sign * 330;
  return [
    path(bars, "#060a12"),
    stroke(
      [
        `M${post} 690h${sign * 500}M${post} 840h${sign * 500}M${post} 690l${-sign * 138} -26M${post} 840l${-sign * 138} -10`,
        gate,
      ],
      "#060a12",
      4,
    ),
    path(`M${post - 32} 900V610h-9v-14l26-16h30l26 16v14h-9v290Z`, "#080d17"),
    lantern(post, 556, 1.05, "#060a12"),
  ];
}

export function draw() {
  const lawn = rough(
    [
      [-20, 680],
      [420, 618],
      [800, 602],
      [1180, 618],
      [1620, 690],
    ],
    0.02,
  );
  return [
    still(
      wash(vertical(0, 640, ["#0a111f", "#1b3042", "#48696f", "#7f9a90"])),
      stars(160, 320),
      moon(930, 250, 128, "#e6edd6", "#86aeb0"),
      cloud(1120, 310, 640, "#2f4c5a", "#c4d8c8"),
      cloud(480, 170, 660, "#172a3c", "#5f8590"),
      pinewood(ridge(620, 70, 5), 130, 74, vertical(480, 680, ["#2f4c58", "#587878"])),
      mist(610, 90, "#9db8ac", 0.3),
      mansion(),
      land(lawn, vertical(600, 900, ["#1f3340", "#0a121c"])),
      path(
        "M782 604h36q-40 40 30 100t150 196H610q130-120 140-190t32-106Z",
        vertical(604, 900, ["#6b7468", [0.3, "#3a5058"], "#16232e"]),
      ),
      [
        [690, 650, 80],
        [905, 650, 80],
        [640, 710, 120],
        [975, 710, 120],
      ].map(([x, y, tall]) =>
        path(
          `M${x} ${y}c${-tall * 0.4} 0 ${-tall * 0.1} ${-tall * 0.7} 0 ${-tall}c${tall * 0.1} ${tall * 0.3} ${tall * 0.4} ${tall} 0 ${tall}`,
          "#0d1822",
        ),
      ),
      tree(170, 790, 190, 50, "#080e18", { lean: 0.14, depth: 8, spread: 0.7 }).wood,
      tree(1470, 790, 170, 44, "#080e18", { lean: -0.1, depth: 8, spread: 0.7 }).wood,
      [170, 1470].map((x) => rock(x, 830, 150, 62, "#080e18")),
      birds(7, [600, 160, 300, 110], "#0a111f"),
    ),
    drift([-420, 590, 2440, 240], 40, [120, 0], mist(690, 100, "#9db8b4", 0.24)),
    stillIn(
      [0, 340, 1600, 560],
      railings(-1),
      railings(1),
      grass(
        [
          [0, 900],
          [1600, 900],
        ],
        260,
        50,
        "#060a12",
      ),
    ),
    flicker([730, 300, 140, 140], 6, casement(800, 390, true)),
  ];
}
