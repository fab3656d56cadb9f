import { divide, lerp, SIDES, spread, type Vec3 } from '../../../core/math.ts';
import { lump, rod } from '../../../visual/geometry/curved.ts';
import { solidBox } from '../../../visual/geometry/declare.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import { wrapMoulding } from '../../../visual/geometry/moulding.ts';
import type { Tint } from '../../../visual/palette.ts';
import { points } from '../plan.ts';
import { drawLegs, isPlain, paint, type Suite } from './furniture.ts';
import { drawPanel } from './joinery.ts';
import { block, board, boss, slab } from './shapes.ts';

// Each piece stands on the origin, about its own middle, and faces +z.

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
