import { masonry, pierced, pointedArch } from "../buildings.mjs";
import {
  circle,
  clipped,
  dot,
  drift,
  outline,
  polygon,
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
import { cloud, glow, halo, mist, shaft, sparks, vignette } from "../light.mjs";
import { birds, foliage, grass, land, ridge, rock, rough, tree, vine } from "../nature.mjs";

export const look = { colour: "#5c4658", focus: 0.52 };

function abbey(fill) {
  const top = rough(
    [
      [560, 700],
      [566, 400],
      [640, 370],
      [690, 220],
      [830, 76],
      [900, 150],
      [930, 250],
      [1010, 280],
      [1040, 400],
      [1100, 430],
      [1110, 700],
    ],
    0.13,
    3,
  );
  const openings = [
    pointedArch(830, 690, 104, 470),
    pointedArch(636, 620, 26, 170),
    pointedArch(1022, 620, 26, 170),
    dot(826, 166, 24),
  ];
  const petals = times(6, (index) => dot(830 + Math.cos(index * 1.047) * 30, 326 + Math.sin(index * 1.047) * 30, 17));
  const wall = [outline(top), ...openings];
  return [
    stroke([pointedArch(778, 700, 52, 330), "M934 452q0-54-52-83q-30 16-42 44", dot(830, 326, 52)], fill, 9),
    stroke(petals, fill, 4),
    pierced(wall[0], openings, fill),
    clipped(wall[0], [
      masonry([560, 100, 150, 600], 15, ["#f5b98a14", "#1a122422"]),
      masonry([950, 250, 160, 450], 15, ["#f5b98a14", "#1a122422"]),
    ]),
    stroke(openings.slice(0, 3), "#ffcf9466", 2.5),
    stroke(pointedArch(830, 690, 122, 494), "#1a122444", 5),
    [
      [690, 240],
      [640, 380],
      [590, 410],
      [960, 280],
      [1040, 410],
      [1085, 440],
    ].map(([x, y]) => [
      foliage(x, y, 36, 20, 9, "#2c3034"),
      times(3, () => vine(x + random(-26, 26), y, random(40, 170), 9, "#2c3034")),
    ]),
  ];
}

function column(x, y, half, height, fill) {
  const top = rough(
    [
      [x - half, y - height],
      [x + half, y - height + random(-1, 1.4) * half],
    ],
    0.35,
    3,
  );
  return [
    polygon([[x - half, y], ...top, [x + half, y]], fill),
    rect(x - half * 1.35, y - half * 0.7, half * 2.7, half * 2, fill),
    stroke(
      [-0.55, 0, 0.55].map((part) => `M${x + part * half} ${y - half}V${y - height + half * 1.6}`),
      "#f5b98a1c",
      half / 7,
    ),
  ];
}

export function draw() {
  const [mound, near] = [
    rough(
      [
        [-20, 720],
        [400, 690],
        [830, 668],
        [1250, 690],
        [1620, 730],
      ],
      0.03,
    ),
    ridge(860, 50, 4, 0.06),
  ];
  const arcade = (left, count) =>
    pierced(
      outline(
        rough(
          [
            [left - 40, 730],
            [left - 16, 590],
            [left - 8, 490],
            [left + 70, 440],
            [left + 130, 480],
            [left + 220, 456],
            [left + count * 100 + 10, 500],
            [left + count * 100 + 40, 730],
          ],
          0.1,
          3,
        ),
      ),
      times(count, (index) => pointedArch(left + 50 + index * 100, 690, 33, 170)),
      vertical(450, 700, ["#6e5068", "#a8747a"]),
    );
  return [
    still(
      wash(vertical(0, 640, ["#2a2c50", "#6a5478", "#d98c80", "#ffd596"])),
      glow(830, 520, 760, 420, "#ffd08a", 0.8),
      cloud(330, 190, 640, "#5f4c74", "#f0a088"),
      cloud(1290, 150, 560, "#54466e", "#e0948a"),
      cloud(1220, 340, 520, "#b87880", "#ffd9a0"),
      halo(850, 530, 170, "#fff6d6", 0.95),
      circle(850, 530, 46, "#fffbe8"),
      land(ridge(610, 110, 5, 0.08), vertical(500, 660, ["#b07f88", "#eeb08e"])),
      arcade(260, 3),
      arcade(1090, 3),
      mist(670, 100, "#f5bf98", 0.45),
      abbey(vertical(80, 700, ["#3a2f4a", "#4a3548", "#553c4a"])),
      land(mound, radial(830, 680, 700, ["#8a6a4a", [0.35, "#443c3c"], "#1f1d2c"])),
      shaft([830, 670, 100], [760, 900, 330], "#ffd08a", 0.8),
      grass(mound, 420, 24, "#38323a"),
      times(14, () => rock(random(380, 1300), random(700, 770), random(12, 38), random(12, 26), "#2c2634")),
      column(450, 740, 22, 190, "#2c2438"),
      column(1230, 745, 24, 120, "#2c2438"),
      column(130, 850, 52, 600, "#161222"),
      times(6, () => vine(random(80, 180), 290, random(120, 400), 16, "#1d2024")),
      tree(1500, 860, 200, 44, "#161222", { lean: -0.12, depth: 8 }).wood,
      land(near, "#100d1a"),
      grass(near, 340, 70, "#100d1a"),
      vignette("#100c1e", 0.55),
    ),
    drift([980, 130, 300, 170], 30, [70, -20], birds(11, [990, 140, 260, 140], "#241d34")),
    drift([-400, 640, 2400, 160], 40, [100, 0], mist(720, 70, "#f0b89c", 0.17)),
    pulse(
      [640, 380, 400, 400],
      7,
      halo(845, 560, 180, "#ffe2a8", 0.4),
      sparks(16, [660, 480, 360, 280], 1.6, "#ffe2a8"),
    ),
  ];
}
