import type { ColliderIndex } from '../core/collider-index.ts';
import { type Bounds, isFarFrom, Probe } from '../core/colliders.ts';
import type { Point } from '../core/math.ts';
import { Position } from '../core/push-out.ts';

const SHORTEST_MARCH = 0.02;
const middle = new Position();
const probe = new Probe();

/** How far, up to `reach`, a sphere can travel from a point along a unit direction. */
export function sweep(
  from: Point,
  along: Point,
  reach: number,
  radius: number,
  colliders: ColliderIndex,
  bounds?: Bounds,
): number {
  let room = reach;
  if (bounds && along.x) room = Math.min(room, ((along.x > 0 ? bounds.maxX : bounds.minX) - from.x) / along.x);
  if (bounds && along.z) room = Math.min(room, ((along.z > 0 ? bounds.maxZ : bounds.minZ) - from.z) / along.z);
  middle.x = from.x + (along.x * reach) / 2;
  middle.z = from.z + (along.z * reach) / 2;
  const near = colliders.near(middle, reach / 2 + radius);
  for (let i = 0; i < near.length; i++) {
    const collider = near[i];
    if (isFarFrom(collider, middle, reach / 2 + radius)) continue;
    // Most are below the whole line of sight.
    if (collider.height + radius < from.y + Math.min(along.y, 0) * reach) continue;
    // Under a low beam the sphere starts smaller, or it could never leave.
    let own = radius;
    for (let travelled = 0; travelled < room; ) {
      probe.x = from.x + along.x * travelled;
      probe.y = from.y + along.y * travelled;
      probe.z = from.z + along.z * travelled;
      const { distance } = probe.measureVolume(collider);
      if (travelled === 0) own = Math.min(radius, distance / 2 + radius / 4);
      if (distance - own < 1e-3) room = travelled + distance - own;
      travelled += Math.max(distance - own, SHORTEST_MARCH);
    }
  }
  return Math.max(room, 0);
}
