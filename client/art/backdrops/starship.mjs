import { pierced } from "../buildings.mjs";
import {
  alpha,
  box,
  circle,
  clipped,
  dot,
  drift,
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
  vertical,
  wash,
} from "../canvas.mjs";
import { glow, halo, lamp, specks } from "../light.mjs";

export const look = { colour: "#0a1226", focus: 0.58 };
const HULL = "#090e1c";
const WINDOW = "M250 70H1350L1520 250V520L1380 660H220L80 520V250Z";

function planet(x, y, radius) {
  const rings = (half) =>
    placed(
      x,
      y,
      1,
      times(13, (index) => {
        const reach = radius * (1.34 + index * 0.05);
        return (
          index !== 8 &&
          stroke(`M${-reach} 0A${reach} ${reach * 0.19} 0 0 ${half} ${reach} 0`, alpha("#f0cfa8", random(0.2, 0.6)), 5)
        );
      }),
      -16,
    );
  const bands = times(44, () => {
    const level = random(-radius, radius);
    return stroke(
      `M${-radius} ${level}q${radius} 70 ${radius * 2} 0`,
      alpha(pick(["#ffe2b8", "#b5563c", "#7a3c4a", "#f5b878"]), random(0.14, 0.4)),
      random(3, 24),
    );
  });
  return [
    halo(x - 30, y - 20, radius * 1.7, "#f09a6a", 0.4),
    rings(1),
    circle(x, y, radius, "#e09a62"),
    clipped(dot(x, y, radius), placed(x, y, 1, bands, -16)),
    circle(
      x,
      y,
      radius + 0.6,
      radial(x - radius * 0.6, y - radius * 0.45, radius * 1.65, [
        "#fff0d044",
        [0.35, "#3a1c3c00"],
        [0.7, "#160f2ccc"],
        "#070a1c",
      ]),
    ),
    rings(0),
  ];
}

function instruments(x, y, degrees, colour) {
  const trace = `M${times(16, (index) => [-108 + index * 7, random(-22, 12)]).join(" ")}`;
  return placed(
    x,
    y,
    1,
    [
      glow(0, 0, 240, 110, colour, 0.2),
      path("M-125-42h250l14 84h-278Z", mix(HULL, colour, 0.14)),
      stroke(["M-125-42h250l14 84h-278Z", "M-110 24h110M-110 32h70"], alpha(colour, 0.5), 1.4),
      stroke(trace, colour, 1.5),
      path(
        times(9, (index) => box(22 + index * 11, 30, 6, -random(10, 56))),
        alpha(colour, 0.7),
      ),
    ],
    degrees,
  );
}

const escort = (x, y, size) =>
  placed(x, y, size, [
    glow(-90, 0, 90, 6, "#6fd6ff", 0.9),
    path("M-40-7l20-3-10-14h12l24 14 60 10-60 8-24 12h-12l10-13-20-1Z", "#46568a"),
    stroke("M-18-24l24 14 60 10", "#b8c8f0", 1.4),
  ]);

export function draw() {
  return [
    still(
      wash(vertical(0, 700, ["#04061a", "#0c1238"])),
      times(34, (index) =>
        glow(
          100 + index * 34 + random(-60, 60),
          520 - index * 12 + random(-110, 110),
          random(110, 280),
          random(60, 150),
          pick(["#5a3cc0", "#c0409a", "#2a78d0", "#2a4cb0"]),
          0.2,
        ),
      ),
      times(14, () => glow(random(200, 800), random(260, 480), random(60, 160), random(14, 36), "#06081e", 0.5)),
      specks(900, [0, 0, 1600, 700], 1.2, "#e8efff"),
      lamp(400, 210, 6, "#a8ccff"),
      glow(400, 210, 300, 4, "#cfe2ff", 0.9),
      planet(1010, 350, 200),
      circle(690, 220, 22, radial(678, 210, 38, ["#dfe4f0", "#5a6290", "#0c1238"])),
    ),
    drift([470, 500, 400, 130], 30, [70, -10], escort(770, 570, 1.05), escort(640, 606, 0.6)),
    still(
      pierced(box(0, 0, 1600, 900), WINDOW, vertical(0, 900, ["#0d1426", "#111a30", "#05080f"])),
      stroke(WINDOW, "#1b2742", 26),
      path(
        ["M500 70h34l-64 190v270l50 130h-44l-40-126V254Z", "M1300 70h-34l64 190v270l-50 130h44l40-126V254Z"],
        "#141d34",
      ),
      stroke("M534 84l-64 176v270l46 118M1266 84l64 176v270l-46 118", "#6f8fc866", 1.5),
      stroke("M256 84H1344L1506 256V514L1374 646H226L94 514V256Z", "#6fb8e877", 1.5),
      stroke("M0 130L130 0M1600 130L1470 0M0 610l170 150M1600 610l-170 150M400 0v50M800 0v50M1200 0v50", "#1f2c4a", 3),
      [600, 1000].map((x) => [glow(x, 34, 220, 40, "#6fd6ff", 0.3), stroke(`M${x - 110} 32h220`, "#c4efff", 4)]),
      path("M60 900l130-190q610-70 1220 0l130 190Z", vertical(670, 900, ["#1a2644", "#070b16"])),
      stroke("M190 710q610-70 1220 0", "#f0b08877", 2),
      instruments(400, 762, -4, "#4fd6f0"),
      instruments(1200, 762, 4, "#ffab5c"),
      glow(800, 730, 200, 90, "#4fd6f0", 0.35),
      [120, 84, 46].map((reach) => stroke(`M${800 - reach} 740a${reach} ${reach * 0.24} 0 1 1 0 .5`, "#6fe2f899", 1.4)),
      [590, 1010].map((x) => path(`M${x - 70} 900l8-110q4-24 30-28v-30q32-14 64 0v30q26 4 30 28l8 110Z`, "#04060d")),
    ),
    pulse(
      [720, 620, 160, 140],
      3,
      halo(800, 690, 66, "#4fd6f0", 0.5),
      stroke([dot(800, 690, 32), "M768 690q32 14 64 0M800 658q-22 32 0 64q22-32 0-64"], "#b8f4ff", 1.2),
    ),
  ];
}
