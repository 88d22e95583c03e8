import { barrel, lantern, pierced, roundArch, tower, traveller } from "../buildings.mjs";
import {
  box,
  circle,
  clipped,
  drift,
  ellipse,
  faded,
  path,
  pulse,
  random,
  rect,
  reflected,
  reused,
  still,
  stroke,
  times,
  vertical,
  wash,
} from "../canvas.mjs";
import { cloud, glitter, glow, halo, mist, ripples, sparks, stars, vignette } from "../light.mjs";
import { foliage, grass, land, ridge, rough, tree, vine } from "../nature.mjs";

export const look = { colour: "#2a5560", focus: 0.5 };

const barge = (fill) => [
  path("M610 628q30 22 90 22h220q40-4 56-30q0 40-30 58H660q-40-16-50-50Z", fill),
  path("M820 652v-46q56-20 112 0v46Z", fill),
  path(
    [838, 868, 898].map((x) => roundArch(x + 7, 638, 7, 22)),
    "#ffc56b",
  ),
  halo(876, 628, 110, "#ffb757", 0.25),
  path("M756 404q-70 100-86 206q50-12 86 4Z", vertical(400, 620, ["#7a4a3c", "#3d2c30"])),
  path("M764 420l86-34q-4 100 34 196l-120 16Z", vertical(390, 600, ["#b5694a", "#52343a"])),
  stroke("M760 650V384M760 600l94-222M912 600v-30", fill, 4),
  stroke("M760 390L614 628M854 380L972 622M622 632q-14-30-4-50q-10-6-18 2", fill, 1.4),
  barrel(712, 652, 0.28, fill, fill),
  traveller(948, 646, 0.46, fill),
  lantern(600, 596, 0.36, fill),
];

function willow(x, y, lean, fill) {
  const { wood, tips } = tree(x, y, 250, 84, fill, { lean, depth: 5, spread: 0.6 });
  return [
    wood,
    tips.map(([at, level]) => [
      foliage(at, level, 56, 30, 15, fill),
      times(2, () => vine(at + random(-50, 50), level, random(110, 330), 14, fill)),
    ]),
  ];
}

const wood = (y, size, fill, from, to) =>
  times((to - from) / size, (index) =>
    foliage(from + index * size, y - random(0.1, 0.7) * size, size * 1.1, size * random(0.6, 1), 8, fill),
  );

export function draw() {
  const banks = reused(
    clipped(box(0, 0, 1600, 560), [
      land(ridge(510, 110, 5, 0.08), vertical(400, 560, ["#6b9490", "#b9bf98"])),
      [
        [1040, 100, 15],
        [1078, 66, 11],
        [1004, 56, 10],
      ].map(([x, tall, half]) => tower(x, 500, half, tall, 44, "#5a8384")),
      rect(1000, 462, 84, 60, "#5a8384"),
      land(ridge(545, 50, 4, 0.06), vertical(490, 560, ["#527f80", "#8fab90"])),
      pierced(
        "M440 560v-42q360-34 720 0v42Z",
        times(7, (index) => roundArch(530 + index * 90, 560, 34, 44 - Math.abs(index - 3) * 3)),
        "#47737a",
      ),
      path([box(0, 524, 490, 36), box(1140, 524, 460, 36)], "#2c565f"),
      wood(556, 52, "#2c565f", -20, 520),
      wood(556, 48, "#2c565f", 1150, 1660),
    ]),
  );
  return [
    still(
      wash(vertical(0, 540, ["#12303f", "#2f6470", "#8bb09a", "#fbdc9c"])),
      stars(90, 170),
      glow(680, 450, 620, 260, "#ffe3a0", 0.8),
      circle(640, 420, 44, "#fff6d6"),
      cloud(1020, 250, 560, "#4f8082", "#f5d9a0"),
      cloud(520, 330, 460, "#94ac96", "#fff0c0"),
      banks,
      rect(0, 559, 1600, 341, vertical(559, 900, ["#e3cf98", [0.25, "#6d9c90"], [0.6, "#22505c"], "#0b202c"])),
      faded(0.55, reflected(560, banks)),
      ripples(565, 900, "#0f2f3c40", 220),
      ripples(565, 800, "#f5e3b033", 160),
      glitter(640, 562, 820, 60, "#fff0c0", 110),
      times(16, () => ellipse(random(420, 1200), random(800, 890), random(16, 34), random(4, 7), "#1c4a48")),
      willow(40, 800, 0.16, "#0a1f29"),
      willow(1640, 820, 0.02, "#0a1f29"),
      land(
        rough(
          [
            [-20, 740],
            [200, 790],
            [480, 900],
          ],
          0.06,
        ),
        "#06151d",
      ),
      land(
        rough(
          [
            [1150, 900],
            [1420, 810],
            [1620, 770],
          ],
          0.06,
        ),
        "#06151d",
      ),
      grass(
        [
          [0, 900],
          [520, 900],
        ],
        130,
        220,
        "#06151d",
      ),
      grass(
        [
          [1120, 900],
          [1600, 900],
        ],
        120,
        200,
        "#06151d",
      ),
      vignette("#04121a", 0.5),
    ),
    drift(
      [520, 370, 490, 430],
      26,
      [-34, 0],
      clipped(
        box(520, 676, 490, 124),
        faded(0.3, reflected(676, path("M610 628l366-8-30 58H660ZM820 652v-46h112v46Z", "#06151d"))),
      ),
      barge("#0f2832"),
      glitter(876, 682, 780, 26, "#ffc56b", 36),
      glitter(600, 682, 770, 10, "#ffc56b", 18),
    ),
    drift([60, 510, 1400, 130], 45, [90, 0], mist(572, 50, "#f0e6c0", 0.2, [300, 1220])),
    pulse(
      [100, 520, 1400, 320],
      4,
      sparks(13, [120, 540, 360, 280], 2.2, "#e8f08a"),
      sparks(13, [1120, 540, 360, 280], 2.2, "#e8f08a"),
    ),
  ];
}
