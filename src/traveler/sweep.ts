import { type Bounds, type Collider, isFarFrom, volumeDistance } from '../core/colliders.ts';
import type { Point } from '../core/math.ts';

const SHORTEST_MARCH = 0.02;
const middle = { x: 0, z: 0 };

/** How far, up to `reach`, a sphere can travel from a point along a unit direction. */
export function sweep(
  from: Point,
  along: Point,
  reach: number,
  radius: number,
  colliders: readonly Collider[],
  bounds?: Bounds,
): number {
  let room = reach;
  if (bounds && along.x) room = Math.min(room, ((along.x > 0 ? bounds.maxX : bounds.minX) - from.x) / along.x);
  if (bounds && along.z) room = Math.min(room, ((along.z > 0 ? bounds.maxZ : bounds.minZ) - from.z) / along.z);
  middle.x = from.x + (along.x * reach) / 2;
  middle.z = from.z + (along.z * reach) / 2;
  for (const collider of colliders) {
    if (isFarFrom(collider, middle, reach / 2 + radius)) continue;
    // Most are below the whole line of sight.
    if (collider.height + radius < from.y + Math.min(along.y, 0) * reach) continue;
    // Under a low beam the sphere starts smaller, or it could never leave.
    let own = radius;
    for (let travelled = 0; travelled < room; ) {
      const distance = volumeDistance(
        collider,
        from.x + along.x * travelled,
        from.y + along.y * travelled,
        from.z + along.z * travelled,
      );
      if (travelled === 0) own = Math.min(radius, distance / 2 + radius / 4);
      if (distance - own < 1e-3) room = travelled + distance - own;
      travelled += Math.max(distance - own, SHORTEST_MARCH);
    }
  }
  return Math.max(room, 0);
}
