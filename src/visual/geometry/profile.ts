import { planar, type Vec2 } from '../../core/math.ts';

/** A profile's corner sharper than this stays a crease. */
export const CREASE = Math.cos(0.85);

/** The unit normal of the segment that starts at a point of a profile. It points to the right. */
function segmentNormal(profile: readonly Vec2[], from: number): Vec2 {
  const dx = profile[from + 1][0] - profile[from][0];
  const dy = profile[from + 1][1] - profile[from][1];
  const length = planar(dx, dy) || 1;
  return [dy / length, -dx / length];
}

/** The normal at the end where a segment meets a neighbour, if it has one there. */
export function endNormal(profile: readonly Vec2[], segment: number, neighbour: number): Vec2 {
  const own = segmentNormal(profile, segment);
  if (neighbour < 0 || neighbour > profile.length - 2) return own;
  const other = segmentNormal(profile, neighbour);
  return own[0] * other[0] + own[1] * other[1] > CREASE ? [own[0] + other[0], own[1] + other[1]] : own;
}
