import { divide, QUARTER_TURN, TURN } from '../../core/math.ts';

export interface Spoke {
  readonly angle: number;
  readonly sin: number;
  readonly cos: number;
}

const spokeAt = (angle: number): Spoke => ({ angle, sin: Math.sin(angle), cos: Math.cos(angle) });

/** Round shapes come in a few sizes, and a sine costs more than a vertex: each wheel is made once. */
function wheels(anglesOf: (steps: number) => number[]): (steps: number) => readonly Spoke[] {
  const made: Spoke[][] = [];
  return (steps) => (made[steps] ??= anglesOf(steps).map(spokeAt));
}

/** A turn in equal steps, both ends included. */
export const spokes = wheels((sides) => divide(sides, 0, TURN));
/** The same, half a step back: the edges of sides whose middles are the `spokes`. */
export const edgeSpokes = wheels((sides) => divide(sides, -TURN / sides / 2, TURN - TURN / sides / 2));
/** From the south pole to the north. */
export const latitudes = wheels((rings) => divide(rings, -QUARTER_TURN, QUARTER_TURN));
