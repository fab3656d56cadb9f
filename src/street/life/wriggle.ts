import { type Collider, groundDistance } from '../../core/colliders.ts';
import { TURN } from '../../core/math.ts';
import type { Position } from '../../core/push-out.ts';

const WAYS = 12;

/** For a disc that is pinched between things: sets `out` to the place, a step away, where it is least so. False if none is better. */
export function wriggle(
  from: Position,
  radius: number,
  step: number,
  among: readonly Collider[],
  out: Position,
): boolean {
  const pinchAt = (x: number, z: number): number =>
    among.reduce((sum, each) => sum + Math.max(radius - groundDistance(each, x, z), 0), 0);
  const now = pinchAt(from.x, from.z) - 1e-3;
  let least = now;
  for (let way = 0; way < WAYS; way++) {
    const [x, z] = [from.x + Math.sin((way * TURN) / WAYS) * step, from.z + Math.cos((way * TURN) / WAYS) * step];
    const pinch = pinchAt(x, z);
    if (pinch < least) [least, out.x, out.z] = [pinch, x, z];
  }
  return least < now;
}
