import { Vector3 } from 'three';
import { clamp, damp, fract, lerp, smoothstep, TURN, wrapAngle } from '../../core/math.ts';
import type { Random } from '../../core/random.ts';
import { ACTIVITIES, SEAT_SETBACK } from './actor.ts';
import { BONE, BONES } from './body/bones.ts';
import { TRUNK } from './body/form.ts';
import { gripOf } from './body/physique.ts';
import type { Shape } from './drawing/shape.ts';
import { type Dress, isFemale, isOld } from './dress.ts';
import { Figure, type Footing } from './figure.ts';
import { CARRYING, type Doer, drift, HABITS, POSTURES } from './motion/activities.ts';
import { Arms } from './motion/arms.ts';
import { Hoops } from './motion/hoops.ts';
import { hinge, orient, pin } from './motion/joints.ts';
import { Legs } from './motion/legs.ts';
import { Pose, RIGHT } from './motion/pose.ts';
import { Foot, Stepper } from './motion/stepper.ts';
import { BELONGINGS } from './tailor/belongings.ts';
import { Fitting } from './tailor/fitting.ts';
import { outfitOf } from './tailor/outfit.ts';
import { cutPerson } from './tailor/tailor.ts';

/** The hips are this far above a seat. */
const SEAT_TO_HIP = 0.085;
/** Over a wider skirt than this, hands cannot hang. */
const WIDE_SKIRT = 0.27;
/** Cloth at the hips tips up about a line this far behind them. */
const LAP = { hinge: -0.06, angle: 1.05 };
const ONE_HAND_FREE = [HABITS.hanging, HABITS.hanging, HABITS.akimbo];
const BOTH_HANDS_FREE = [...ONE_HAND_FREE, HABITS.clasped];
const BLINK = { seconds: 0.16, angle: 0.75 };
/** Where work is done when nothing says where, in the figure's frame. */
const USUAL_WORK = new Vector3(-0.1, 0.8, 0.68);

const [sole, shift, place] = [new Vector3(), new Vector3(), new Vector3()];

export class Person extends Figure {
  readonly name = 'person';
  readonly size: number;
  readonly fit: Fitting;
  readonly stepper: Stepper;
  private readonly legs: Legs;
  private readonly arms: Arms;
  private readonly hoops: Hoops;
  private readonly posture: Pose;
  private readonly doer: Doer;
  /** How much of each activity shows, and of the weight is on the left leg, from -1 to 1. */
  private readonly shares: number[];
  private weight = 0;
  private seat = 0;
  /** What makes one walk and stand unlike another. */
  private readonly manner: {
    stride: number;
    swing: number;
    sway: number;
    stoop: number;
    girth: number;
    habit: (pose: Pose) => void;
  };
  private readonly spine: Record<'pelvis' | 'waist' | 'chest' | 'neck' | 'jaw' | 'eyes', Vector3>;

  constructor(dress: Dress, height: number, footing: Footing, random: Random) {
    super(footing, BONES);
    const { actor, heightAt } = footing;
    const fit = new Fitting(outfitOf(dress, height, random, actor.activity === 'skate'));
    const { body, outfit, girth } = fit;
    const { hip, waist, neck, jaw, eye, ankle, wrist } = body.joints;
    const middle = (joint: Vector3): Vector3 => joint.clone().setX(0);
    this.fit = fit;
    this.size = height;
    this.scale = height / body.stature;
    this.time = random.range(0, 600);
    this.seat = actor.seat;
    this.shares = ACTIVITIES.map((each) => Number(each === actor.activity));
    this.spine = {
      pelvis: middle(hip),
      waist,
      chest: middle(waist).setY(body.trunk.y(TRUNK.bust - 0.7)),
      neck,
      jaw,
      eyes: middle(eye),
    };
    this.manner = {
      stride: random.range(0.92, 1.06) * (fit.hem < 0.2 || isOld(outfit.body) ? 0.86 : 1),
      swing: random.range(0.3, 0.6) * (outfit.cape ? 0.5 : 1),
      sway: isFemale(outfit.body) ? 1.4 : 0.9,
      stoop: random.range(0, 0.05) + (isOld(outfit.body) ? 0.22 : 0),
      girth,
      habit: girth > WIDE_SKIRT ? HABITS.clasped : random.pick(dress.holds ? ONE_HAND_FREE : BOTH_HANDS_FREE),
    };
    const grip = gripOf(body).sub(wrist);
    this.doer = { time: 0, speaking: 0, holds: dress.holds, work: USUAL_WORK.clone(), grip: grip.setX(-grip.x) };
    this.legs = new Legs(body, this.bones);
    this.arms = new Arms(fit, this.bones);
    this.hoops = new Hoops(fit);
    this.posture = new Pose(fit);
    const feet = [0, 0.5].map((beat) => new Foot(0, 0, beat));
    this.stepper = new Stepper(feet, actor, { scale: this.scale, leg: hip.y - ankle.y }, heightAt);
    this.takeStance(Infinity);
    this.stepper.plant();
  }

  cut(level: number): Shape {
    return cutPerson(this.fit, level);
  }

  override advance(dt: number): void {
    super.advance(dt);
    const { actor, stepper, shares, doer, scale, time } = this;
    const step = this.legs.limbs[0].length * scale * Math.min(0.42 + 0.26 * actor.speed, 0.82) * this.manner.stride;
    stepper.period = clamp((2 * step) / (actor.speed + 1e-3), 0.45, lerp(0.95, 1.35, this.moving));
    this.takeStance(dt);
    stepper.advance(dt);
    this.y = damp(this.y, (stepper.feet[0].y + stepper.feet[1].y) / 2, 14, dt);
    this.seat = actor.seat || this.seat;

    // Hands leave their work for a walk, and skaters theirs for a rest.
    const busy =
      actor.activity === 'skate'
        ? this.moving
        : actor.activity === 'talk' || actor.activity === 'drive'
          ? 1
          : 1 - this.moving;
    const ease = Math.exp(-5 * dt);
    for (let i = 0; i < shares.length; i++)
      shares[i] = lerp(ACTIVITIES[i] === actor.activity ? busy : 0, shares[i], ease);
    doer.speaking = lerp(Number(actor.speaking), doer.speaking, ease);
    this.turnHead(
      dt,
      this.spine.eyes.y - this.seated * 0.4,
      Math.tanh(drift(time * 0.31) ** 3 * 4) * lerp(0.7, 0.35, this.moving),
    );
    const [sin, cos] = [Math.sin(actor.heading), Math.cos(actor.heading)];
    const sideways =
      actor.velocity.x * cos - actor.velocity.z * sin + Math.sin(stepper.phase * TURN) * this.moving * 0.3;
    this.hoops.advance(dt, sideways, actor.velocity.x * sin + actor.velocity.z * cos);
  }

  /** At rest, one leg bears the weight and the other stands aside. They change over now and then. */
  private takeStance(dt: number): void {
    const { actor } = this;
    const easy = actor.speed < 0.1 && actor.seat === 0 && this.seated === 0 && actor.activity !== 'hammer';
    const bearing = easy ? Math.sign(Math.sin(this.time * 0.27)) : 0;
    this.weight = damp(this.weight, bearing, 3, dt);
    for (let side = 0; side < 2; side++) {
      const outward = side ? -1 : 1;
      const slack = Number(bearing === -outward);
      const { rest } = this.stepper.feet[side];
      rest.x = outward * this.fit.size * (actor.speed > 0.1 ? 0.075 : bearing ? 0.07 + slack * 0.07 : 0.115);
      rest.z = slack * 0.1 * this.fit.size;
      rest.yaw = outward * (0.11 + slack * 0.3);
    }
  }

  protected poseBones(): void {
    const { bones, legs, posture, spine, look, manner, weight, moving, time } = this;
    const seated = smoothstep(0, 1, this.seated);
    this.placeFeet();
    const stride = (legs.limbs[0].end.z - legs.limbs[1].end.z) * moving;
    this.choosePosture(stride, seated);

    // The hips go over the foot that is down, and dip on the side of the one that is not.
    const beat = -Math.sin((this.stepper.phase + 0.05) * TURN) * moving;
    shift.set((beat * 0.018 + weight * 0.04) * this.fit.size, 0, (-SEAT_SETBACK / this.scale) * seated);
    const standing = Math.min(legs.headroom(shift.x, 0), spine.pelvis.y + 0.05) - posture.crouch;
    shift.y = lerp(standing, this.seat / this.scale + SEAT_TO_HIP, seated ** 1.5) - spine.pelvis.y;
    const roll = (beat * 0.035 + weight * 0.05) * manner.sway;
    const yaw = -stride * 0.16 * manner.sway;
    const lean = posture.lean + Math.sin(seated * Math.PI) * 0.6;
    pin(
      orient(bones[BONE.pelvis], lean * 0.35 - seated * 0.2, yaw, roll),
      spine.pelvis,
      place.addVectors(spine.pelvis, shift),
    );
    legs.reach();
    hinge(bones[BONE.lap], bones[BONE.pelvis], place.copy(spine.pelvis).setZ(LAP.hinge), -seated * LAP.angle);
    this.hoops.pose(bones, legs.limbs, shift, yaw * 0.8, seated, moving);

    const twist = posture.twist - yaw * 1.7 + look.yaw * 0.25;
    hinge(bones[BONE.waist], bones[BONE.pelvis], spine.waist, lean * 0.35 + seated * 0.2, twist * 0.45, -roll * 0.9);
    hinge(
      bones[BONE.chest],
      bones[BONE.waist],
      spine.chest,
      lean * 0.3 + Math.sin(time * 1.5) * 0.008,
      twist * 0.55,
      posture.tilt - roll * 0.6,
    );
    const nod = posture.nod + look.pitch * 0.8 - lean * 0.55;
    const head = hinge(
      bones[BONE.head],
      bones[BONE.chest],
      spine.neck,
      nod,
      posture.turn + look.yaw * 0.75 + yaw * 0.7,
      posture.cock + roll * 0.4,
    );
    bones[BONE.brow].copy(head);
    hinge(bones[BONE.jaw], head, spine.jaw, posture.jaw * 0.075);
    const blink = (fract(time / 3.7 + drift(time * 0.2) * 0.3) * 3.7) / BLINK.seconds;
    hinge(bones[BONE.lids], head, spine.eyes, blink < 1 ? Math.sin(blink * Math.PI) * BLINK.angle : 0);
    for (let side = 0; side < 2; side++) this.arms.reach(side, posture.hands[side]);
  }

  private placeFeet(): void {
    for (let side = 0; side < 2; side++) {
      const foot = this.stepper.feet[side];
      if (this.fit.outfit.skates) this.legs.skate(side, this.time, this.moving);
      else
        this.legs.tread(
          side,
          this.toOwn(foot, sole),
          wrapAngle(foot.yaw - this.actor.heading),
          foot.swing,
          this.moving,
        );
    }
  }

  /** From arms that hang and swing, through habit and load, to the activity. */
  private choosePosture(stride: number, seated: number): void {
    const { posture: pose, manner, doer, moving, actor, shares } = this;
    const load = doer.holds && BELONGINGS[doer.holds];
    pose.lean = manner.stoop + moving * 0.04;
    pose.twist = pose.tilt = pose.nod = pose.turn = pose.cock = pose.jaw = pose.crouch = 0;
    pose.share = 1;
    this.hang(0, -stride * manner.swing, 0);
    this.hang(1, stride * manner.swing, 0);
    pose.share = manner.girth > WIDE_SKIRT ? 1 : 1 - moving;
    manner.habit(pose);
    pose.share = seated;
    for (let side = 0; side < 2; side++) pose.reach(side, 0.14, -0.005, 0.11 - side * 0.03, -1.2, 0.35);
    if (load) {
      pose.share = 1;
      this.hang(RIGHT, stride * manner.swing * 0.4, load.bulk ?? 0);
      pose.tilt = -(load.bulk ?? 0) * 0.4;
      CARRYING[load.carriage](pose);
    }
    doer.time = this.time;
    if (actor.work) this.toOwn(actor.work, doer.work);
    for (let i = 0; i < shares.length; i++) {
      pose.share = shares[i];
      if (shares[i] > 0.005 && load?.carriage !== 'hugged') POSTURES[ACTIVITIES[i]](pose, doer);
    }
  }

  private hang(side: number, swing: number, bulk: number): void {
    const { bound, length } = this.arms.limbs[side];
    const hand = this.posture.hands[side];
    const out = Math.max(this.manner.girth + 0.03 + bulk - Math.abs(bound[0].x), 0.03);
    const ahead = 0.035 + swing * (swing > 0 ? 0.75 : 0.5) + this.posture.lean * 0.4;
    const drop = Math.sqrt(
      Math.max((length * (0.982 - Math.max(swing, 0) * 0.16)) ** 2 - out * out - ahead * ahead, 0),
    );
    hand.place.set(side ? -out : out, -drop, ahead).add(bound[0]);
    hand.roll = -0.25;
    hand.elbow = 0.1;
    hand.steady = hand.anchored = 0;
  }
}
