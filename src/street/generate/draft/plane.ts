import { lerp } from '../../../core/math.ts';
import type { Position } from '../../../core/push-out.ts';
import type { Pose } from '../../../layout/layout.ts';
import { distanceToSegment as distanceToLine } from '../../../layout/polygon.ts';
import { ahead } from '../../../layout/positions.ts';
import type { PropEntry } from '../../street-file.ts';

export const ORIGIN: Position = { x: 0, z: 0 };

export const bearing = (from: Position, to: Position): number => Math.atan2(to.x - from.x, to.z - from.z);

export const between = (a: Position, b: Position, share: number): Position => ({
  x: lerp(a.x, b.x, share),
  z: lerp(a.z, b.z, share),
});

export const distanceToSegment = ({ x, z }: Position, from: Position, to: Position): number =>
  distanceToLine([from.x, from.z], [to.x, to.z], x, z);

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
