import * as v from 'valibot';
import { SIDES, type Vec3 } from '../../../core/math.ts';
import { keyOf } from '../../../core/options.ts';
import { defineProp } from '../../decor/define-prop.ts';
import { lathe, lump, rod, tube } from '../../geometry/curved.ts';
import { solidPost } from '../../geometry/declare.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { tint } from '../../palette.ts';
import { drawPedestal } from './pedestals.ts';
import { POSES, type Pose } from './statue-poses.ts';

/** A draped figure with its weight on one leg. */
export function drawStatue(b: MeshBuilder, { arms, gaze, attribute }: Pose = POSES.orator): void {
  const folds = { swell: (turn: number, y: number): number => 1 + 0.11 * Math.sin(turn * 6 + y * 5) };
  b.at({ x: 0.01, roll: -0.05, scale: [1, 1, 0.8] }, () =>
    lathe(
      b,
      [
        [0.23, 0],
        [0.17, 0.25],
        [0.18, 0.55],
        [0.2, 0.88],
        [0.15, 1.04],
      ],
      14,
      folds,
    ),
  );
  tube(
    b,
    [
      [-0.04, 0.92, 0.03],
      [-0.1, 0.54, 0.16],
      [-0.16, 0.04, 0.08],
    ],
    [0.1, 0.068, 0.042],
    6,
  );
  lump(b, [0.045, 0.04, 0.11], [-0.17, 0.03, 0.15], 5);
  b.at({ x: 0.06, y: 0.98, roll: 0.1, yaw: 0.15, scale: [1, 1, 0.68] }, () =>
    lathe(
      b,
      [
        [0.165, 0],
        [0.135, 0.14],
        [0.18, 0.34],
        [0.19, 0.44],
        [0.055, 0.52],
        [0.045, 0.62],
      ],
      8,
    ),
  );
  tube(
    b,
    [
      [-0.15, 0.95, 0.06],
      [0.02, 1.12, 0.13],
      [0.17, 1.47, 0.04],
    ],
    0.05,
    5,
  );
  tube(
    b,
    [
      [0.15, 1.48, -0.05],
      [0.2, 0.9, -0.15],
      [0.2, 0.45, -0.14],
    ],
    [0.06, 0.09, 0.04],
    5,
  );
  for (const [i, side] of SIDES.entries()) {
    const [elbow, hand] = arms[i];
    const shoulder: Vec3 = [side * 0.18 + 0.015, 1.41, 0];
    rod(b, shoulder, elbow, [0.058, 0.042], 6);
    rod(b, elbow, hand, [0.044, 0.028], 6);
    lump(b, [0.068, 0.062, 0.06], shoulder);
    lump(b, [0.046, 0.046, 0.046], elbow, 5);
    lump(b, [0.035, 0.055, 0.035], hand, 5);
  }
  b.at({ y: 1.65, z: 0.01, yaw: gaze, pitch: 0.1 }, () => {
    lump(b, [0.075, 0.108, 0.09], [0, 0, 0], 8);
    lump(b, [0.088, 0.08, 0.098], [0, 0.045, -0.025], 7);
    tube(
      b,
      [
        [0, 0.025, 0.082],
        [0, -0.03, 0.098],
        [0, -0.035, 0.08],
      ],
      [0.006, 0.016, 0.008],
      3,
    );
  });
  attribute(b);
}

/** A statue on its pedestal. */
export const makeStatue = defineProp(
  'makeStatue',
  { pose: v.optional(keyOf(POSES), 'orator'), color: v.optional(tint, 'marble') },
  (b, { pose, color }) => {
    const pedestal = 1.2;
    drawPedestal(b, 0.66, pedestal, 'limestone');
    b.at({ y: pedestal }, () => drawStatue(b.paint('trim', color), POSES[pose]));
    solidPost(b, 0.4, pedestal + 1.8);
  },
);
