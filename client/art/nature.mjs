// Land and what grows on it.
import { between, dot, outline, path, polygon, random, stroke, times } from "./canvas.mjs";

/** `points` with jagged detail between them. */
export function rough(points, roughness, depth = 4) {
  if (!depth) return points;
  const finer = points.flatMap(([x, y], index) => {
    const next = points[index + 1];
    if (!next) return [[x, y]];
    const [dx, dy, shift] = [next[0] - x, next[1] - y, random(-roughness, roughness)];
    return [
      [x, y],
      [x + dx / 2 - dy * shift, y + dy / 2 + dx * shift],
    ];
  });
  return rough(finer, roughness, depth - 1);
}

export const ridge = (y, height, peaks, roughness = 0.14) =>
  rough(
    times(peaks + 1, (index) => [
      between(-40, 1640, index / peaks),
      y - height * random(0, 0.5) - (index % 2) * height * 0.5,
    ]),
    roughness,
  );

export const land = (points, fill, bottom = 900) =>
  polygon([...points, [points.at(-1)[0], bottom], [points[0][0], bottom]], fill);

export const heightAt = (points, x) => (points.find(([at]) => at >= x) ?? points.at(-1))[1];

export function pine(x, y, height) {
  const tiers = Math.round(Math.min(17, 3 + height / 16));
  const side = (sign) =>
    times(tiers, (tier) => {
      const down = (tier + 1) / tiers;
      const [reach, level] = [height * 0.2 * down ** 0.9 * random(0.7, 1.2), y - height * (1 - down * 0.9)];
      const tip = [x + sign * reach, level + (random(-0.2, 0.3) * height) / tiers];
      const needles =
        height > 200
          ? rough(
              [[x + sign * reach * 0.3, level - (height * 0.8) / tiers], tip, [x + sign * reach * 0.35, level]],
              0.3,
              3,
            )
          : null;
      return needles ?? [tip, [x + sign * reach * 0.4, level - (height * 0.1) / tiers]];
    }).flat();
  const trunk = height * 0.014;
  return outline(
    [
      [x, y - height],
      ...side(1),
      [x + trunk, y - height * 0.09],
      [x + trunk, y + 9],
      [x - trunk, y + 9],
      [x - trunk, y - height * 0.09],
      ...side(-1).reverse(),
    ].map((point) => (height > 40 ? point.map(Math.round) : point)),
  );
}

/** A hill with pines along its top. */
export const pinewood = (points, count, height, fill) => [
  land(points, fill),
  path(
    times(count, () => {
      const x = random(points[0][0], points.at(-1)[0]);
      return pine(x, heightAt(points, x) + height * 0.2, height * random(0.55, 1.15));
    }),
    fill,
  ),
];

const TAPER = 0.64;

/** A leafless tree. `tips` are where its twigs end. */
export function tree(x, y, length, width, colour, { lean = 0, depth = 7, spread = 0.55 } = {}) {
  const [limbs, tips] = [[], []];
  function grow(fromX, fromY, angle, long, level) {
    const [dx, dy, bend] = [Math.sin(angle) * long, -Math.cos(angle) * long, random(-0.22, 0.22)];
    const [midX, midY, toX, toY] = [fromX + dx / 2 - dy * bend, fromY + dy / 2 + dx * bend, fromX + dx, fromY + dy];
    const half = Math.max(0.5, (width / 2) * TAPER ** level);
    const edge = (x, y, part) => [x + Math.cos(angle) * half * part, y + Math.sin(angle) * half * part];
    limbs.push(
      `M${edge(fromX, fromY, -1)}Q${edge(midX, midY, -0.75)} ${edge(toX, toY, -TAPER)}L${edge(toX, toY, TAPER)}Q${edge(midX, midY, 0.75)} ${edge(fromX, fromY, 1)}Z`,
    );
    if (half > 2) limbs.push(dot(toX, toY, half * TAPER));
    if (level === depth) return tips.push([fromX + dx, fromY + dy]);
    for (const sign of [-1, 1])
      grow(
        fromX + dx,
        fromY + dy,
        angle + sign * random(0.15, spread) + random(-0.15, 0.15),
        long * random(0.6, 0.88),
        level + 1,
      );
  }
  grow(x, y, lean, length, 0);
  return { wood: path(limbs, colour), tips };
}

export function leaf(x, y, size, angle = random(0, 6.3)) {
  const [dx, dy] = [Math.cos(angle) * size, Math.sin(angle) * size];
  const whole = (...numbers) => numbers.map(Math.round).join(" ");
  return `M${whole(x, y)}q${whole(dx / 2 + dy * 0.45, dy / 2 - dx * 0.45, dx, dy)} ${whole(-dx / 2 - dy * 0.45, -dy / 2 + dx * 0.45, -dx, -dy)}`;
}

/** A mass of leaves around a solid middle. */
export function foliage(x, y, rx, ry, size, fill) {
  const around = (angle, reach) => [x + Math.cos(angle) * rx * reach, y + Math.sin(angle) * ry * reach];
  const middle = times(14, (index) => around(index * 0.449, random(0.6, 0.8)).map(Math.round));
  return [
    polygon(middle, fill),
    path(
      times(((rx + ry) * 9) / size, () => leaf(...around(random(0, 6.3), random(0.5, 0.92)), size * random(0.7, 1.3))),
      fill,
    ),
  ];
}

export const vine = (x, y, length, size, fill) => [
  stroke(`M${x} ${y}v${length}`, fill, size / 9),
  path(
    times((length * 2) / size, (index) =>
      leaf(x, y + (index * size) / 2, size * random(0.7, 1.2), 1.57 + (index % 2 ? 1 : -1) * random(0.4, 1.2)),
    ),
    fill,
  ),
];

export const grass = (points, count, height, fill) =>
  path(
    times(count, () => {
      const [x, tall] = [random(points[0][0], points.at(-1)[0]), height * random(0.3, 1)];
      const [lean, wide] = [random(-0.45, 0.45) * tall, 1.5 + height / 45];
      return `M${x} ${heightAt(points, x) + 8}q0 ${-tall * 0.6} ${lean} ${-tall}q${wide - lean} ${tall * 0.4} ${wide - lean} ${tall}Z`;
    }),
    fill,
  );

export const fern = (x, y, size, fill) =>
  path(
    times(7, (frond) => {
      let [at, level, angle] = [x, y, -1.57 + (frond - 3) * 0.3 + random(-0.1, 0.1)];
      const curl = (angle + 1.57) * 0.09;
      return times(17, (step) => {
        angle += curl;
        [at, level] = [at + (Math.cos(angle) * size) / 17, level + (Math.sin(angle) * size) / 17];
        return [-1.1, 0, 1.1].map((turn) =>
          leaf(at, level, size * (turn ? 0.16 * (1.1 - step / 17) : 0.07), angle + turn),
        );
      });
    }),
    fill,
  );

export const rock = (x, y, width, height, fill) =>
  polygon(
    rough(
      [
        [x - width, y],
        [x - width * 0.7, y - height * 0.7],
        [x - width * 0.1, y - height],
        [x + width * 0.6, y - height * 0.75],
        [x + width, y],
      ],
      0.12,
      2,
    ),
    fill,
  );

export const birds = (count, [x, y, width, height], colour) =>
  path(
    times(count, () => {
      const [wing, lift] = [random(4, 10), random(-0.1, 0.6)];
      return `M${random(x, x + width)} ${random(y, y + height)}q${wing * 0.6} ${-wing * 0.3} ${wing} ${wing * lift}q${wing * 0.4} ${-wing * (lift + 0.3)} ${wing} ${-wing * lift}q${-wing * 0.6} 0 ${-wing} ${wing * (lift + 0.25)}Z`;
    }),
    colour,
  );

/** A peak whose left side is lit. */
export function mountain(x, top, width, base, lit, shade) {
  const tall = base - top;
  const left = rough(
    [
      [x - width, base],
      [x - width * 0.5, top + tall * random(0.42, 0.55)],
      [x - width * 0.36, top + tall * random(0.36, 0.46)],
      [x, top],
    ],
    0.13,
  );
  const right = rough(
    [
      [x, top],
      [x + width * 0.3, top + tall * random(0.3, 0.45)],
      [x + width * 0.45, top + tall * random(0.35, 0.5)],
      [x + width, base],
    ],
    0.13,
  );
  const spine = rough(
    [
      [x, top],
      [x - width * 0.05, top + tall * 0.25],
      [x + width * 0.1, top + tall * 0.5],
      [x + width * 0.02, top + tall * 0.72],
      [x + width * 0.2, base],
    ],
    0.17,
  );
  const gullies = times(11, () => {
    const [at, level] = left[Math.floor(random(8, left.length - 2))];
    const long = Math.min(tall * random(0.12, 0.4), base - level);
    return outline(
      rough(
        [
          [at, level + 3],
          [at + long * 0.3, level + long * 0.6],
          [at - long * 0.1, level + long],
          [at + long * 0.08, level + long * 0.5],
          [at, level + 3],
        ],
        0.25,
        2,
      ),
    );
  });
  return [polygon([...left, ...right], shade), polygon([...left, ...spine], lit), path(gullies, shade)];
}
