import { traveller, windows } from "../buildings.mjs";
import {
  drift,
  path,
  polygon,
  random,
  rect,
  reseed,
  still,
  stillIn,
  stroke,
  times,
  vertical,
  wash,
} from "../canvas.mjs";
import { glow, halo, mist, stars } from "../light.mjs";
import { birds, grass, heightAt, land, mountain, pine, pinewood, ridge, rough } from "../nature.mjs";

export const look = { colour: "#4b5f8f", focus: 0.55 };

function monastery(x, y) {
  const storey = (level) => {
    const [half, top] = [34 - level * 7, y - 30 - level * 28];
    return [
      rect(x - half, top, half * 2, 44, "#1b2444"),
      path(`M${x - half - 16} ${top - 4}q16 0 26-14h${half * 2 - 20}q10 14 26 14l-8 7h${-half * 2 - 16}Z`, "#131a36"),
      windows([x - half, top + 2, half * 2, 20], 6, 0.9),
    ];
  };
  return [halo(x, y - 40, 130, "#ffb066", 0.3), times(3, storey), stroke(`M${x} ${y - 100}v-26`, "#131a36", 2)];
}

export function draw() {
  const snow = (top) => [
    vertical(top, 640, ["#fff0dc", "#f7b9a6", "#a996bd"]),
    vertical(top, 640, ["#5666a3", "#48578f", "#8389b8"]),
  ];
  const crag = rough(
    [
      [1080, 900],
      [1190, 640],
      [1250, 520],
      [1380, 520],
      [1470, 600],
      [1620, 560],
    ],
    0.1,
  );
  const ledge = rough(
    [
      [-20, 610],
      [200, 660],
      [470, 690],
      [540, 780],
      [720, 900],
    ],
    0.09,
  );
  reseed(8);
  return [
    still(
      wash(vertical(0, 600, ["#1b2c5e", "#4c64a3", "#b89cc0", "#ffd2ae"])),
      stars(120, 220),
      glow(120, 480, 800, 360, "#ffd9a0", 0.8),
      [
        [130, 400],
        [420, 360],
        [1250, 330],
        [1540, 370],
      ].map(([x, top]) =>
        mountain(
          x,
          top,
          380,
          640,
          vertical(330, 620, ["#ffdcc8", "#d9b4c4"]),
          vertical(330, 620, ["#8f8fc0", "#c4aac6"]),
        ),
      ),
      mountain(1130, 270, 460, 680, ...snow(200)),
      mountain(860, 130, 600, 700, ...snow(130)),
      mountain(540, 350, 400, 700, ...snow(240)),
      rect(0, 600, 1600, 300, vertical(600, 680, ["#b5a6c800", "#b5a6c8"])),
      mist(640, 150, "#f2d0cc", 0.85),
      pinewood(ridge(700, 70, 5), 170, 30, vertical(610, 760, ["#5a659c", "#9a98c2"])),
      mist(740, 110, "#d9c2d6", 0.7),
      pinewood(ridge(810, 70, 4), 120, 56, vertical(700, 900, ["#323e70", "#565f94"])),
    ),
    drift(
      [-420, 470, 2440, 300],
      50,
      [110, 0],
      mist(600, 90, "#ffe4d6", 0.42),
      birds(6, [420, 490, 200, 50], "#28325c"),
    ),
    stillIn(
      [0, 200, 1600, 700],
      monastery(1315, 520),
      land(crag, vertical(520, 900, ["#1f294d", "#141b38"])),
      polygon(
        [
          ...crag.slice(0, 36),
          ...rough(
            [
              [1280, 524],
              [1262, 650],
              [1290, 740],
              [1210, 900],
            ],
            0.2,
          ),
        ],
        vertical(520, 900, ["#4a4a78", "#1a2242"]),
      ),
      path(
        [1222, 1420, 1450, 1530, 1570].map((x) => pine(x, heightAt(crag, x) + 20, random(70, 130))),
        "#1a2344",
      ),
      land(ledge, "#0d1329"),
      grass(ledge.slice(0, 33), 90, 22, "#0d1329"),
      path([pine(50, 650, 420), pine(165, 680, 290)], "#0d1329"),
      traveller(420, heightAt(ledge, 420) + 4, 0.85, "#0d1329"),
    ),
  ];
}
