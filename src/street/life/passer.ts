import { type Collider, withAllKeys } from '../../core/colliders.ts';
import type { Point } from '../../core/math.ts';
import { Position } from '../../core/push-out.ts';
import type { Random } from '../../core/random.ts';
import { type Activity, Actor } from '../../visual/folk/actor.ts';

export const PERSON_RADIUS = 0.28;
export const DISC_HEIGHT = 2;

/** What an errand asks next: to get to a place, or to stay for a time. It is told whether that was done. */
type Order = { to: Position; within?: number; threshold?: boolean } | { seconds: number };
export type Errand = Generator<Order, void, boolean>;

/** Someone on foot. */
export class Passer extends Actor {
  readonly height: number;
  readonly usualPace: number;
  readonly random: Random;
  readonly disc: Collider;
  readonly eyes: Point = { x: 0, y: 0, z: 0 };
  /** What they do when they have nothing else to. */
  readonly calling: Activity;
  pace: number;
  /** Whether they may be called to a meeting, or sit down: a wide skirt or a load keeps them from a bench. */
  free = false;
  sits = false;
  errand: Errand | undefined;
  /** The corners that are left of their way, last first. With none, they keep to `post` and face `facing`. */
  way: Position[] = [];
  readonly post = new Position();
  facing = 0;
  /** How near the end of the way will do. */
  within = 0;
  /** What they look at, when the visitor is not there. */
  interest: Point | undefined;
  /** Between a doorstep and the inside of its house, where nothing is in their way. */
  onThreshold = false;
  /** Seconds: left to stay, and since they last came nearer to their goal. */
  waiting = 0;
  stuck = 0;
  /** How long they have been held up. Others give room to whoever has waited longer. */
  delay = 0;
  /** How far that corner was then, and how many new ways they have tried to the same goal. */
  nearest = Infinity;
  tries = 0;
  /** How long the visitor has been in sight. */
  watching = 0;

  constructor(traits: { height: number; pace: number; activity: Activity; radius: number }, random: Random) {
    super();
    this.height = traits.height;
    this.pace = this.usualPace = traits.pace;
    this.activity = this.calling = traits.activity;
    this.random = random;
    this.disc = withAllKeys({ kind: 'circle', x: 0, z: 0, radius: traits.radius, height: DISC_HEIGHT });
  }

  get radius(): number {
    return (this.disc as { radius: number }).radius;
  }

  /** Out of the street, or on the way in or out. */
  get away(): boolean {
    return this.indoors || this.onThreshold;
  }

  standAt({ x, z }: Position, facing: number): void {
    this.disc.x = this.post.x = this.x = x;
    this.disc.z = this.post.z = this.z = z;
    this.heading = this.facing = facing;
  }

  /** Drops what they were doing. */
  take(errand?: Errand): void {
    this.errand?.return();
    this.errand = errand;
    this.way.length = 0;
    this.waiting = 0;
  }
}
