import { planar } from '../core/math.ts';
import type { Position } from '../core/push-out.ts';

export const apart = (a: Position, b: Position): number => planar(a.x - b.x, a.z - b.z);

/** The point that is `forward` of another along a yaw, and `aside` along the x of what faces that way. */
export function ahead({ x, z }: Position, yaw: number, forward: number, aside = 0): Position {
  const [sin, cos] = [Math.sin(yaw), Math.cos(yaw)];
  return { x: x + sin * forward + cos * aside, z: z + cos * forward - sin * aside };
}
