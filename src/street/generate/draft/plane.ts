import { clamp, lerp, planar } from '../../../core/math.ts';
import type { Position } from '../../../core/push-out.ts';
import type { Pose } from '../../../layout/layout.ts';
import type { PropEntry } from '../../street-file.ts';

export const ORIGIN: Position = { x: 0, z: 0 };

export const apart = (a: Position, b: Position): number => planar(b.x - a.x, b.z - a.z);
export const bearing = (from: Position, to: Position): number => Math.atan2(to.x - from.x, to.z - from.z);

export const between = (a: Position, b: Position, share: number): Position => ({
  x: lerp(a.x, b.x, share),
  z: lerp(a.z, b.z, share),
});

/** The point that is `forward` of another along a yaw, and `aside` along the x of what faces that way. */
export function ahead({ x, z }: Position, yaw: number, forward: number, aside = 0): Position {
  const [sin, cos] = [Math.sin(yaw), Math.cos(yaw)];
  return { x: x + sin * forward + cos * aside, z: z + cos * forward - sin * aside };
}

export function distanceToSegment({ x, z }: Position, from: Position, to: Position): number {
  const [dx, dz] = [to.x - from.x, to.z - from.z];
  const share = clamp(((x - from.x) * dx + (z - from.z) * dz) / (dx * dx + dz * dz));
  return planar(x - from.x - dx * share, z - from.z - dz * share);
}

/** How far a ray goes before it meets a segment; Infinity if it never does. */
export function rayToSegment({ x, z, yaw }: Pose, from: Position, to: Position): number {
  const [sin, cos, dx, dz] = [Math.sin(yaw), Math.cos(yaw), to.x - from.x, to.z - from.z];
  const across = sin * dz - cos * dx;
  const distance = ((from.x - x) * dz - (from.z - z) * dx) / across;
  const share = ((from.x - x) * cos - (from.z - z) * sin) / across;
  return distance > 1e-6 && share >= 0 && share <= 1 ? distance : Infinity;
}

/** Each corner of an outline, with the next. */
export const sidesOf = <Corner>(outline: readonly Corner[]): [Corner, Corner][] =>
  outline.map((corner, i) => [corner, outline[(i + 1) % outline.length]]);

/** A rectangle about a pose. Like every outline here, its corners come in the order of their bearings. */
export const rectangleAt = (centre: Pose, width: number, depth: number): Position[] =>
  [
    [1, 1],
    [-1, 1],
    [-1, -1],
    [1, -1],
  ].map(([forward, aside]) => ahead(centre, centre.yaw, (forward * depth) / 2, (aside * width) / 2));

/** A prop that is written in the frame of a pose, where that pose is. */
export const propAt = (pose: Pose, prop: PropEntry): PropEntry & Pose => ({
  ...prop,
  ...ahead(pose, pose.yaw, prop.z ?? 0, prop.x ?? 0),
  yaw: pose.yaw + Number(prop.yaw ?? 0),
});

/** A side of a figure about the origin, as the line that is `distance` from it toward `yaw`. */
export interface Side {
  yaw: number;
  distance: number;
}

export function cornerOf(a: Side, b: Side): Position {
  const turn = b.yaw - a.yaw;
  return ahead(ORIGIN, a.yaw, a.distance, (b.distance - a.distance * Math.cos(turn)) / Math.sin(turn));
}
