import { type Matrix4, Vector3 } from 'three';
import { lerp } from '../../../core/math.ts';
import { BONE, LIMBS } from '../body/bones.ts';
import type { Fitting } from '../tailor/fitting.ts';
import { Limb, lay } from './joints.ts';
import type { Hand } from './pose.ts';

/** The forearm takes this share of a hand's roll, so that the wrist is not wrung. */
const FOREARM_ROLL = 0.5;

const [along, across, level, tip] = [new Vector3(), new Vector3(), new Vector3(), new Vector3()];

/** Brings a person's arms to where a pose has the hands. */
export class Arms {
  readonly limbs: Limb[];
  private readonly bones: readonly Matrix4[];

  constructor({ body: { joints } }: Fitting, bones: readonly Matrix4[]) {
    this.limbs = [1, -1].map((side) => new Limb([joints.shoulder, joints.elbow, joints.wrist], side, -1));
    this.bones = bones;
  }

  reach(side: number, hand: Hand): void {
    const { bones } = this;
    const [limb, first, outward] = [this.limbs[side], side * LIMBS.count, side ? -1 : 1];
    const { bound, middle, end } = limb;
    const chest = bones[first + BONE.collar].copy(bones[BONE.chest]);
    limb.root.copy(bound[0]).applyMatrix4(chest);
    end.copy(hand.place).applyMatrix4(chest).lerp(hand.anchor, hand.anchored);
    limb.pole.set(outward * lerp(0.25, 1.6, hand.elbow), -0.45, -1).transformDirection(chest);
    limb.reach(bones[first + BONE.arm], bones[first + BONE.forearm]);

    along.subVectors(end, middle).normalize();
    across
      .copy(limb.axis)
      .applyAxisAngle(along, -outward * hand.roll)
      .lerp(level.set(1, 0, 0), hand.steady);
    lay(bones[first + BONE.forearm], bound[1], bound[2], middle, end, tip.lerpVectors(limb.axis, across, FOREARM_ROLL));
    along.lerp(level.set(0, -Math.cos(hand.pitch), -Math.sin(hand.pitch)), hand.steady);
    lay(bones[first + BONE.hand], bound[2], tip.copy(bound[2]).setY(0), end, along.add(end), across);
  }
}
