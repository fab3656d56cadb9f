import { clamp, lerp, planar, smoothstep, wrapAngle } from '../../../core/math.ts';
import { BONE, HOOPS } from '../body/bones.ts';
import { TRUNK } from '../body/form.ts';
import { type Physique, physiqueOf } from '../body/physique.ts';
import { bump, curve, through } from '../drawing/curves.ts';
import type { Stitch } from '../drawing/grid.ts';
import type { Outfit } from './outfit.ts';

/** By the angle from the front, the level of the trunk at which a neckline lies. */
const NECKLINES = {
  high: curve('0 10.2, 1.2 10.9, 3.2 11.3'),
  low: curve('0 6.7, 0.45 6.9, 0.8 8.4, 1.15 10.3, 3.2 10.2'),
};
/** The bodies are measured beside this one. */
const GROWN = 1.7;

/** An outfit on a body: the two surfaces of its main garment, on which every other layer is laid. */
export class Fitting {
  readonly outfit: Outfit;
  readonly body: Physique;
  /** What a length given for a grown body is multiplied by. */
  readonly size: number;
  readonly waist: number;
  readonly hem: number;
  /** The height of each hoop, from the lowest. */
  readonly hoops: number[];
  /** The bone that carries cloth at a height. */
  readonly boneAt: (y: number) => number;

  constructor(outfit: Outfit) {
    this.outfit = outfit;
    this.body = physiqueOf(outfit.body, outfit.build, outfit.face, outfit.skin);
    const { trunk, joints, stature } = this.body;
    const { hip, knee, ankle } = joints;
    this.size = stature / GROWN;
    this.waist = trunk.y(TRUNK.waist);
    this.hem = hip.y * outfit.cut.hem;
    this.hoops = [ankle.y, (ankle.y + knee.y) / 2, knee.y, (knee.y + hip.y) / 2];
    const heights = [
      ...this.hoops,
      hip.y + 0.03,
      this.waist - 0.02,
      trunk.y(TRUNK.waist + 0.4),
      trunk.y(TRUNK.bust + 0.3),
    ];
    this.boneAt = through(...heights.map((y, bone) => [y, bone] as const));
  }

  neckline(turn: number): number {
    return NECKLINES[this.outfit.cut.lowNeck ? 'low' : 'high'](Math.abs(wrapAngle(turn)));
  }

  /** A point of the bodice, or `lift` above it. */
  bodice(level: number, turn: number, lift = 0): Stitch {
    const { trunk } = this.body;
    const { ease, belt } = this.outfit.cut;
    const room = lerp(ease[1], ease[0], smoothstep(TRUNK.waist, TRUNK.bust, level)) * this.size;
    // Cloth lies close on the shoulders, and bags over a belt.
    const lying = lerp(room, 0.007, smoothstep(TRUNK.armpit, TRUNK.yoke + 1, level));
    const gathered = belt === 'strap' && ease[1] > 0.01 ? bump(level, TRUNK.waist + 0.7, 0.55) : 0;
    const fold = Math.sin(turn * 9 + this.outfit.quirk * 9) * gathered;
    const [x, y, z] = trunk.at(level, turn, lying + lift + gathered * 0.01 + fold * 0.004);
    const underArm = bump(level, TRUNK.bust + 0.4, 1.4) * Math.sin(turn) ** 4;
    return [x, y, z, this.boneAt(y), 1 - underArm * 0.45 + fold * 0.2];
  }

  /** Cloth falls straight from the widest that it has passed. */
  private hipsAt(y: number, turn: number): number {
    const { trunk } = this.body;
    const level = clamp((TRUNK.waist * (y - trunk.y(0))) / (this.waist - trunk.y(0)), 0, TRUNK.waist);
    const reach = (at: number): number =>
      trunk.radius(at, turn) + (trunk.z(at) - trunk.z(TRUNK.waist)) * Math.cos(turn);
    let widest = reach(level);
    for (let above = Math.ceil(level); above <= TRUNK.waist; above++) widest = Math.max(widest, reach(above));
    return (
      widest +
      lerp(Math.max(0.02, this.outfit.cut.ease[1] * 0.6), this.outfit.cut.ease[1], (level / TRUNK.waist) ** 2) *
        this.size
    );
  }

  /** A point of the skirt at a height, or `lift` beyond it. Below the hem it falls straight. */
  skirt(y: number, turn: number, lift = 0, folded = 1): Stitch {
    const { cut, quirk } = this.outfit;
    const down = clamp((this.waist - y) / (this.waist - this.hem));
    const full = 1 + 0.2 * Math.cos(turn) ** 2 + (cut.train ?? 0) * -Math.cos(turn) * 0.6;
    const wave = turn * cut.folds[0] + 1.5 * Math.sin(turn * 3 + quirk * 20) + 0.5 * Math.sin(down * 3 + turn * 2);
    const fold = Math.sin(wave) * (0.75 + 0.25 * Math.sin(turn * 5 + quirk * 7)) * smoothstep(-0.1, 0.7, down) * folded;
    const out = (cut.flare * down ** cut.sweep * full + cut.folds[1] * (fold * 0.7 + down * 0.6)) * this.size;
    const radius = this.hipsAt(y, turn) + out + lift;
    const dirt = 1 - 0.4 * smoothstep(0.3, 0.02, y);
    const shade = (1 + fold * Math.min(cut.folds[1] * 16, 0.42)) * dirt * (0.72 + 0.28 * smoothstep(0, 0.12, down));
    return [
      Math.sin(turn) * radius,
      y,
      this.body.trunk.z(TRUNK.waist) + Math.cos(turn) * radius,
      this.boneAt(y),
      shade,
    ];
  }

  /** The heights of the rows of what hangs from the waist to `bottom`. There is one wherever it can bend. */
  rowsDownTo(bottom: number): number[] {
    const hip = this.body.joints.hip.y + 0.03;
    const rows = [lerp(this.waist, hip, 0.35), hip, lerp(hip, this.hoops[HOOPS - 1], 0.45), ...this.hoops.toReversed()];
    return [this.waist, ...rows.filter((y) => y > bottom + 0.02), bottom];
  }

  /** How far from the middle a hand must stay, at the height of the wrists. */
  get girth(): number {
    const [x, , z] = this.skirt(this.body.joints.wrist.y - 0.06, 1.45, 0, 0);
    return planar(x, z - this.body.trunk.z(TRUNK.waist));
  }

  /** How far forward the belly and what covers it come. */
  get belly(): number {
    return Math.max(this.bodice(TRUNK.waist + 0.5, 0)[2], this.skirt(this.waist - 0.1, 0, 0, 0)[2]);
  }
}

/** The same point, on another bone or in another light. */
export const withShade = ([x, y, z, bone, own = 1]: Stitch, shade: number): Stitch => [x, y, z, bone, own * shade];
export const onBone = ([x, y, z]: Stitch, bone: number = BONE.chest, shade = 1): Stitch => [x, y, z, bone, shade];
