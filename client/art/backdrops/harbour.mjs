import { barrel, house, lampPost, tower } from "../buildings.mjs";
import {
  box,
  clipped,
  drift,
  faded,
  mix,
  path,
  placed,
  pulse,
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
import { cloud, glitter, glow, halo, lamp, lens, moon, ripples, stars } from "../light.mjs";
import { heightAt, land, ridge, rough } from "../nature.mjs";

export const look = { colour: "#14233f", focus: 0.62 };

function ship(x, y, size, fill) {
  const mast = ([at, tall]) => [
    stroke(`M${at} -30V${-tall}`, fill, 4),
    [0.42, 0.64, 0.83].map((up) => path(lens(at, -tall * up, 78 * (1.25 - up), 9), fill)),
    stroke(
      [-44, -32, -20, 20, 32, 44].map((foot) => `M${at + foot} -34L${at} ${-tall * 0.66}`),
      fill,
      0.9,
    ),
    path(`M${at} ${-tall}q18 1 36 9q-20-1-36 3Z`, fill),
  ];
  return placed(x, y, size, [
    path("M-190-52q50 18 120 20h150l8-20h50l4-18h48q2 40-22 70h-310q-26-20-48-52Z", fill),
    stroke("M-180-48l-84-34", fill, 4),
    stroke(
      "M-262-82L-100-290L10-340L115-260L188-70M-225-66L-100-235M-190-52L-100-180M-100-190L10-280M10-215L115-215",
      fill,
      1,
    ),
    [
      [-100, 300],
      [10, 350],
      [115, 270],
    ].map(mast),
    path(
      [146, 159, 172].map((at) => box(at, -56, 7, 11)),
      "#ffc56b",
    ),
    lamp(192, -82, 3),
    lamp(-120, -48, 2),
  ]);
}

function town() {
  const hill = rough(
    [
      [-20, 290],
      [150, 310],
      [380, 430],
      [640, 545],
      [760, 562],
    ],
    0.06,
  );
  const terrace = (row) =>
    times(20 - row * 2, (index) => {
      const x = index * 35 - 20 + random(-8, 8);
      return house(
        x,
        Math.min(552, heightAt(hill, x) + 28 + row * 52),
        random(28, 46),
        random(24, 48),
        mix("#1d3354", "#0d182e", row / 4 + random(-0.1, 0.1)),
      );
    });
  return [
    land(hill, "#1c3253", 565),
    tower(214, 380, 17, 130, 85, "#101d38"),
    lamp(214, 272, 4),
    clipped(box(0, 0, 1600, 566), times(5, terrace)),
    rect(0, 556, 770, 12, "#0a1326"),
    times(9, (index) => lamp(70 + index * 82, 546, 1.8)),
  ];
}

export function draw() {
  const shore = reused(town());
  return [
    still(
      wash(vertical(0, 565, ["#070d22", "#12244a", "#27507a", "#6b8fa3"])),
      stars(420, 430),
      moon(1090, 215, 62, "#f6f0d8", "#7fb0d6"),
      land(ridge(556, 62, 7), "#3f6688", 570),
      rect(0, 562, 1600, 338, vertical(562, 900, ["#4a7490", [0.2, "#1d3e5e"], "#060d1e"])),
      faded(0.4, reflected(565, shore)),
      glow(280, 500, 520, 230, "#ff9a4d", 0.28),
      shore,
      land(
        rough(
          [
            [1290, 574],
            [1380, 535],
            [1470, 512],
            [1620, 525],
          ],
          0.15,
        ),
        "#122440",
        576,
      ),
      path("M1446 520l9-128h-7v-6h8v-24l14-14 14 14v24h8v6h-7l9 128Z", "#16294a"),
      lamp(1470, 374, 7, "#ffe0a0"),
      glow(1090, 650, 220, 240, "#a9d0e6", 0.3),
      ripples(570, 900, "#0a173080", 260),
      ripples(570, 860, "#7fb0d626", 160),
      glitter(1090, 566, 880, 110, "#f6f0d8", 200),
      times(9, (index) => glitter(70 + index * 82, 570, 700, 12, "#ffb757", 27)),
      glitter(1470, 580, 760, 20, "#ffe0a0", 40),
      ship(770, 578, 0.3, "#1c3856"),
    ),
    drift(
      [480, 70, 1120, 330],
      70,
      [-70, 0],
      cloud(1180, 268, 560, "#2c4c78", "#c9dcec"),
      cloud(800, 150, 440, "#182e57", "#5d86b0"),
    ),
    drift(
      [660, 250, 580, 500],
      5,
      [0, 4],
      glow(975, 680, 260, 46, "#050b1a", 0.9),
      ship(970, 668, 1.1, "#091226"),
      glitter(1180, 674, 745, 14, "#ffb757", 24),
    ),
    stillIn(
      [0, 230, 760, 670],
      path(["M0 770h520l60 22v16H0Z", [60, 220, 380, 540].map((x) => box(x, 726, 22, 174))], "#050914"),
      stroke("M71 742q80 44 160 0q80 44 160 0q80 44 160 0", "#050914", 4),
      barrel(130, 772, 0.8, "#070c19", "#3a2c26"),
      glow(300, 776, 220, 14, "#ffb757", 0.5),
      lampPost(300, 772, 1.15, "#050914"),
    ),
    pulse([1100, 314, 500, 120], 5, glow(1400, 374, 300, 22, "#ffe9b8", 0.6), halo(1470, 374, 60, "#ffe9b8", 0.8)),
  ];
}
