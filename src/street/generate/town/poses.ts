import { centimetres, type Vec2, wrapAngle } from '../../../core/math.ts';
import type { Position } from '../../../core/push-out.ts';
import type { Pose } from '../../../layout/layout.ts';
import { between, heading, leftOf, type Segment, yawOf } from '../../../layout/polygon.ts';
import type { PropEntry } from '../../street-file.ts';

export const pointOf = ({ x, z }: Position): Vec2 => [x, z];
export const facingOf = ({ yaw }: Pose): Vec2 => [Math.sin(yaw), Math.cos(yaw)];
export const poseAt = ([x, z]: Vec2, facing: Vec2): Pose => ({ x, z, yaw: yawOf(facing) });
export const poseOf = ({ x = 0, z = 0, yaw = 0 }: PropEntry): Pose => ({ x, z, yaw: Number(yaw) });

/** A point of a pose's own frame, in which it faces +z. */
export function inFrame(frame: Pose, x: number, z: number): Vec2 {
  const [sin, cos] = facingOf(frame);
  return [frame.x + x * cos + z * sin, frame.z - x * sin + z * cos];
}

export const ahead = (pose: Pose, by: number): Pose => poseAt(inFrame(pose, 0, by), facingOf(pose));

/** On an edge that has the land to its left, facing away from it. */
export const facingOut = ([from, to]: Segment, share = 0.5): Pose =>
  poseAt(between(from, to, share), leftOf(heading(to, from)));

/** As a file has it. The yaw is finer than the rest: a long thing must lie true along its wall. */
export const written = ({ x, z, yaw }: Pose): Pose => ({
  x: centimetres(x),
  z: centimetres(z),
  yaw: Math.round(wrapAngle(yaw) * 1000) / 1000 + 0,
});
