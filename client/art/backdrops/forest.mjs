import {
  drift,
  faded,
  mix,
  path,
  pick,
  placed,
  pulse,
  radial,
  random,
  still,
  stroke,
  times,
  wash,
} from "../canvas.mjs";
import { glow, mist, shaft, sparks, vignette } from "../light.mjs";
import { fern, foliage, grass, land, ridge, vine } from "../nature.mjs";

export const look = { colour: "#173a35", focus: 0.56 };

function trunk(x, y, width, fill) {
  const lean = random(-50, 50);
  const limbs = times(3, () => {
    const [up, side] = [random(0.45, 0.85), pick([-1, 1]) * random(2, 4.5) * width];
    return `M${x + lean * up * up} ${y * (1 - up)}q${side * 0.8} ${-width} ${side} ${-width * 6}q${-side * 0.25} ${width * 4.2} ${-side} ${width * 5}Z`;
  });
  return [
    path(
      `M${x - width * 1.7} ${y + 14}q${width * 1.1} ${-width * 0.5} ${width * 1.15} ${-width * 2.2}Q${x - width * 0.4} ${y / 2} ${x + lean - width * 0.36} -9h${width * 0.72}Q${x + width * 0.45} ${y / 2} ${x + width * 0.55} ${y - width * 2}q0 ${width * 1.6} ${width * 1.2} ${width * 2 + 14}Z`,
      fill,
    ),
    limbs.map((limb) => path(limb, fill)),
  ];
}

function rank(y, width, count, gap, colour, ground) {
  const fill = radial(900, 400, 900, [mix(colour, "#d9e8a0", 0.16), colour, mix(colour, "#04141a", 0.5)]);
  const floor = ridge(y + 14, 26, 6, 0.05);
  const places = times(count, (index) => ((index + random(0.1, 0.9)) * 1600) / count).filter(
    (x) => Math.abs(x - 900) > gap,
  );
  return [
    places.map((x) => trunk(x, y, width * random(0.6, 1.3), fill)),
    land(floor, ground ?? fill),
    grass(floor, 170, 10 + width * 0.5, ground ?? fill),
    times(10, (index) =>
      foliage(
        index * 175 + random(-40, 40),
        random(-30, 60) + (700 - y) * 0.7 + Math.abs(index - 5) * 12,
        150,
        80,
        13 + width * 0.2,
        fill,
      ),
    ),
  ];
}

const stag = (x, y, size, fill) =>
  placed(x, y, size, [
    path(
      "M-34-66q20-5 44-1q12 1 22-2q14 0 15 16l2-1q-2 12-4 18l5 14-1 21h-3l-1-20-9-16-2 14-5 22h-3l2-23-3-17q-20 6-42 1l-3 19 2 21h-3l-5-22-1-16-5 18-3 20h-3l1-22 1-22q-9-12-11-34l-13-1q-3-3 0-5l13-7 8-1 10-5-4 9q3 14 11 22Z",
      fill,
    ),
    stroke(
      "M-46-93q-14-12-9-36M-53-102l-11-3M-56-112l-9-9M-55-118l6-10M-43-93q14-10 14-34M-36-100l11-1M-31-111l10-7M-30-117l-7-9",
      fill,
      1.8,
    ),
  ]);

export function draw() {
  return [
    still(
      wash(radial(900, 400, 950, ["#f4f2bd", [0.2, "#b3d198"], [0.5, "#4f917c"], "#16434a"])),
      faded(0.45, rank(575, 11, 44, 30, "#5f9c80")),
      mist(580, 110, "#d9e8a8", 0.3),
      rank(610, 20, 22, 120, "#3f7d6c"),
      mist(625, 90, "#b3d198", 0.25),
      rank(665, 38, 11, 230, "#22554f", radial(900, 640, 620, ["#a9bd6c", [0.35, "#437452"], "#153a3a"])),
      stag(900, 660, 1.05, "#234a42"),
      times(26, () => glow(random(560, 1200), random(680, 790), random(30, 90), random(4, 10), "#eef0a0", 0.45)),
      rank(790, 76, 6, 400, "#0e2d2f"),
      times(9, () => vine(pick([random(150, 620), random(1150, 1500)]), 40, random(120, 300), 15, "#0c2829")),
      trunk(70, 900, 150, "#051517"),
      trunk(1530, 910, 130, "#051517"),
      [
        [210, 230],
        [420, 170],
        [620, 120],
        [1180, 150],
        [1370, 240],
      ].map(([x, size]) => fern(x, 910, size, "#051517")),
      vignette("#031012", 0.6),
    ),
    pulse(
      [380, 0, 860, 800],
      9,
      [
        [1130, 860, 70],
        [1050, 690, 50],
        [960, 500, 80],
        [1190, 1030, 36],
      ].map(([from, to, wide]) => shaft([from, 0, wide / 3], [to, 790, wide], "#fbf6bb", 0.5)),
    ),
    drift([380, 340, 980, 460], 22, [30, -24], sparks(34, [400, 360, 940, 420], 2.2, "#f4f6a8")),
  ];
}
