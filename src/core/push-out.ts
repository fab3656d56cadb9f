import { type Bounds, type Collider, groundDistance, isFarFrom } from './colliders.ts';
import { clamp, planar } from './math.ts';

export interface Position {
  x: number;
  z: number;
}

const ITERATIONS = 8;
/** Overlap that counts as touching: a tenth of a millimetre. */
const TOLERANCE = 1e-4;
const PROBE = 1e-5;

/** Pushes a disc out of what it overlaps. Returns false if it is wedged, and could not be freed. */
export function pushOut(disc: Position, radius: number, colliders: readonly Collider[], bounds?: Bounds): boolean {
  for (let round = 0; round < ITERATIONS; round++) {
    if (bounds) {
      disc.x = clamp(disc.x, bounds.minX, bounds.maxX);
      disc.z = clamp(disc.z, bounds.minZ, bounds.maxZ);
    }
    let free = true;
    for (const collider of colliders) {
      if (isFarFrom(collider, disc, radius)) continue;
      const distance = groundDistance(collider, disc.x, disc.z);
      if (distance > radius - TOLERANCE) continue;
      // The way out is where the distance grows, whatever the shape.
      const outX = groundDistance(collider, disc.x + PROBE, disc.z) - distance;
      const outZ = groundDistance(collider, disc.x, disc.z + PROBE) - distance;
      const push = (radius - distance) / (planar(outX, outZ) || 1);
      disc.x += outX * push;
      disc.z += outZ * push;
      free = false;
    }
    if (free) return true;
  }
  return false;
}
