import { lerp, QUARTER_TURN, SIDES, spread, type Vec2 } from '../../../core/math.ts';
import type { Position } from '../../../core/push-out.ts';
import type { Pose } from '../../../layout/layout.ts';
import { ahead, apart } from '../../../layout/positions.ts';
import type { PropEntry } from '../../street-file.ts';
import type { Drafting } from './drafting.ts';
import { bearing, between, propAt, rectangleAt } from './plane.ts';
import { type Place, placeOf } from './sketch.ts';
import type { Monument } from './town-recipe.ts';

/** The walk round a monument. */
export const WALK = 2.8;
/** A plot reaches this far into its square, so that nothing is built between them. */
const OVERLAP = 0.3;
const STALL = {
  fromSide: 2.6,
  every: 5.5,
  colors: ['madder', 'woad', 'forest', 'weld'],
  wares: [['loaves', 'cheeses'], ['cabbages', 'onions', 'apples'], ['jugs']],
} as const;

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
  const inward = bearing(from, to) + QUARTER_TURN;
  const behind = (distance: number): Pose => ({ ...ahead(between(from, to, 0.5), inward, -distance), yaw: inward });
  return {
    place: placeOf(rectangleAt(behind(depth / 2 - OVERLAP), across, depth), { walled: true, host }),
    landmark: propAt(behind(length / 2 + OVERLAP), prop),
    back: { ...behind(depth - OVERLAP), yaw: inward + Math.PI },
  };
}

/** Draws a plot with its monument. A hall gets a row of stalls down each side. */
export function drawPlot({ sketch, random }: Drafting, { place, landmark }: Plot): void {
  sketch.addPlace(place);
  sketch.landmarks.push(landmark);
  if (landmark.kind !== 'hall') return;
  const [x, end] = [Number(landmark.width) / 2 - STALL.fromSide, Number(landmark.length) / 2 - 2];
  for (const side of SIDES)
    for (const z of spread(Math.floor((2 * end) / STALL.every), -end, end)) {
      const [color, wares] = [random.pick(STALL.colors), random.pick(STALL.wares)];
      sketch.props.push(propAt(landmark, { kind: 'stall', x: side * x, z, yaw: -side * QUARTER_TURN, color, wares }));
    }
}
