import { divide, TURN } from '../../core/math.ts';

export interface Spoke {
  readonly angle: number;
  readonly sin: number;
  readonly cos: number;
}

const wheels = new Map<number, readonly Spoke[]>();

export const spokeAt = (angle: number): Spoke => ({ angle, sin: Math.sin(angle), cos: Math.cos(angle) });

/** A turn in equal steps, both ends included. Round shapes come in a few sizes, and a sine costs more than a vertex. */
export function spokes(sides: number): readonly Spoke[] {
  let wheel = wheels.get(sides);
  if (!wheel) {
    wheel = divide(sides, 0, TURN).map(spokeAt);
    wheels.set(sides, wheel);
  }
  return wheel;
}
