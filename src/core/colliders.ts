/** Solid from `bottom` up to `height`, both values of y. With no `bottom` it stands on its `level`, the ground's, by default 0. */
export type Collider = { x: number; z: number; height: number; bottom?: number; level?: number } & (
  | { kind: 'circle'; radius: number }
  | { kind: 'box'; halfX: number; halfZ: number; angle?: number }
);

/** A rectangle on the ground. */
export interface Bounds {
  minX: number;
  maxX: number;
  minZ: number;
  maxZ: number;
}

export const WALKER_RADIUS = 0.32;
/** A walker passes under whatever starts this high; the camera does not. */
const HEADROOM = 1.9;

export const bottomOf = (collider: Collider): number => collider.bottom ?? collider.level ?? 0;

export const blocksWalker = (collider: Collider): boolean => bottomOf(collider) - (collider.level ?? 0) < HEADROOM;

/**
 * A point that measures its distance to colliders, negative inside. It is for the loops that run every frame: a
 * fraction that goes into or out of a call is boxed on the heap, and one in a field is not.
 */
export class Probe {
  x = 0;
  y = 0;
  z = 0;
  distance = 0;

  /** On the ground, to the outline. */
  measureOutline(collider: Collider): this {
    const dx = this.x - collider.x;
    const dz = this.z - collider.z;
    if (collider.kind === 'circle') this.distance = Math.sqrt(dx * dx + dz * dz) - collider.radius;
    else {
      const cos = collider.angle ? Math.cos(collider.angle) : 1;
      const sin = collider.angle ? Math.sin(collider.angle) : 0;
      const along = Math.abs(dx * sin + dz * cos) - collider.halfZ;
      this.distance = cornerDistance(Math.abs(dx * cos - dz * sin) - collider.halfX, along);
    }
    return this;
  }

  measureVolume(collider: Collider): this {
    const upright = Math.max((collider.bottom ?? collider.level ?? 0) - this.y, this.y - collider.height);
    this.distance = cornerDistance(this.measureOutline(collider).distance, upright);
    return this;
  }
}

const probe = new Probe();

/** Distance on the ground from a point to a collider's outline; negative inside. */
export function groundDistance(collider: Collider, x: number, z: number): number {
  probe.x = x;
  probe.z = z;
  return probe.measureOutline(collider).distance;
}

/** Distance in space from a point to a collider's volume; negative inside. */
export function volumeDistance(collider: Collider, x: number, y: number, z: number): number {
  probe.x = x;
  probe.y = y;
  probe.z = z;
  return probe.measureVolume(collider).distance;
}

/** Joins two signed distances measured at right angles. */
function cornerDistance(a: number, b: number): number {
  return a > 0 && b > 0 ? Math.sqrt(a * a + b * b) : Math.max(a, b);
}

/** No part of a collider is further than this from its centre. */
export const spanOf = (collider: Collider): number =>
  collider.kind === 'circle' ? collider.radius : collider.halfX + collider.halfZ;

/** Whether a collider surely lies more than `reach` from a point of the ground: a cheap test, to come first. */
export function isFarFrom(collider: Collider, point: { x: number; z: number }, reach: number): boolean {
  const room = reach + spanOf(collider);
  return Math.abs(point.z - collider.z) > room || Math.abs(point.x - collider.x) > room;
}

/** A copy with the keys of both kinds, for a loop that runs every frame: objects of several shapes make it allocate. */
export function withAllKeys(collider: Collider): Collider {
  const {
    kind,
    x,
    z,
    height,
    level = 0,
    bottom = level,
    radius = 0,
    halfX = 0,
    halfZ = 0,
    angle = 0,
  } = collider as Collider & Partial<Record<'radius' | 'halfX' | 'halfZ' | 'angle', number>>;
  return { kind, x, z, height, level, bottom, radius, halfX, halfZ, angle };
}

type BoxCollider = Collider & { kind: 'box' };

/** How far the nearest corner of `other` lies outside the nearest side of `box`. Boxes are apart if one has a gap. */
function gapAlongSides(box: BoxCollider, other: BoxCollider): number {
  const [angle, turn] = [box.angle ?? 0, (other.angle ?? 0) - (box.angle ?? 0)];
  const [dx, dz, cos, sin] = [other.x - box.x, other.z - box.z, Math.abs(Math.cos(turn)), Math.abs(Math.sin(turn))];
  return Math.max(
    Math.abs(dx * Math.cos(angle) - dz * Math.sin(angle)) - box.halfX - other.halfX * cos - other.halfZ * sin,
    Math.abs(dx * Math.sin(angle) + dz * Math.cos(angle)) - box.halfZ - other.halfX * sin - other.halfZ * cos,
  );
}

/** Whether two colliders share a height, and come within `margin` of each other on the ground. */
export function collide(a: Collider, b: Collider, margin = 0): boolean {
  if (bottomOf(a) >= b.height || bottomOf(b) >= a.height) return false;
  if (a.kind === 'circle') return groundDistance(b, a.x, a.z) < a.radius + margin;
  if (b.kind === 'circle') return groundDistance(a, b.x, b.z) < b.radius + margin;
  return Math.max(gapAlongSides(a, b), gapAlongSides(b, a)) < margin;
}
