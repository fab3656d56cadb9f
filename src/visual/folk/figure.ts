import { Matrix4, Vector3 } from 'three';
import { clamp, damp, type Point, planar, smoothstep, wrapAngle } from '../../core/math.ts';
import type { Actor } from './actor.ts';
import type { Shape } from './drawing/shape.ts';
import type { HeightAt } from './motion/stepper.ts';

/** Where a figure stands. */
export interface Footing {
  actor: Actor;
  heightAt: HeightAt;
  /** For one that a prop carries: from the prop's frame to the street's. The actor then moves within that. */
  mount?: Matrix4;
}

/** A head turns so far, and gives up on what is further round than `behind`. */
const GAZE = { yaw: 1.1, pitch: 0.6, behind: 2 };

const [product, target, unmount] = [new Matrix4(), new Vector3(), new Matrix4()];

/** A person or an animal, as it is drawn: shapes at each level, and bones that follow an actor. */
export abstract class Figure {
  abstract readonly name: string;
  /** Its greatest extent, in metres. */
  abstract readonly size: number;
  readonly actor: Actor;
  /** In its own frame, before its scale. */
  protected readonly bones: Matrix4[];
  protected readonly footing: Footing;
  protected readonly look = { yaw: 0, pitch: 0 };
  protected scale = 1;
  protected time = 0;
  protected y: number;
  /** From 0 to 1, eased. */
  protected moving = 0;
  protected seated: number;
  private readonly root = new Matrix4();

  constructor(footing: Footing, bones: number) {
    this.footing = footing;
    this.actor = footing.actor;
    this.bones = Array.from({ length: bones }, () => new Matrix4());
    this.y = footing.heightAt(this.actor.x, this.actor.z);
    this.seated = Number(this.actor.seat > 0);
  }

  get boneCount(): number {
    return this.bones.length;
  }

  abstract cut(level: number): Shape;

  /** Moves on what has a memory. It runs for everyone; the pose is worked out only for those who are drawn. */
  advance(dt: number): void {
    const { actor } = this;
    this.time += dt;
    this.moving = damp(this.moving, smoothstep(0.02, 0.45, actor.speed), 9, dt);
    this.seated = clamp(this.seated + (actor.seat > 0 ? dt : -dt) * 1.1);
  }

  /** From its own frame to the street's. */
  locate(): Matrix4 {
    const { actor, root, scale, footing } = this;
    root
      .makeRotationY(actor.heading)
      .scale(target.setScalar(scale))
      .setPosition(actor.x, this.y + actor.altitude, actor.z);
    return footing.mount ? root.premultiply(footing.mount) : root;
  }

  /** Writes the matrix of each bone, in the street's frame. */
  pose(out: Float32Array, firstBone: number): void {
    const { bones } = this;
    const root = this.locate();
    this.poseBones();
    for (let i = 0; i < bones.length; i++) product.multiplyMatrices(root, bones[i]).toArray(out, (firstBone + i) * 16);
  }

  protected abstract poseBones(): void;

  /** A point of the actor's frame, in the figure's. */
  protected toOwn(point: Point, out: Vector3): Vector3 {
    const { x, z, heading } = this.actor;
    const sin = Math.sin(heading);
    const cos = Math.cos(heading);
    const dx = point.x - x;
    const dz = point.z - z;
    return out.set(dx * cos - dz * sin, point.y - this.y, dx * sin + dz * cos).divideScalar(this.scale);
  }

  /** Eases the head toward what the actor looks at, or else lets it wander. */
  protected turnHead(dt: number, eyeHeight: number, wander: number): void {
    const { look, actor, footing } = this;
    let yaw = wander;
    let pitch = 0;
    if (actor.gaze) {
      target.copy(actor.gaze);
      if (footing.mount) target.applyMatrix4(unmount.copy(footing.mount).invert());
      const { x, y, z } = this.toOwn(target, target);
      const round = wrapAngle(Math.atan2(x, z));
      if (Math.abs(round) < GAZE.behind) {
        yaw = clamp(round, -GAZE.yaw, GAZE.yaw);
        pitch = clamp(Math.atan2(eyeHeight - y, planar(x, z)), -GAZE.pitch, GAZE.pitch);
      }
    }
    look.yaw = damp(look.yaw, yaw, 5, dt);
    look.pitch = damp(look.pitch, pitch, 5, dt);
  }
}
