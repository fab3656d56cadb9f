import { fract, lerp, planar, smoothstep, wrapAngle } from '../../../core/math.ts';
import type { Actor } from '../actor.ts';

export type HeightAt = (x: number, z: number) => number;

/** Slower than this, a body stands. */
const STILL = 0.06;
/** A foot is out of place when it is this share of the leg's length from it, or turned by this angle. */
const TOLERANCE = { distance: 0.07, angle: 0.55 };
/** A foot lands a little less far ahead than it leaves behind, where the heel can rise. */
const LEAD = 0.41;

export class Foot {
  x = 0;
  y = 0;
  z = 0;
  yaw = 0;
  /** From 0 to 1 while it is in the air, and -1 on the ground. */
  swing = -1;
  /** Its place under a body that stands, in the body's own metres. */
  readonly rest = { x: 0, z: 0, yaw: 0 };
  readonly from = { x: 0, y: 0, z: 0, yaw: 0 };
  /** The share of a stride at which it lifts. */
  beat: number;

  constructor(x: number, z: number, beat: number) {
    this.rest.x = x;
    this.rest.z = z;
    this.beat = beat;
  }
}

const goal = { x: 0, z: 0, yaw: 0 };

/**
 * Moves any number of feet under a body. A foot that is down keeps its place in the street, so none can slide, and
 * starts, stops and turns are only steps to where a foot now belongs.
 */
export class Stepper {
  readonly feet: readonly Foot[];
  /** Through a stride, from 0 to 1. */
  phase = 0;
  /** The seconds that a stride takes, and the share of it that a foot is down. */
  period = 1;
  duty = 0.6;
  private readonly actor: Actor;
  private readonly scale: number;
  private readonly leg: number;
  private readonly heightAt: HeightAt;
  private stepping = false;

  constructor(feet: readonly Foot[], actor: Actor, size: { scale: number; leg: number }, heightAt: HeightAt) {
    this.feet = feet;
    this.actor = actor;
    this.scale = size.scale;
    this.leg = size.leg * size.scale;
    this.heightAt = heightAt;
    this.plant();
  }

  /** Puts every foot at rest, at once. */
  plant(): void {
    for (const foot of this.feet) {
      this.aim(foot, 0);
      this.move(foot, 1);
      foot.swing = -1;
    }
    this.stepping = false;
  }

  advance(dt: number): void {
    const { feet } = this;
    let [worst, most] = [feet[0], 0];
    let aloft = false;
    for (let i = 0; i < feet.length; i++) {
      const error = this.misplacement(feet[i]);
      if (error > most) {
        worst = feet[i];
        most = error;
      }
      aloft ||= feet[i].swing >= 0;
    }
    const moving = this.actor.speed > STILL;
    // The body has been put elsewhere, or much time has gone by.
    if (most * TOLERANCE.distance > 1.3 || dt > this.period / 2) this.plant();
    else if (moving || aloft || most > 1) this.step(dt, worst, moving);
    else this.stepping = false;
  }

  private step(dt: number, worst: Foot, moving: boolean): void {
    const { feet, period, duty } = this;
    if (!this.stepping) this.phase = worst.beat - 1e-6;
    this.stepping = true;
    const before = this.phase;
    this.phase = fract(before + dt / period);
    for (let i = 0; i < feet.length; i++) {
      const foot = feet[i];
      const own = fract(this.phase - foot.beat);
      if (own < fract(before - foot.beat) && (moving || this.misplacement(foot) > 1)) {
        foot.from.x = foot.x;
        foot.from.y = foot.y;
        foot.from.z = foot.z;
        foot.from.yaw = foot.yaw;
      } else if (foot.swing < 0) continue;
      const swing = Math.min(own / (1 - duty), 1);
      this.aim(foot, ((1 - swing) * (1 - duty) + duty * LEAD) * period);
      this.move(foot, swing);
      foot.swing = swing < 1 ? swing : -1;
    }
  }

  /** Sets `goal` to where a foot belongs so many seconds from now. */
  private aim({ rest }: Foot, seconds: number): void {
    const { x, z, heading, velocity } = this.actor;
    const sin = Math.sin(heading) * this.scale;
    const cos = Math.cos(heading) * this.scale;
    goal.x = x + velocity.x * seconds + rest.x * cos + rest.z * sin;
    goal.z = z + velocity.z * seconds - rest.x * sin + rest.z * cos;
    goal.yaw = heading + rest.yaw;
  }

  private misplacement(foot: Foot): number {
    this.aim(foot, 0);
    const turned = Math.min(Math.abs(wrapAngle(goal.yaw - foot.yaw)) / TOLERANCE.angle, 2);
    return Math.max(planar(goal.x - foot.x, goal.z - foot.z) / this.leg / TOLERANCE.distance, turned);
  }

  private move(foot: Foot, swing: number): void {
    const { from } = foot;
    const share = smoothstep(0, 1, swing);
    foot.x = lerp(from.x, goal.x, share);
    foot.z = lerp(from.z, goal.z, share);
    foot.y = lerp(from.y, this.heightAt(goal.x, goal.z), smoothstep(0, 0.7, swing));
    foot.yaw = from.yaw + wrapAngle(goal.yaw - from.yaw) * share;
  }
}
