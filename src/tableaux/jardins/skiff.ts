import type { Vec2, Vec3 } from '../../core/math.ts';
import { defineProp } from '../../visual/decor/define-prop.ts';
import { drawPaperLantern } from '../../visual/facade/garden/trimmings.ts';
import { box } from '../../visual/geometry/boxes.ts';
import { tube } from '../../visual/geometry/curved.ts';
import { solidBox } from '../../visual/geometry/declare.ts';
import { warpedLathe } from '../../visual/geometry/loft.ts';
import { drawSail } from './sail.ts';

const [HALF_LENGTH, HALF_BEAM] = [2.3, 0.8];
const SIDES_OF_HULL = 24;

/** Draws a round bowl out to a point at each end, and lifts those ends. */
const sheer = ([x, y, z]: Vec3): Vec3 => [x * HALF_LENGTH, y * (1 + x * x * 0.7), z * HALF_BEAM * (1 - x * x * 0.6)];

const PLANKING: Vec2[] = [
  [0.55, -0.1],
  [0.85, 0.12],
  [0.98, 0.36],
];
const STRAKE: Vec2[] = [
  [0.98, 0.36],
  [1, 0.46],
  [0.92, 0.48],
];
const LINING: Vec2[] = [
  [0.92, 0.48],
  [0.78, 0.14],
  [0.01, 0.1],
];

/** A boat of bent timber afloat along x, under a solar sail, with a lantern at its stern. */
export const makeSkiff = defineProp('skiff', {}, (b) => {
  warpedLathe(b.paint('glulam', 'wood'), PLANKING, SIDES_OF_HULL, sheer);
  warpedLathe(b.paint('ceramic'), STRAKE, SIDES_OF_HULL, sheer);
  warpedLathe(b.paint('litTimber'), LINING, SIDES_OF_HULL, sheer);
  for (const x of [-0.7, 0.7]) box(b, [0.28, 0.04, 1.28], [x, 0.38, 0]);
  b.at({ x: -0.7, y: 0.15, yaw: 0.25 }, () => b.at({ scale: [1, 0.58, 1] }, () => drawSail(b, 0.2)));
  tube(
    b.paint('glulam'),
    [
      [2.15, 0.6, 0],
      [2.25, 1.3, 0],
      [2.45, 1.55, 0],
      [2.65, 1.55, 0],
    ],
    0.02,
  );
  drawPaperLantern(b, [2.62, 1.55, 0], 0.15, 0.14, 'lantern');
  solidBox(b, [HALF_LENGTH * 2, 0.8, HALF_BEAM * 2]);
});
