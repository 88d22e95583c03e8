import { traveller } from "../buildings.mjs";
import {
  box,
  clipped,
  drift,
  faded,
  mix,
  outline,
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
  stroke,
  times,
  vertical,
  wash,
} from "../canvas.mjs";
import { glitter, halo, lamp, mist, ripples, shaft, sparks } from "../light.mjs";
import { land, ridge, rock, rough } from "../nature.mjs";

export const look = { colour: "#0e2238", focus: 0.52 };

function spike(x, y, half, length) {
  const side = (sign) => [
    [x + sign * half, y],
    [x + sign * half * 0.42, y + length * 0.3],
    [x + sign * half * 0.2, y + length * 0.7],
  ];
  return outline(rough([...side(-1), [x, y + length], ...side(1).reverse()], 0.07, 2));
}

/** A ring of rock around the view, with its stalactites and stalagmites. */
function chamber(rx, ry, floor, size, fill, rim) {
  const at = (angle) => [830 + Math.cos(angle) * rx, floor - Math.sin(angle) ** 0.7 * ry];
  const edge = rough(
    times(11, (index) => at(0.001 + index * 0.314).map((value) => value + random(-14, 14))),
    0.15,
    3,
  );
  const hanging = times(30, () => {
    const [x, y] = pick(edge.slice(12, -12));
    return spike(
      x,
      y - size * 0.25,
      size * random(0.12, 0.26),
      size * random(0.4, 1.2) * (0.5 + Math.abs(x - 830) / rx),
    );
  });
  const standing = times(10, (index) =>
    spike(
      830 + (index % 2 ? 1 : -1) * rx * random(0.74, 1.02),
      floor + 12,
      size * random(0.2, 0.34),
      -size * random(0.4, 1.5),
    ),
  );
  const wall = outline([
    [1620, floor + 12],
    [830 + rx * 0.8, floor + 12],
    ...edge,
    [830 - rx * 0.8, floor + 12],
    [-20, floor + 12],
    [-20, -20],
    [1620, -20],
  ]);
  return [stroke([wall, hanging, standing], rim, 3), [wall, hanging, standing].map((each) => path(each, fill))];
}

const crystals = (x, y, size, colour) => [
  halo(x, y - size * 0.4, size * 2.4, colour, 0.4),
  [-48, 42, -24, 20, -3].map((degrees) =>
    placed(
      x + degrees * size * 0.005,
      y,
      (size / 100) * random(0.8, 1.1) * (1 - Math.abs(degrees) / 100),
      [
        path(
          "M-9 0l-5-80 14-24 14 24-5 80Z",
          vertical(-104, 0, [mix(colour, "#ffffff", 0.5), colour, mix(colour, "#0a1030", 0.7)]),
        ),
        path("M2 0l1-76-3-28 14 24-5 80Z", "#0a103055"),
        stroke("M-14-80l17 4 11-4M3-76l-3-28", "#ffffff77", 0.8),
      ],
      degrees,
    ),
  ),
];

export function draw() {
  const depths = reused([
    chamber(250, 330, 590, 80, "#2a7088", "#8fe6e055"),
    chamber(400, 430, 606, 120, radial(830, 480, 700, ["#25688a", "#143456"]), "#6fd6dc44"),
  ]);
  return [
    still(
      wash(radial(830, 480, 520, ["#c4f7ea", [0.3, "#5cc2c4"], "#1c5478"])),
      rect(0, 590, 1600, 310, vertical(590, 900, ["#6fd6d0", [0.3, "#1f7890"], "#071730"])),
      depths,
      clipped(box(0, 618, 1600, 282), faded(0.4, reflected(614, depths))),
      mist(604, 50, "#9fefe2", 0.3, [400, 1260]),
      ripples(610, 900, "#08203c55", 170),
      glitter(830, 600, 860, 110, "#d0fff2", 130),
      rock(840, 668, 120, 34, "#0e2a44"),
      traveller(830, 640, 0.66, "#0a1e36"),
      lamp(850, 572, 3.4),
      glitter(850, 672, 760, 14, "#ffc56b", 24),
      chamber(590, 560, 690, 170, radial(830, 480, 900, ["#174468", "#0a1834"]), "#4fb4d033"),
      crystals(390, 700, 130, "#a274f5"),
      crystals(1230, 702, 96, "#4fdce6"),
      glitter(390, 708, 830, 40, "#b890ff", 40),
      glitter(1230, 708, 820, 34, "#6fe8ee", 36),
      chamber(800, 860, 890, 250, "#050a1c", "#3a6ab026"),
      crystals(1390, 890, 230, "#9a66f0"),
      crystals(240, 900, 150, "#3fcbe0"),
      land(ridge(900, 34, 9), "#050a1c"),
    ),
    pulse([600, 150, 480, 530], 8, shaft([880, 150, 26], [820, 670, 170], "#d6fff2", 0.5)),
    pulse([300, 40, 1060, 260], 5, sparks(70, [320, 60, 1020, 220], 1.7, "#8ff5ea")),
    drift([480, 360, 700, 320], 20, [16, -30], sparks(18, [500, 380, 660, 280], 1.6, "#d0fff2")),
  ];
}
