import type { ColliderIndex } from './collider-index.ts';
import { type Bounds, type Collider, isFarFrom, Probe } from './colliders.ts';
import { clamp } from './math.ts';

/**
 * A point of the ground. Make one with `new` if it changes every frame: literals share their shape with every other
 * `{ x, z }`, and once one of those holds anything but a number, each store to any of them allocates.
 */
export class Position {
  x = 0;
  z = 0;
}

const ITERATIONS = 8;
/** Overlap that counts as touching: a tenth of a millimetre. */
const TOLERANCE = 1e-4;
const NUDGE = 1e-5;
const probe = new Probe();
const NONE: readonly Collider[] = [];

/** Pushes a disc out of what it overlaps. Returns false if it is wedged, and could not be freed. */
export function pushOut(disc: Position, radius: number, fixed: ColliderIndex, bounds?: Bounds, moving = NONE): boolean {
  for (let round = 0; round < ITERATIONS; round++) {
    if (bounds) {
      disc.x = clamp(disc.x, bounds.minX, bounds.maxX);
      disc.z = clamp(disc.z, bounds.minZ, bounds.maxZ);
    }
    let free = true;
    let near = fixed.near(disc, radius);
    // One loop for both lists: with its body in a function, V8 boxes the numbers of every caller.
    for (let i = 0 - moving.length; i < near.length; i++) {
      const collider = i < 0 ? moving[moving.length + i] : near[i];
      if (isFarFrom(collider, disc, radius)) continue;
      probe.x = disc.x;
      probe.z = disc.z;
      const { distance } = probe.measureOutline(collider);
      if (distance > radius - TOLERANCE) continue;
      // The way out is where the distance grows, whatever the shape.
      probe.x += NUDGE;
      const outX = probe.measureOutline(collider).distance - distance;
      probe.x = disc.x;
      probe.z += NUDGE;
      const outZ = probe.measureOutline(collider).distance - distance;
      const push = (radius - distance) / (Math.sqrt(outX * outX + outZ * outZ) || 1);
      disc.x += outX * push;
      disc.z += outZ * push;
      free = false;
      // The way out of a house is long, and ends among other neighbours.
      near = fixed.near(disc, radius);
      if (i >= 0) i = near.indexOf(collider);
    }
    if (free) return true;
  }
  return false;
}
