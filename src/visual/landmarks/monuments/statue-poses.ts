import type { Vec3 } from '../../../core/math.ts';
import { drawVase } from '../../facade/elements/orders.ts';
import { rod, tube } from '../../geometry/curved.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';

export interface Pose {
  /** The elbow and the hand of the right arm, then of the left. */
  arms: [Vec3, Vec3][];
  /** Where the head turns. */
  gaze: number;
  attribute(b: MeshBuilder): void;
}

export const POSES = {
  orator: {
    arms: [
      [
        [-0.4, 1.42, 0.14],
        [-0.5, 1.68, 0.3],
      ],
      [
        [0.34, 1.15, -0.06],
        [0.2, 1, 0.1],
      ],
    ],
    gaze: -0.5,
    attribute: (b) => rod(b, [0.24, 0.86, 0.12], [0.16, 1.14, 0.16], 0.03, 5),
  },
  spring: {
    arms: [
      [
        [-0.16, 1.26, 0.22],
        [0.1, 1.5, 0.17],
      ],
      [
        [0.42, 1.5, 0.02],
        [0.36, 1.78, 0],
      ],
    ],
    gaze: -0.4,
    attribute: (b) => b.at({ x: 0.2, y: 1.46, roll: -0.12, scale: 0.38 }, () => drawVase(b, 8)),
  },
  hunter: {
    arms: [
      [
        [-0.38, 1.26, 0.08],
        [-0.46, 1.45, 0.24],
      ],
      [
        [0.25, 1.13, -0.02],
        [0.25, 0.88, 0.08],
      ],
    ],
    gaze: 0.6,
    attribute: (b) =>
      tube(
        b,
        [
          [-0.3, 0, 0.2],
          [-0.52, 2.05, 0.26],
          [-0.53, 2.12, 0.26],
          [-0.55, 2.3, 0.27],
        ],
        [0.02, 0.018, 0.045, 0.002],
      ),
  },
} satisfies Record<string, Pose>;
