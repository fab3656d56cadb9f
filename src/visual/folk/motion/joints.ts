import { Euler, Matrix4, Vector3 } from 'three';
import { clamp } from '../../../core/math.ts';

// A bone's matrix takes a point from where it is bound to where the pose has it.

const [angles, local] = [new Euler(0, 0, 0, 'YXZ'), new Matrix4()];
const [along, third, bound] = [new Vector3(), new Vector3(), new Vector3()];

/** Moves a bone so that a point of it, as bound, comes to a place. */
export function pin(bone: Matrix4, point: Vector3, place: Vector3): Matrix4 {
  const m = bone.elements;
  m[12] = place.x - m[0] * point.x - m[4] * point.y - m[8] * point.z;
  m[13] = place.y - m[1] * point.x - m[5] * point.y - m[9] * point.z;
  m[14] = place.z - m[2] * point.x - m[6] * point.y - m[10] * point.z;
  return bone;
}

/** Pitch bows it forward, yaw turns it to its left, and roll tips it to its right. */
export const orient = (bone: Matrix4, pitch: number, yaw: number, roll: number): Matrix4 =>
  bone.makeRotationFromEuler(angles.set(pitch, yaw, roll));

/** Turns a bone about a joint of its parent. */
export function hinge(bone: Matrix4, parent: Matrix4, joint: Vector3, pitch: number, yaw = 0, roll = 0): Matrix4 {
  return bone.multiplyMatrices(parent, pin(orient(local, pitch, yaw, roll), joint, joint));
}

/** Lays a bone that is bound from `root` to `tip` from one place toward another, with its x axis near `side`. */
export function lay(bone: Matrix4, root: Vector3, tip: Vector3, from: Vector3, to: Vector3, side: Vector3): Matrix4 {
  const { y, z } = bound.subVectors(tip, root).setX(0).normalize();
  along.subVectors(to, from).normalize();
  third.crossVectors(side, along).normalize();
  const m = bone.elements;
  m[0] = along.y * third.z - along.z * third.y;
  m[1] = along.z * third.x - along.x * third.z;
  m[2] = along.x * third.y - along.y * third.x;
  m[4] = along.x * y - third.x * z;
  m[5] = along.y * y - third.y * z;
  m[6] = along.z * y - third.z * z;
  m[8] = along.x * z + third.x * y;
  m[9] = along.y * z + third.y * y;
  m[10] = along.z * z + third.z * y;
  return pin(bone, root, from);
}

/** An arm or a leg: two bones that reach for a place, by inverse kinematics. */
export class Limb {
  /** Its three joints, as bound and as posed. Set the posed root and end, then call `reach`. */
  readonly bound: readonly Vector3[];
  readonly root = new Vector3();
  readonly middle = new Vector3();
  readonly end = new Vector3();
  /** Where the middle joint points. */
  readonly pole = new Vector3();
  /** The axis that it bends about, toward the body's left. */
  readonly axis = new Vector3();
  readonly length: number;
  private readonly upper: number;
  /** 1 for a knee, which points forward, and -1 for an elbow or a hock. */
  private readonly bend: number;

  /** The joints are the left one's, and `side` is -1 for the right. */
  constructor(joints: readonly Vector3[], side: number, bend: number) {
    this.bound = joints.map((joint) => joint.clone().setX(joint.x * side));
    this.upper = joints[0].distanceTo(joints[1]);
    this.length = this.upper + joints[1].distanceTo(joints[2]);
    this.bend = bend;
  }

  /** An end that is out of reach is drawn in. */
  reach(upperBone: Matrix4, lowerBone: Matrix4): void {
    const { root, middle, end, pole, axis, upper, length, bound: joints } = this;
    const lower = length - upper;
    const distance = along.subVectors(end, root).length() || 1;
    const span = clamp(distance, Math.abs(upper - lower) + length * 0.05, length * 0.9999);
    along.divideScalar(distance);
    end.copy(root).addScaledVector(along, span);
    axis.crossVectors(pole, along).normalize();
    const ahead = (upper * upper - lower * lower + span * span) / (2 * span);
    middle.crossVectors(along, axis).multiplyScalar(Math.sqrt(Math.max(upper * upper - ahead * ahead, 0)));
    middle.add(root).addScaledVector(along, ahead);
    axis.multiplyScalar(this.bend);
    lay(upperBone, joints[0], joints[1], root, middle, axis);
    lay(lowerBone, joints[1], joints[2], middle, end, axis);
  }
}
