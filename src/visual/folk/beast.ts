import { Matrix4, Vector3 } from 'three';
import { clamp, damp, fract, lerp, smoothstep, TURN, wrapAngle } from '../../core/math.ts';
import type { Random } from '../../core/random.ts';
import type { Tint } from '../palette.ts';
import { type Anatomy, BEAST, BEAST_BONES, BEAST_LIMBS, cutBeast } from './beasts/anatomy.ts';
import { SPECIES, type Species } from './beasts/species.ts';
import { table } from './drawing/curves.ts';
import type { Shape } from './drawing/shape.ts';
import { Figure, type Footing } from './figure.ts';
import { drift } from './motion/activities.ts';
import { hinge, Limb, orient, pin } from './motion/joints.ts';
import { Foot, Stepper } from './motion/stepper.ts';

/** When each foot of the left side lifts, and the share of a stride that it is down. The right is half a stride later. */
const GAITS = { walk: { fore: 0.25, duty: 0.68 }, trot: { fore: 0.5, duty: 0.52 } };
/** How far a body rears when it sits. */
const SITTING = 0.82;
const WINGBEATS = 7;

const [sole, place, pivot, tip] = [new Vector3(), new Vector3(), new Vector3(), new Matrix4()];
const pointsOf = (text: string, x = 0): Vector3[] => table(text).map(([z, y]) => new Vector3(x, y, z));

/** An animal on two legs or four. */
export class Beast extends Figure {
  readonly name: Species;
  readonly size: number;
  readonly stepper: Stepper;
  private readonly anatomy: Anatomy;
  private readonly coat: Tint;
  private readonly joints: Vector3[];
  private readonly legs: { limb: Limb; foot: Foot; bone: number; fore: boolean }[] = [];
  private feeding = 0;
  private flying = 0;

  constructor(species: Species, coat: Tint, scale: number, footing: Footing, random: Random) {
    super(footing, BEAST_BONES);
    const anatomy = SPECIES[species];
    this.name = species;
    this.anatomy = anatomy;
    this.coat = coat;
    this.scale = scale;
    this.size = anatomy.size * scale;
    this.time = random.range(0, 600);
    this.joints = pointsOf(anatomy.joints);
    for (const pair of ['hind', 'fore'] as const) {
      const [x, joints] = anatomy[pair] ?? [];
      for (const side of joints ? [0, 1] : []) {
        const points = pointsOf(joints as string, x);
        // A horse's fore leg bends at its wrist, forward; a dog's at its elbow.
        const limb = new Limb(points, side ? -1 : 1, points[1].z >= points[2].z ? 1 : -1);
        const foot = new Foot(limb.bound[2].x, limb.bound[2].z, side / 2);
        this.legs.push({ limb, foot, bone: BEAST[pair] + side * BEAST_LIMBS.count, fore: pair === 'fore' });
      }
    }
    const feet = this.legs.map(({ foot }) => foot);
    this.stepper = new Stepper(feet, footing.actor, { scale, leg: this.legs[0].limb.length }, footing.heightAt);
  }

  cut(level: number): Shape {
    return cutBeast(this.anatomy, this.coat, level);
  }

  override advance(dt: number): void {
    super.advance(dt);
    const { actor, stepper, anatomy, legs, time } = this;
    const gait = GAITS[actor.speed > (anatomy.trot ?? Infinity) ? 'trot' : 'walk'];
    const stride = anatomy.stride * this.scale * Math.min(Math.sqrt(actor.speed), 1.15);
    stepper.period = clamp(stride / (actor.speed + 1e-3), 0.14, anatomy.stride + 0.1);
    stepper.duty = damp(stepper.duty, gait.duty, 3, dt);
    for (let i = 2; i < legs.length; i++) legs[i].foot.beat = damp(legs[i].foot.beat, gait.fore + (i % 2) / 2, 2, dt);
    if (actor.altitude > 0) stepper.plant();
    else stepper.advance(dt);
    this.y = damp(this.y, (legs[0].foot.y + legs[legs.length - 1].foot.y) / 2, 10, dt);
    this.feeding = damp(this.feeding, Number(actor.activity === 'work'), 7, dt);
    this.flying = damp(this.flying, Number(actor.altitude > 0), 14, dt);
    this.turnHead(
      dt,
      this.joints[2].y,
      Math.tanh(drift(time * 0.6) * 3) * (anatomy.size > 1 ? 0.15 : 0.6) * (1 - this.moving),
    );
  }

  protected poseBones(): void {
    const { bones, anatomy, joints, look, time, moving, flying, stepper } = this;
    const [tail, neck, head] = joints;
    const sitting = smoothstep(0, 1, this.seated) * SITTING;
    const beat = Math.sin(stepper.phase * 2 * TURN) * moving;
    const bird = anatomy.wing !== undefined;
    const feeding = this.feeding * (bird ? 0.85 + 0.15 * Math.sin(time * 13) : 1);

    // It rears about its shoulders to sit, and a bird tips about its hips to peck.
    pivot.copy(this.legs[this.legs.length - 1].limb.bound[0]).setX(0);
    place.copy(pivot).y += (beat * 0.008 - moving * 0.02 - (bird ? feeding * 0.12 : 0)) * pivot.y;
    const pitch = bird ? feeding * 0.7 - flying * 0.2 : -sitting;
    const body = pin(
      orient(bones[BEAST.body], pitch, 0, Math.sin(stepper.phase * TURN) * moving * 0.025),
      pivot,
      place,
    );
    // A bird's head stays where it is for most of a step, then darts on.
    const nod = bird ? (0.4 - fract(stepper.phase * 2)) * 0.6 * moving : beat * 0.04 + moving * 0.14;
    hinge(
      bones[BEAST.neck],
      body,
      neck,
      feeding * anatomy.feeding * 0.75 + nod + sitting * 0.45 + flying * 0.7,
      look.yaw * 0.4,
    );
    hinge(
      bones[BEAST.head],
      bones[BEAST.neck],
      head,
      look.pitch - nod * 0.8 - feeding * anatomy.feeding * 0.4 + sitting * 0.55 - flying * 0.5,
      look.yaw * 0.6,
    );
    const wag = time * anatomy.wag;
    hinge(bones[BEAST.tail], body, tail, sitting * 0.1, 0, bird ? 0 : Math.sin(wag) * 0.2);
    hinge(bones[BEAST.tailTip], bones[BEAST.tail], tail, 0, sitting * 0.6, Math.sin(wag - 1) * 0.22);
    for (let i = 0; i < this.legs.length; i++) this.poseLeg(i, sitting);
    if (bird) this.poseWings();
  }

  private poseLeg(index: number, sitting: number): void {
    const { bones, actor } = this;
    const { limb, foot, bone, fore } = this.legs[index];
    const { bound, root, end, length } = limb;
    const raised = foot.swing < 0 ? 0 : Math.sin(foot.swing * Math.PI);
    this.toOwn(foot, sole);
    sole.y += bound[2].y + (raised * 0.11 * lerp(0.5, 1, this.moving) + this.flying * 0.5) * length;
    if (!fore) sole.z += sitting * length * 0.62;
    root.copy(bound[0]).applyMatrix4(bones[bone].copy(bones[BEAST.body]));
    // A shoulder blade slides over the ribs, and lets a straight leg reach.
    root.z += (sole.z - bound[2].z) * 0.25 * (1 - sitting);
    root.lerp(sole, Math.max(1 - (length * 0.998) / root.distanceTo(sole), 0));
    end.copy(sole);
    limb.pole.set(0, 0, bound[1].z >= bound[2].z ? 1 : -1);
    limb.reach(bones[bone + 1], bones[bone + 2]);
    pin(orient(bones[bone + 3], raised * 0.9 + this.flying, wrapAngle(foot.yaw - actor.heading), 0), bound[2], end);
  }

  private poseWings(): void {
    const { bones, flying } = this;
    for (let side = 0; side < 2; side++) {
      const [bone, outward] = [BEAST.fore + side * BEAST_LIMBS.count, side ? -1 : 1];
      const beat = this.time * WINGBEATS * TURN;
      pivot.fromArray(this.anatomy.wing ?? []).x *= outward;
      for (let part = 0; part < 2; part++) {
        orient(tip, 0, 0, outward * (0.25 + Math.sin(beat - part * 0.6) * 0.85)).scale(place.setScalar(flying + 1e-3));
        bones[bone + part].multiplyMatrices(bones[BEAST.body], pin(tip, pivot, pivot));
      }
    }
  }
}
