import {
  box,
  clipped,
  drift,
  ellipse,
  faded,
  flicker,
  path,
  pick,
  placed,
  pulse,
  radial,
  random,
  rect,
  reflected,
  reused,
  still,
  stillIn,
  stroke,
  times,
  vertical,
  wash,
} from "../canvas.mjs";
import { flames, glow, mist, ripples, sparks, specks, stars, vignette } from "../light.mjs";
import { grass, land, mountain, pine, pinewood, ridge, rock, rough } from "../nature.mjs";

export const look = { colour: "#1b1b40", focus: 0.55 };

const milkyWay = () =>
  placed(
    760,
    230,
    1,
    [
      glow(0, 0, 1000, 210, "#6f62c4", 0.5),
      times(26, () =>
        glow(
          random(-700, 700),
          random(-40, 40),
          random(80, 220),
          random(24, 60),
          pick(["#b79ae6", "#e6b4d2", "#7fa0f0"]),
          0.2,
        ),
      ),
      times(18, () => glow(random(-600, 700), random(-10, 22), random(50, 130), random(8, 20), "#14143a", 0.55)),
      specks(700, [-850, -80, 1700, 160], 0.9, "#f1e8ff"),
    ],
    24,
  );

const tent = () => [
  path("M560 738l-190-22q74-50 112-128l168-14Z", "#5a2f28"),
  path("M545 740q70-70 105-166q34 92 100 156Z", vertical(574, 740, ["#a8572f", "#f0a04e"])),
  path("M606 738q34-60 44-140q10 76 44 136Z", "#2a1418"),
  stroke("M650 574l-5-20M650 574l8-19M482 588L330 724M650 576l140 158", "#3d2424", 2),
];

export function draw() {
  const bank = rough(
    [
      [-20, 650],
      [400, 690],
      [900, 684],
      [1300, 690],
      [1620, 640],
    ],
    0.03,
  );
  const far = reused([
    [
      [250, 370, 380],
      [1330, 350, 420],
      [640, 430, 300],
      [1020, 410, 330],
    ].map(([x, top, width]) =>
      mountain(
        x,
        top,
        width,
        590,
        vertical(340, 590, ["#7a72ac", "#474278"]),
        vertical(340, 590, ["#35356a", "#403c72"]),
      ),
    ),
    clipped(box(0, 0, 1600, 592), pinewood(ridge(588, 16, 6), 190, 30, "#22234c")),
  ]);
  return [
    still(
      wash(vertical(0, 590, ["#090a24", "#191b4c", "#3d3778", "#c9809a"])),
      milkyWay(),
      stars(520, 480),
      far,
      rect(0, 590, 1600, 310, vertical(590, 700, ["#8a6494", "#2d2c62"])),
      faded(0.45, reflected(590, far)),
      ripples(594, 700, "#d6a0bc33", 90),
      mist(596, 36, "#b58ab8", 0.25),
      land(bank, radial(880, 750, 640, ["#8a4526", [0.25, "#42232a"], [0.6, "#151226"], "#090a1a"])),
      grass(bank, 320, 26, "#14112a"),
      path(
        [
          [250, 400],
          [330, 270],
          [1300, 300],
          [1390, 430],
        ].map(([x, tall]) => pine(x, 700, tall)),
        "#10112b",
      ),
      path(
        [
          [20, 780],
          [150, 600],
          [1490, 640],
          [1600, 800],
        ].map(([x, tall]) => pine(x, 790, tall)),
        "#070816",
      ),
      tent(),
      path("M1010 748l150-22q14 16 4 34l-146 18Z", "#21141a"),
      ellipse(1014, 763, 11, 15, "#c97a3e"),
      stroke("M815 762L884 590M948 762L874 590M879 604v34", "#24141a", 4),
      times(9, (index) => rock(812 + index * 17, 768 + Math.sin(index * 0.39) * 12, 13, 16, "#24151b")),
      grass(
        [
          [0, 900],
          [1600, 900],
        ],
        260,
        80,
        "#060714",
      ),
      vignette("#04040f", 0.5),
    ),
    flicker([560, 470, 640, 400], 3, glow(880, 700, 320, 170, "#ff8f3a", 0.42), flames(880, 756, 88)),
    stillIn(
      [800, 620, 160, 160],
      flames(880, 758, 62),
      path("M858 640h42q8 32-21 32t-21-32", "#1c1016"),
      stroke("M842 764l70-12M850 750l68 16", "#2a1414", 9),
    ),
    drift([820, 440, 130, 220], 4, [8, -26], sparks(14, [835, 455, 100, 190], 1.7, "#ffb757")),
    pulse([200, 20, 1200, 300], 4, sparks(14, [220, 40, 1160, 260], 1.9, "#dfe6ff")),
  ];
}
