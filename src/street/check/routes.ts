import { ColliderIndex } from '../../core/collider-index.ts';
import { blocksWalker, type Collider, groundDistance } from '../../core/colliders.ts';
import { clamp, divide, lerp, planar, SIDES, type Vec2 } from '../../core/math.ts';
import type { Position } from '../../core/push-out.ts';

const GREATEST_SIDESTEP = 0.6;
/** People walk straight from point to point. They slide round what is round, unless it is large and dead ahead. */
const sidestepRound = (collider: Collider): number =>
  collider.kind === 'circle' ? clamp(collider.radius * 0.75, 0.2, GREATEST_SIDESTEP) : 0.1;
/** Finer than the thinnest fence. */
const STRIDE = 0.04;

/** Where something solid stops whoever walks between two points, or stands on one. */
function blockedAt([fromX, fromZ]: Vec2, [toX, toZ]: Vec2, solids: ColliderIndex): Position | undefined {
  const length = planar(toX - fromX, toZ - fromZ);
  const solidAt = (x: number, z: number): Collider | undefined =>
    solids.near({ x, z }, 0).find((each) => groundDistance(each, x, z) < 0);
  const [asideX, asideZ] = length ? [(toZ - fromZ) / length, (fromX - toX) / length] : [1, 0];
  return divide(Math.ceil(length / STRIDE) || 1, 0, 1)
    .map((share) => ({ x: lerp(fromX, toX, share), z: lerp(fromZ, toZ, share) }))
    .find(({ x, z }) => {
      const solid = solidAt(x, z);
      if (!solid) return false;
      const step = sidestepRound(solid);
      return SIDES.every((side) => solidAt(x + side * asideX * step, z + side * asideZ * step));
    });
}

/** The first place where a route is blocked, and the rank of the point that it is walked from. */
export function firstBlock(
  route: readonly Vec2[],
  colliders: readonly Collider[],
): (Position & { leg: number }) | undefined {
  const solids = new ColliderIndex(colliders.filter(blocksWalker));
  for (const [leg, from] of route.entries()) {
    const place = blockedAt(from, route[(leg + 1) % route.length], solids);
    if (place) return { ...place, leg };
  }
  return undefined;
}
