import { type Matrix4, Vector3 } from 'three';
import { clamp, lerp, smoothstep } from '../../../core/math.ts';
import { BONE, LIMBS } from '../body/bones.ts';
import type { Physique } from '../body/physique.ts';
import { BLADE, HEEL } from '../tailor/legwear.ts';
import { hinge, Limb, orient, pin } from './joints.ts';

/** The angles of a foot as its heel strikes and as its toes leave. */
const ROLL = { strike: -0.3, leave: 0.85 };
const LIFT = 0.075;

const [pivot, place, glide] = [new Vector3(), new Vector3(), new Vector3()];

/** A person's legs: each foot is put down first, then the hips take the height that both allow, then the knees follow. */
export class Legs {
  readonly limbs: Limb[];
  private readonly ball: Vector3;
  private readonly bones: readonly Matrix4[];

  constructor({ joints }: Physique, bones: readonly Matrix4[]) {
    this.limbs = [1, -1].map((side) => new Limb([joints.hip, joints.knee, joints.ankle], side, 1));
    this.ball = joints.ball;
    this.bones = bones;
  }

  /** `sole` is the ground under the ankle. In a stride, the foot rolls from its heel to its ball, about whichever is down. */
  tread(side: number, sole: Vector3, yaw: number, swing: number, moving: number): void {
    const { bones, ball } = this;
    const limb = this.limbs[side];
    const ankle = limb.bound[2];
    const ahead = sole.z / limb.length;
    const pitch = (smoothstep(-0.12, -0.52, ahead) * ROLL.leave + smoothstep(0.14, 0.36, ahead) * ROLL.strike) * moving;
    const lift = swing < 0 ? 0 : Math.sin(Math.PI * swing ** 0.75) * LIFT * lerp(0.5, 1, moving);
    const lever = pitch > 0 ? ball.z - ankle.z : -HEEL * 0.8;
    pivot.set(ankle.x, 0, ankle.z + lever);
    place.set(sole.x + Math.sin(yaw) * lever, sole.y + lift, sole.z + Math.cos(yaw) * lever);
    const foot = bones[BONE.foot + side * LIMBS.count];
    pin(orient(foot, pitch, yaw, 0), pivot, place);
    hinge(
      bones[BONE.toes + side * LIMBS.count],
      foot,
      pivot.setY(0.01),
      -Math.max(pitch, 0) * (swing < 0 ? 1 : 1 - swing),
    );
    limb.end.copy(ankle).applyMatrix4(foot);
    limb.pole.set(Math.sin(yaw), 0.3, Math.cos(yaw));
  }

  /** A blade slides: one glides under the body while the other pushes out behind. */
  skate(side: number, time: number, moving: number): void {
    const outward = side ? -1 : 1;
    const push = clamp(Math.sin(time * 2) * outward * 1.2) * moving;
    glide.set(outward * (0.07 + push * 0.26), BLADE + push * push * 0.08, -push * 0.3);
    this.tread(side, glide, outward * (0.1 + push * 0.5), -1, 0);
  }

  /** The highest that the hips can be, over a point of the ground. */
  headroom(x: number, z: number): number {
    let sum = 0;
    for (let side = 0; side < 2; side++) {
      const { end, bound, length } = this.limbs[side];
      const level = (end.x - bound[0].x - x) ** 2 + (end.z - bound[0].z - z) ** 2;
      sum += Math.exp(
        -140 * (end.y + Math.sqrt(Math.max(length * length * 0.992 - level, length * length * 0.55)) - length),
      );
    }
    // A soft least of the two, or the head would jolt as one leg takes over.
    return this.limbs[0].length - Math.log(sum) / 140;
  }

  reach(): void {
    const { bones } = this;
    for (let side = 0; side < 2; side++) {
      const [limb, first] = [this.limbs[side], side * LIMBS.count];
      limb.root.copy(limb.bound[0]).applyMatrix4(bones[BONE.pelvis]);
      bones[first + BONE.hip].copy(bones[BONE.pelvis]);
      place.copy(limb.end);
      limb.reach(bones[first + BONE.thigh], bones[first + BONE.shin]);
      // A foot that the leg cannot reach comes with it.
      place.subVectors(limb.end, place);
      for (let bone = BONE.foot; bone <= BONE.toes; bone++)
        bones[first + bone].setPosition(pivot.setFromMatrixPosition(bones[first + bone]).add(place));
    }
  }
}
