import { lerp, type Vec2 } from '../../../core/math.ts';
import type { Position } from '../../../core/push-out.ts';
import type { Pose } from '../../../layout/layout.ts';
import type { PropEntry } from '../../street-file.ts';
import { ahead, apart, bearing, between, propAt, rectangleAt } from './plane.ts';
import { type Place, placeOf } from './sketch.ts';
import type { Monument } from './town-recipe.ts';

/** The walk round a monument. */
export const WALK = 2.8;
/** A plot reaches this far into its square, so that nothing is built between them. */
const OVERLAP = 0.3;

/** The ground of a monument, and the monument on it. */
export interface Plot {
  place: Place;
  landmark: PropEntry & Pose;
  /** The middle of its far side, facing away from the square. */
  back: Pose;
}

const SMALLEST_MONUMENT = { width: 12, length: 20 };

/** A monument at its full size for a `grandeur` of 1, and a chapel for 0. */
export const fitted = (monument: Monument, grandeur: number): Monument => ({
  ...monument,
  width: Math.round(lerp(SMALLEST_MONUMENT.width, monument.width, grandeur)),
  length: Math.round(lerp(SMALLEST_MONUMENT.length, monument.length, grandeur)),
});

export const sizeOf = ({ width, length }: Monument): Vec2 => [width, length];

/** Opens a plot behind one side of a square, if that side is long enough. */
export function plotBehind(
  host: Place,
  [from, to]: [Position, Position],
  prop: PropEntry,
  [width, length]: Vec2,
): Plot | undefined {
  const [across, depth] = [width + 2 * WALK, length + WALK + 2 * OVERLAP];
  if (apart(from, to) < across) return undefined;
  const inward = bearing(from, to) + Math.PI / 2;
  const behind = (distance: number): Pose => ({ ...ahead(between(from, to, 0.5), inward, -distance), yaw: inward });
  return {
    place: placeOf(rectangleAt(behind(depth / 2 - OVERLAP), across, depth), { walled: true, host }),
    landmark: propAt(behind(length / 2 + OVERLAP), prop),
    back: { ...behind(depth - OVERLAP), yaw: inward + Math.PI },
  };
}
