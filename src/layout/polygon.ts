import type { Bounds } from '../core/colliders.ts';
import { clamp, lerp, planar, type Vec2 } from '../core/math.ts';

// Points are [x, z]. A polygon has its inside to the left of its edges, where left of +x is +z.

export type Polygon = readonly Vec2[];
export type Segment = readonly [from: Vec2, to: Vec2];

export const gap = (a: Vec2, b: Vec2): number => planar(b[0] - a[0], b[1] - a[1]);
export const between = (a: Vec2, b: Vec2, share: number): Vec2 => [lerp(a[0], b[0], share), lerp(a[1], b[1], share)];
export const moved = (point: Vec2, way: Vec2, by: number): Vec2 => [point[0] + way[0] * by, point[1] + way[1] * by];
export const leftOf = (way: Vec2): Vec2 => [-way[1], way[0]];
/** The yaw of whatever faces this way. */
export const yawOf = (way: Vec2): number => Math.atan2(way[0], way[1]);

export function heading(from: Vec2, to: Vec2): Vec2 {
  const length = gap(from, to) || 1;
  return [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
}

/** How far a point lies from `origin`, in a direction. */
export const reachAlong = (origin: Vec2, way: Vec2, x: number, z: number): number =>
  (x - origin[0]) * way[0] + (z - origin[1]) * way[1];

/** The angle from one direction to another, positive to the left. */
export const turnBetween = (a: Vec2, b: Vec2): number =>
  Math.atan2(a[0] * b[1] - a[1] * b[0], a[0] * b[0] + a[1] * b[1]);

export const edgesOf = (polygon: Polygon): Segment[] =>
  polygon.map((corner, i) => [corner, polygon[(i + 1) % polygon.length]]);

/** The share of a segment at which it comes nearest to a point. */
export function nearestShare(from: Vec2, to: Vec2, x: number, z: number): number {
  const dx = to[0] - from[0];
  const dz = to[1] - from[1];
  return clamp(((x - from[0]) * dx + (z - from[1]) * dz) / (dx * dx + dz * dz || 1));
}

export function distanceToSegment(from: Vec2, to: Vec2, x: number, z: number): number {
  const share = nearestShare(from, to, x, z);
  return planar(x - lerp(from[0], to[0], share), z - lerp(from[1], to[1], share));
}

/** The share of each of two segments at which they cross, if they do. */
export function crossingOf([a, b]: Segment, [c, d]: Segment): Vec2 | undefined {
  const [ux, uz, vx, vz, wx, wz] = [b[0] - a[0], b[1] - a[1], d[0] - c[0], d[1] - c[1], c[0] - a[0], c[1] - a[1]];
  const skew = ux * vz - uz * vx;
  const [first, second] = [(wx * vz - wz * vx) / skew, (wx * uz - wz * ux) / skew];
  return first >= 0 && first <= 1 && second >= 0 && second <= 1 ? [first, second] : undefined;
}

export function crossesItself(polygon: Polygon): boolean {
  const edges = edgesOf(polygon);
  return edges.some((edge, i) => edges.slice(i + 2, i ? undefined : -1).some((other) => crossingOf(edge, other)));
}

/** Negative if the inside is to the right. */
export function areaOf(polygon: Polygon): number {
  let twice = 0;
  for (let i = 0, last = polygon.length - 1; i < polygon.length; last = i++)
    twice += polygon[last][0] * polygon[i][1] - polygon[last][1] * polygon[i][0];
  return twice / 2;
}

export const wound = (corners: Polygon): Polygon => (areaOf(corners) < 0 ? corners.toReversed() : corners);

export function middleOf(points: Polygon): Vec2 {
  let [x, z] = [0, 0];
  for (const point of points) [x, z] = [x + point[0], z + point[1]];
  return [x / points.length, z / points.length];
}

export function boundsOf(points: Polygon, margin = 0): Bounds {
  const bounds = { minX: Infinity, maxX: -Infinity, minZ: Infinity, maxZ: -Infinity };
  for (const { 0: x, 1: z } of points) {
    bounds.minX = Math.min(bounds.minX, x - margin);
    bounds.maxX = Math.max(bounds.maxX, x + margin);
    bounds.minZ = Math.min(bounds.minZ, z - margin);
    bounds.maxZ = Math.max(bounds.maxZ, z + margin);
  }
  return bounds;
}

/** The distance from a point to the nearest edge, in either winding: positive inside, negative outside. */
export function depthInside(polygon: Polygon, x: number, z: number): number {
  let nearest = Infinity;
  let inside = false;
  for (let i = 0, last = polygon.length - 1; i < polygon.length; last = i++) {
    const from = polygon[last];
    const to = polygon[i];
    nearest = Math.min(nearest, distanceToSegment(from, to, x, z));
    if (from[1] > z !== to[1] > z && x < lerp(from[0], to[0], (z - from[1]) / (to[1] - from[1]))) inside = !inside;
  }
  return inside ? nearest : -nearest;
}

export const meet = (a: Bounds, b: Bounds): boolean =>
  a.minX < b.maxX && b.minX < a.maxX && a.minZ < b.maxZ && b.minZ < a.maxZ;
