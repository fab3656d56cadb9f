import type { Vector3 } from 'three';
import type { Vec3 } from '../../core/math.ts';

// The shapes' inner loops work in vectors that they keep: a new `Vec3` at each step costs more than the sums.

export const between = (target: Vector3, from: Vec3, to: Vec3): Vector3 =>
  target.set(to[0] - from[0], to[1] - from[1], to[2] - from[2]);

/** As `normalize`, it turns a null vector into "up". */
export function toUnit(vector: Vector3): Vector3 {
  const length = vector.length();
  return length > 1e-12 ? vector.divideScalar(length) : vector.set(0, 1, 0);
}
