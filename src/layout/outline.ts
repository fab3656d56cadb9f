import { clamp, lerp, planar, type Vec2 } from '../core/math.ts';

/** The distance from a point to the nearest edge of an outline of any shape: positive inside, negative outside. */
export function depthInside(outline: readonly Vec2[], x: number, z: number): number {
  let [nearest, inside] = [Infinity, false];
  for (const [i, [fromX, fromZ]] of outline.entries()) {
    const [toX, toZ] = outline[(i + 1) % outline.length];
    const [dx, dz] = [toX - fromX, toZ - fromZ];
    const share = clamp(((x - fromX) * dx + (z - fromZ) * dz) / (dx * dx + dz * dz || 1));
    nearest = Math.min(nearest, planar(x - lerp(fromX, toX, share), z - lerp(fromZ, toZ, share)));
    if (fromZ > z !== toZ > z && x < lerp(fromX, toX, (z - fromZ) / dz)) inside = !inside;
  }
  return inside ? nearest : -nearest;
}
