import { SIDES, spread, TURN, type Vec3 } from '../../../core/math.ts';
import { solidBox, solidPost } from '../../../visual/geometry/declare.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import type { SurfaceName } from '../../../visual/materials/surfaces.ts';
import type { Tint } from '../../../visual/palette.ts';
import { bend, board, slab, turn } from './shapes.ts';

// Each piece stands on the origin, about its own middle, and faces +z.

/** What a suite of furniture is made of, and how its legs are cut. */
export interface Suite {
  surface: SurfaceName;
  color: Tint;
  legs: keyof typeof LEGS;
}

export const paint = (b: MeshBuilder, { surface, color }: Suite): MeshBuilder => b.paint(surface, color);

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

const TABLE_HEIGHT = 0.78;

/** `lay` sets things on it. */
export function drawTable(b: MeshBuilder, suite: Suite, width: number, depth: number, lay: () => void): void {
  drawLegs(b, suite, [width - 0.16, TABLE_HEIGHT - 0.04, depth - 0.16]);
  board(b, [width - 0.14, 0.1, depth - 0.14], [0, TABLE_HEIGHT - 0.14, 0]);
  slab(b, [width, 0.04, depth], TABLE_HEIGHT);
  solidBox(b, [width, TABLE_HEIGHT, depth]);
  b.at({ y: TABLE_HEIGHT }, lay);
}

/** Furniture on splayed legs is modern, and has no mouldings. */
export const isPlain = ({ legs }: Suite): boolean => legs === 'splayed';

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
