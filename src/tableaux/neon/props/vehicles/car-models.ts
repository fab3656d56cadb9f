import type { Vec2 } from '../../../../core/math.ts';

export interface Model {
  halfWidth: number;
  /** The top of the body, as [z, y] from the tail to the nose. */
  waist: Vec2[];
  /** Along z: the foot of the rear window, the two ends of the roof, and the foot of the windscreen. */
  cabin: [number, number, number, number];
  roof: number;
  /** Where each pillar between two side windows stands. */
  pillars: number[];
  axles: Vec2;
}

export const MODELS = {
  hatchback: {
    halfWidth: 0.77,
    waist: [
      [-1.75, 0.78],
      [-1.68, 0.9],
      [0.75, 0.88],
      [1.62, 0.74],
      [1.76, 0.66],
    ],
    cabin: [-1.68, -1.12, 0.15, 0.78],
    roof: 1.38,
    pillars: [-0.45],
    axles: [-1.2, 1.17],
  },
  saloon: {
    halfWidth: 0.85,
    waist: [
      [-2.25, 0.84],
      [-2.18, 0.92],
      [0.95, 0.9],
      [2.12, 0.78],
      [2.26, 0.7],
    ],
    cabin: [-1.5, -0.98, 0.32, 0.97],
    roof: 1.4,
    pillars: [-0.28],
    axles: [-1.3, 1.42],
  },
  coupe: {
    halfWidth: 0.86,
    waist: [
      [-2.1, 0.87],
      [-2.02, 0.9],
      [0.7, 0.82],
      [1.9, 0.66],
      [2.14, 0.56],
    ],
    cabin: [-1.95, -0.85, -0.1, 0.78],
    roof: 1.2,
    pillars: [-0.72],
    axles: [-1.25, 1.22],
  },
} satisfies Record<string, Model>;
