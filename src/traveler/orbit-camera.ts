import { Vector3 } from 'three';
import type { Clutter } from '../core/clutter.ts';
import { ColliderIndex } from '../core/collider-index.ts';
import type { Bounds, Collider } from '../core/colliders.ts';
import { clamp, damp, type Point } from '../core/math.ts';
import { isUsable, isUsablePlace, usableOr, usableStep } from '../core/usable.ts';
import { CAMERA_RADIUS, type Detour, type Orbit, Shot } from './shot.ts';
import { sweep } from './sweep.ts';
import { ROOMY, Vantage } from './vantage.ts';

export const FIELD_OF_VIEW = 65;
export const NEAR_PLANE = 0.1;
export const DEFAULT_ORBIT = { yaw: 0, pitch: 0.3, distance: 4.6 };
const DISTANCE = { min: ROOMY, max: 8.5 };
const PITCH = { min: -0.7, max: 1.25 };

/** On a tall screen the lens opens up, until a plaque fits across it. In degrees, from top to bottom. */
export function fieldOfViewFor(aspect: number): number {
  const HALF_WIDTH_AT_ONE_METRE = 0.44;
  return clamp((Math.atan(HALF_WIDTH_AT_ONE_METRE / aspect) * 360) / Math.PI, FIELD_OF_VIEW, 95);
}

const PIVOT_HEIGHT = 1.55;
/** How fast the lens closes on its place, for each second. It is quick to leave a bad one, and slow to come back. */
const RATE = { avoid: 7, ease: 2.5 };
const SECONDS_BETWEEN_CHOICES = 0.1;
/** Rather than come nearer than this, the lens hurries on its detour. */
const NEAREST = 0.9;

/** The slope is measured this far before and behind the traveler, and this share of it is followed. */
const SLOPE = { reach: 2.5, followed: 0.75, rate: 2.2 };

/** The camera that orbits the traveler. Pure: it gives a position and a direction. */
export class OrbitCamera implements Orbit {
  yaw = DEFAULT_ORBIT.yaw;
  pitch = DEFAULT_ORBIT.pitch;
  /** As the visitor set it. */
  distance = DEFAULT_ORBIT.distance;
  /** As obstacles allow. */
  reach = DEFAULT_ORBIT.distance;
  /** How far to the right of the traveler it looks, on the screen. */
  shoulder = 0;
  readonly position = new Vector3();
  readonly pivot = new Vector3();
  colliders = new ColliderIndex();
  bounds: Bounds | undefined;
  /** Where the ground is not level: its height, which the camera follows and keeps above. */
  groundAt: Orbit['groundAt'];
  incline = 0;
  private readonly shot = new Shot();
  readonly direction = this.shot.direction;
  private readonly vantage = new Vantage();
  /** On its way to the vantage's. */
  private readonly detour: Detour = { rise: 0, swing: 0 };
  private readonly sideways = new Vector3();
  private aside = 0;
  private sinceChoice = Infinity;

  setCameraBounds(bounds: Bounds | undefined): void {
    this.bounds = bounds;
  }

  setColliders(colliders: readonly Collider[]): void {
    this.colliders = new ColliderIndex(colliders);
  }

  /** What has no collider, and yet must not come between the lens and the traveler: a street's `clutter` and people. */
  setClutter(clutter: Clutter | undefined, people: readonly Collider[] = []): void {
    Object.assign(this.vantage.viewfinder, { clutter, people });
  }

  orbit({ yaw = this.yaw, pitch = this.pitch, distance = this.distance }: Partial<typeof DEFAULT_ORBIT>): void {
    this.yaw = usableOr('OrbitCamera.orbit: yaw', yaw, this.yaw);
    this.pitch = clamp(usableOr('OrbitCamera.orbit: pitch', pitch, this.pitch), PITCH.min, PITCH.max);
    this.distance = clamp(usableOr('OrbitCamera.orbit: distance', distance, this.distance), DISTANCE.min, DISTANCE.max);
  }

  /** Goes round by these angles. */
  turn(yaw: number, pitch: number): void {
    this.yaw += usableOr('OrbitCamera.turn: yaw', yaw, 0);
    this.pitch = clamp(this.pitch + usableOr('OrbitCamera.turn: pitch', pitch, 0), PITCH.min, PITCH.max);
  }

  /** Moves the pivot beside the traveler, as far as there is room. */
  private lean(dt: number): void {
    const { pivot, sideways, shoulder } = this;
    sideways.x = -Math.cos(this.yaw) * Math.sign(shoulder);
    sideways.z = -Math.sin(this.yaw) * Math.sign(shoulder);
    // With a wider sphere, so that the way back from there is still open.
    const room = sweep(pivot, sideways, Math.abs(shoulder), CAMERA_RADIUS * 1.5, this.colliders, this.bounds);
    this.aside = Math.min(room, damp(this.aside, room, RATE.ease, dt));
    pivot.x += sideways.x * this.aside;
    pivot.z += sideways.z * this.aside;
  }

  /** Going up, the camera sinks and looks up the slope; going down, it rises. Single steps do not show in it. */
  private tip(dt: number): void {
    const { pivot, groundAt } = this;
    const x = Math.sin(this.yaw) * SLOPE.reach;
    const z = -Math.cos(this.yaw) * SLOPE.reach;
    const rise = groundAt ? groundAt(pivot.x + x, pivot.z + z) - groundAt(pivot.x - x, pivot.z - z) : 0;
    this.incline = damp(this.incline, Math.atan2(rise, 2 * SLOPE.reach) * SLOPE.followed, SLOPE.rate, dt);
  }

  private choose(dt: number): void {
    this.vantage.choose(this, dt === Infinity);
    this.sinceChoice = 0;
  }

  /** Moves toward the vantage's detour for this long. */
  private veer(dt: number): void {
    const { detour } = this;
    const { rise, swing } = this.vantage.detour;
    const rate = rise === 0 && swing === 0 ? RATE.ease : RATE.avoid;
    detour.rise = damp(detour.rise, rise, rate, dt);
    detour.swing = damp(detour.swing, swing, rate, dt);
    this.shot.take(this, detour);
  }

  /** Pulls in at once before a collider, and eases everywhere else. An infinite time settles it. */
  follow(feet: Point, seconds: number): void {
    const { pivot, shot, vantage } = this;
    if (!isUsablePlace('OrbitCamera.follow: feet', feet) || !isUsable('OrbitCamera.follow: feet', feet.y)) return;
    const dt = seconds === Infinity ? seconds : usableStep('OrbitCamera.follow: dt', seconds);
    pivot.x = feet.x;
    pivot.y = feet.y + PIVOT_HEIGHT;
    pivot.z = feet.z;
    if (this.shoulder && isUsable('OrbitCamera: shoulder', this.shoulder)) this.lean(dt);
    this.tip(dt);
    this.sinceChoice += dt;
    if (this.sinceChoice >= SECONDS_BETWEEN_CHOICES) this.choose(dt);
    this.veer(dt);
    if (shot.room < NEAREST) this.choose(dt);
    for (let tries = 0; tries < 30 && shot.room < NEAREST; tries++) this.veer(0.02);

    const wanted = Math.min(shot.room, vantage.limit);
    const rate = wanted < this.reach || this.reach < ROOMY ? RATE.avoid : RATE.ease;
    this.reach = Math.min(shot.room, damp(this.reach, wanted, rate, dt));
    this.position.copy(pivot).addScaledVector(shot.back, this.reach);
  }
}
