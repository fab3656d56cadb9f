import { divide, SIDES, type Vec2, type Vec3 } from '../../../core/math.ts';
import { lump, sheet, tube } from '../../../visual/geometry/curved.ts';
import { solidBox } from '../../../visual/geometry/declare.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';

/** A limb in the plane x, through points of [z, y, radius]. */
const limb = (b: MeshBuilder, x: number, sides: number, ...points: Vec3[]): void =>
  tube(
    b,
    points.map(([z, y]) => [x, y, z]),
    points.map(([, , radius]) => radius),
    sides,
  );

const coat = (b: MeshBuilder): MeshBuilder => b.paint('matte', 'marble');

function drawLegs(b: MeshBuilder, side: number): void {
  const x = side * 0.16;
  const feet: Vec2 = [0.5 + side * 0.07, -0.66 - side * 0.08];
  limb(
    coat(b),
    x,
    6,
    [0.48, 1.25, 0.14],
    [0.5, 0.9, 0.1],
    [feet[0], 0.52, 0.052],
    [feet[0], 0.2, 0.036],
    [feet[0] + 0.02, 0.09, 0.052],
  );
  limb(
    b,
    x,
    6,
    [-0.52, 1.3, 0.17],
    [-0.5, 0.95, 0.16],
    [feet[1] - 0.06, 0.58, 0.06],
    [feet[1] - 0.03, 0.2, 0.04],
    [feet[1], 0.09, 0.054],
  );
  for (const z of feet) limb(b.paint('leather', 'soot'), x, 6, [z + 0.02, 0.1, 0.054], [z + 0.03, -0.02, 0.072]);
}

function drawHead(b: MeshBuilder): void {
  b.at({ scale: [0.72, 1, 1] }, () => {
    limb(coat(b), 0, 8, [0.42, 1.2, 0.33], [0.66, 1.56, 0.24], [0.82, 1.86, 0.16], [0.98, 2, 0.11]);
    limb(b, 0, 8, [0.93, 2.08, 0.02], [0.99, 2, 0.13], [1.07, 1.85, 0.145], [1.2, 1.63, 0.085]);
    limb(b.paint('matte', 'steel'), 0, 8, [1.2, 1.63, 0.085], [1.25, 1.54, 0.08], [1.27, 1.5, 0.01]);
    limb(b.paint('leather', 'blood'), 0, 8, [1.16, 1.7, 0.112], [1.18, 1.67, 0.104]);
    limb(b, 0, 8, [0.56, 1.4, 0.33], [0.6, 1.47, 0.35], [0.63, 1.52, 0.27]);
  });
  limb(b.paint('hay', 'steel'), 0, 4, [0.3, 1.5, 0.03], [0.5, 1.72, 0.08], [0.7, 1.98, 0.08], [0.96, 2.11, 0.04]);
  limb(
    b.paint('sacking', 'vermilion'),
    0,
    5,
    [0.98, 2.08, 0.015],
    [0.98, 2.3, 0.07],
    [0.92, 2.45, 0.08],
    [0.8, 2.5, 0.01],
  );
  for (const side of SIDES) {
    limb(coat(b), side * 0.07, 4, [0.97, 2.04, 0.04], [1, 2.22, 0.005]);
    lump(b.paint('glazed', 'soot'), [0.02, 0.025, 0.025], [side * 0.095, 1.92, 1.1], 4);
  }
}

/** A grey carriage horse in a plume and a blue cloth, which faces +z. */
export function drawHorse(b: MeshBuilder): void {
  limb(
    coat(b),
    0,
    9,
    [-0.86, 1.26, 0.03],
    [-0.76, 1.25, 0.23],
    [-0.5, 1.24, 0.32],
    [0, 1.17, 0.32],
    [0.45, 1.2, 0.31],
    [0.68, 1.2, 0.21],
    [0.76, 1.2, 0.02],
  );
  limb(b.paint('hay', 'steel'), 0, 5, [-0.78, 1.42, 0.04], [-0.98, 1.3, 0.08], [-1.04, 0.9, 0.11], [-1, 0.5, 0.02]);
  for (const side of SIDES) drawLegs(b, side);
  drawHead(b);
  const cloth = (u: number, v: number): Vec3 => {
    const turn = (u - 0.5) * 3.9;
    return [Math.sin(turn) * 0.37, 1.19 + Math.cos(turn) * (Math.cos(turn) > 0 ? 0.37 : 0.9), 0.3 - v * 0.7];
  };
  sheet(b.paint('cloth', 'lapis', 1.5), 10, 1, cloth);
  for (const v of [0, 1])
    tube(
      b.paint('gilding'),
      divide(10, 0, 1).map((u) => cloth(u, v)),
      0.022,
      3,
    );
  solidBox(b, [0.75, 2, 2.3], [0, 1, 0.12]);
}
