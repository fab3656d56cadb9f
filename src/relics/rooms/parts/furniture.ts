import { divide, lerp, SIDES, spread, TURN, type Vec3 } from '../../../core/math.ts';
import { lump, rod, wrapMoulding } from '../../../visual/geometry/curved.ts';
import { solidBox, solidPost } from '../../../visual/geometry/declare.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import type { SurfaceName } from '../../../visual/materials/surfaces.ts';
import type { Tint } from '../../../visual/palette.ts';
import { points } from '../plan.ts';
import { drawPanel } from './joinery.ts';
import { bend, block, board, boss, cushion, slab, turn } from './shapes.ts';

// Each piece stands on the origin, about its own middle, and faces +z.

/** What a suite of furniture is made of, and how its legs are cut. */
export interface Suite {
  surface: SurfaceName;
  color: Tint;
  legs: keyof typeof LEGS;
}

const paint = (b: MeshBuilder, { surface, color }: Suite): MeshBuilder => b.paint(surface, color);

/** A metre tall. Those that curve do so toward +z. */
const LEGS = {
  square: (b: MeshBuilder) => board(b, [0.06, 1, 0.06]),
  turned: (b: MeshBuilder) =>
    turn(b, '0.02 0, 0.04 0.05, 0.018 0.12, 0.03 0.2, 0.02 0.26, 0.05 0.62, 0.022 0.72, 0.038 0.78, 0.034 1', 8),
  curved: (b: MeshBuilder) => bend(b, '0 0 0.04, 0 0.1 0.01, 0 0.45 0.005, 0 0.8 0.045, 0 1 0', [0.014, 0.036]),
  splayed: (b: MeshBuilder) => bend(b, '0 0 0.06, 0 1 0', [0.012, 0.022]),
};

export function drawLegs(b: MeshBuilder, suite: Suite, [width, height, depth]: Vec3): void {
  paint(b, suite);
  for (const x of SIDES)
    for (const z of SIDES) {
      const yaw = suite.legs === 'square' ? 0 : Math.atan2(x, z);
      b.at({ x: (x * width) / 2, z: (z * depth) / 2, yaw, scale: [1, height, 1] }, () => LEGS[suite.legs](b));
    }
}

export const TABLE_HEIGHT = 0.78;

/** `lay` sets things on it. */
export function drawTable(b: MeshBuilder, suite: Suite, width: number, depth: number, lay: () => void): void {
  drawLegs(b, suite, [width - 0.16, TABLE_HEIGHT - 0.04, depth - 0.16]);
  board(b, [width - 0.14, 0.1, depth - 0.14], [0, TABLE_HEIGHT - 0.14, 0]);
  slab(b, [width, 0.04, depth], TABLE_HEIGHT);
  solidBox(b, [width, TABLE_HEIGHT, depth]);
  b.at({ y: TABLE_HEIGHT }, lay);
}

/** Furniture on splayed legs is modern, and has no mouldings. */
const isPlain = ({ legs }: Suite): boolean => legs === 'splayed';

export function drawRoundTable(b: MeshBuilder, suite: Suite, radius: number, height: number, lay: () => void): void {
  const under = height - 0.03;
  const stem = `0 0.16, 0.05 0.2, 0.025 0.3, 0.045 ${height * 0.6}, 0.02 ${under - 0.08}, 0.08 ${under}`;
  turn(
    paint(b, suite),
    `${isPlain(suite) ? `0 ${under}` : stem}, ${radius} ${under}, ${radius} ${height}, 0 ${height}`,
    20,
  );
  if (isPlain(suite)) drawLegs(b, suite, [radius, under, radius]);
  else
    for (const yaw of spread(3, 0, TURN))
      b.at({ yaw }, () => bend(b, '0 0.24 0, 0 0.2 0.12, 0 0.05 0.19, 0 0.01 0.26', 0.018));
  solidPost(b, radius, height);
  b.at({ y: height }, lay);
}

export function drawStool(b: MeshBuilder, suite: Suite, seat: Tint, height = 0.48): void {
  drawLegs(b, suite, [0.22, height - 0.04, 0.22]);
  b.at({ y: height }, () => turn(b.paint('leather', seat), '0 -0.06, 0.19 -0.06, 0.2 -0.03, 0.17 0, 0 0.015', 12));
  solidPost(b, 0.2, height);
}

/** A stuffed armchair, or a settee if it is wide. */
export function drawArmchair(b: MeshBuilder, suite: Suite, cover: Tint, width = 0.62): void {
  const half = width / 2;
  drawLegs(b, suite, [width - 0.08, 0.36, 0.5]);
  slab(b, [width, 0.07, 0.58], 0.39, 0.05);
  for (const side of SIDES)
    b.at({ x: side * (half - 0.02) }, () => {
      bend(b, '0 0.36 -0.26, 0 0.7 -0.3, 0 1.06 -0.36', 0.024);
      bend(b, '0 0.7 -0.3, 0 0.66 -0.05, 0 0.66 0.18, 0 0.58 0.23, 0 0.48 0.17, 0 0.37 0.2', 0.022);
    });
  bend(
    b,
    `${0.02 - half} 1.05 -0.36, ${-half / 2} 1.1 -0.36, 0 1.14 -0.37, ${half / 2} 1.1 -0.36, ${half - 0.02} 1.05 -0.36`,
    0.026,
  );
  cushion(b.paint('paintwork', cover), [width - 0.04, 0.16, 0.56], [0, 0.44, 0.01]);
  b.at({ y: 0.8, z: -0.3, pitch: 1.42 }, () => cushion(b, [width - 0.04, 0.11, 0.6], [0, 0, 0]));
  solidBox(b, [width, 1.1, 0.66], [0, 0.55, -0.04]);
}

/** A low, deep sofa with loose cushions. */
export function drawSofa(b: MeshBuilder, width: number, cover: Tint, pillows: readonly Tint[]): void {
  block(b.paint('matte', 'soot'), [width - 0.2, 0.1, 0.6]);
  cushion(b.paint('paintwork', cover), [width, 0.26, 0.82], [0, 0.2, 0]);
  for (const side of SIDES) cushion(b, [0.24, 0.52, 0.82], [side * (width / 2 - 0.1), 0.36, 0]);
  for (const x of spread(2, 0.2 - width / 2, width / 2 - 0.2)) {
    cushion(b, [width / 2 - 0.2, 0.18, 0.68], [x, 0.39, 0.08]);
    b.at({ x, y: 0.62, z: -0.28, pitch: 1.38 }, () => cushion(b, [width / 2 - 0.17, 0.24, 0.56], [0, 0, 0]));
  }
  for (const [i, color] of pillows.entries())
    b.at({ x: (i ? 1 : -1) * (width / 2 - 0.42), y: 0.63, z: -0.06, pitch: 1.15, yaw: i ? -0.4 : 0.5 }, () =>
      cushion(b.paint('paintwork', color), [0.38, 0.13, 0.36], [0, 0, 0]),
    );
  solidBox(b, [width, 0.85, 0.82]);
}

/** A panelled carcass on bun feet: a chest, a dresser, a commode. `lay` sets things on it. */
export function drawChest(b: MeshBuilder, suite: Suite, size: Vec3, rows: number, lay: () => void): void {
  const [width, height, depth] = size;
  const columns = Math.round(width / 0.5);
  paint(b, suite);
  for (const x of SIDES)
    for (const z of SIDES) lump(b, [0.05, 0.045, 0.05], [x * (width / 2 - 0.06), 0.04, z * (depth / 2 - 0.06)]);
  block(b, [width, height - 0.1, depth], [0, 0.07, 0]);
  b.at({ y: 0.07, z: -depth / 2 }, () => wrapMoulding(b, points('0.03 0, 0.03 0.05, 0 0.09'), width, depth));
  slab(b, [width + 0.08, 0.04, depth + 0.06], height, 0.02);
  for (const y of spread(rows, 0.17, height - 0.06))
    for (const x of spread(columns, 0.03 - width / 2, width / 2 - 0.03)) {
      drawPanel(paint(b, suite), (width - 0.06) / columns - 0.04, (height - 0.23) / rows - 0.03, x, y, depth / 2);
      boss(b.paint('gilding', 'bronze', 1.6), [x, y, depth / 2 + 0.016], '0.03 0, 0.008 0.01, 0.018 0.03, 0 0.04', 6);
    }
  solidBox(b, size);
  b.at({ y: height }, lay);
}

/** A low cupboard on legs, with sliding doors of these colours. `lay` sets things on it. */
export function drawSideboard(b: MeshBuilder, suite: Suite, size: Vec3, doors: readonly Tint[], lay: () => void): void {
  const [width, height, depth] = size;
  drawLegs(b, suite, [width - 0.25, 0.26, depth - 0.2]);
  block(b, [width, height - 0.25, depth], [0, 0.25, 0]);
  for (const [i, x] of spread(doors.length, 0.03 - width / 2, width / 2 - 0.03).entries()) {
    const across = (width - 0.06) / doors.length - 0.012;
    block(b.paint('paintwork', doors[i]), [across, height - 0.33, 0.02], [x, 0.29, depth / 2]);
    boss(b.paint('paintwork', 'soot'), [x + across * 0.36, height - 0.16, depth / 2], '0.02 0.012, 0 0.012');
  }
  solidBox(b, size);
  b.at({ y: height }, lay);
}

/** Open shelves. `fill` stocks each, given the room that it has and its rank. */
export function drawShelves(
  b: MeshBuilder,
  suite: Suite,
  size: Vec3,
  fill: (width: number, rank: number) => void,
): void {
  const [width, height, depth] = size;
  block(paint(b, suite), [width, height, 0.02], [0, 0, 0.01 - depth / 2]);
  for (const side of SIDES) board(b, [0.04, height, depth], [(side * width) / 2, 0, 0]);
  block(b, [width, 0.12, depth - 0.02]);
  const eave = isPlain(suite) ? 0 : 0.06;
  block(b, [width + 0.04 + 2 * eave, 0.03, depth + eave], [0, height, eave / 2]);
  if (eave)
    b.at({ y: height, z: -depth / 2 }, () =>
      wrapMoulding(b, points('0 -0.1, 0.02 -0.09, 0.03 -0.04, 0.06 0'), width + 0.04, depth),
    );
  for (const [rank, y] of divide(Math.round(height / 0.42), 0.14, height - 0.08)
    .slice(0, -1)
    .entries()) {
    board(paint(b, suite), [width, 0.03, depth - 0.02], [0, y - 0.03, 0]);
    b.at({ y, z: 0.02 }, () => fill(width - 0.08, rank));
  }
  solidBox(b, size);
}

/** A board on two brackets, on a wall. */
export function drawWallShelf(b: MeshBuilder, suite: Suite, width: number, lay: () => void): void {
  board(paint(b, suite), [width, 0.035, 0.26], [0, -0.035, 0.13]);
  for (const x of [0.12, 0.88].map((share) => lerp(-width / 2, width / 2, share)))
    rod(b, [x, -0.24, 0], [x, -0.03, 0.2], 0.018);
  b.at({ z: 0.13 }, lay);
}
