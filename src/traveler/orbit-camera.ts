import { Vector3 } from 'three';
import type { Bounds, Collider } from '../core/colliders.ts';
import { clamp, damp, type Point } from '../core/math.ts';
import { sweep } from './sweep.ts';

export const FIELD_OF_VIEW = 65;
export const NEAR_PLANE = 0.1;
export const DEFAULT_ORBIT = { yaw: 0, pitch: 0.3, distance: 4.6 };
const DISTANCE = { min: 1.6, max: 8.5 };
const PITCH = { min: -0.7, max: 1.25 };

/** On a tall screen the lens opens up, until a plaque fits across it. In degrees, from top to bottom. */
export function fieldOfViewFor(aspect: number): number {
  const HALF_WIDTH_AT_ONE_METRE = 0.44;
  return clamp((Math.atan(HALF_WIDTH_AT_ONE_METRE / aspect) * 360) / Math.PI, FIELD_OF_VIEW, 95);
}

/** Covers the corners of the near plane, on the widest screens. */
const CAMERA_RADIUS = 0.2;
const PIVOT_HEIGHT = 1.55;
/** The lens tilts up from the traveler by this much, so that roofs and sky show and his feet are just in frame. */
const AIM_LIFT = 0.195;
/** Below this pitch the camera stops sinking, and only looks further up. */
const LOWEST_ORBIT = -0.1;
const EASE_OUT_RATE = 2.5;

/** The camera that orbits the traveler. Pure: it gives a position and a direction. */
export class OrbitCamera {
  yaw = DEFAULT_ORBIT.yaw;
  pitch = DEFAULT_ORBIT.pitch;
  /** As the visitor set it. */
  distance = DEFAULT_ORBIT.distance;
  /** As obstacles allow. */
  reach = DEFAULT_ORBIT.distance;
  /** How far to the right of the traveler it looks, on the screen. */
  shoulder = 0;
  readonly position = new Vector3();
  readonly direction = new Vector3(0, 0, 1);
  private readonly pivot = new Vector3();
  private readonly back = new Vector3(0, 0, -1);
  private readonly sideways = new Vector3();
  private aside = 0;
  private colliders: readonly Collider[] = [];
  private bounds: Bounds | undefined;

  setCameraBounds(bounds: Bounds | undefined): void {
    this.bounds = bounds;
  }

  setColliders(colliders: readonly Collider[]): void {
    this.colliders = colliders;
  }

  orbit({ yaw = this.yaw, pitch = this.pitch, distance = this.distance }: Partial<typeof DEFAULT_ORBIT>): void {
    this.yaw = yaw;
    this.pitch = clamp(pitch, PITCH.min, PITCH.max);
    this.distance = clamp(distance, DISTANCE.min, DISTANCE.max);
  }

  /** Goes round by these angles. */
  turn(yaw: number, pitch: number): void {
    this.yaw += yaw;
    this.pitch = clamp(this.pitch + pitch, PITCH.min, PITCH.max);
  }

  /** Moves the pivot beside the traveler, as far as there is room. */
  private lean(dt: number): void {
    const { pivot, sideways, shoulder } = this;
    sideways.x = -Math.cos(this.yaw) * Math.sign(shoulder);
    sideways.z = -Math.sin(this.yaw) * Math.sign(shoulder);
    // With a wider sphere, so that the way back from there is still open.
    const room = sweep(pivot, sideways, Math.abs(shoulder), CAMERA_RADIUS * 1.5, this.colliders, this.bounds);
    this.aside = Math.min(room, damp(this.aside, room, EASE_OUT_RATE, dt));
    pivot.x += sideways.x * this.aside;
    pivot.z += sideways.z * this.aside;
  }

  /** Pulls in at once, and eases back out. An infinite `dt` settles it. */
  follow(feet: Point, dt: number): void {
    const { pivot, back, position, direction } = this;
    const sin = Math.sin(this.yaw);
    const cos = Math.cos(this.yaw);
    const raised = Math.max(this.pitch, LOWEST_ORBIT);
    pivot.x = feet.x;
    pivot.y = feet.y + PIVOT_HEIGHT;
    pivot.z = feet.z;
    if (this.shoulder) this.lean(dt);
    back.x = sin * Math.cos(raised);
    back.y = Math.sin(raised);
    back.z = -cos * Math.cos(raised);

    const room = sweep(pivot, back, this.distance, CAMERA_RADIUS, this.colliders, this.bounds);
    this.reach = Math.min(room, damp(this.reach, room, EASE_OUT_RATE, dt));
    position.x = pivot.x + back.x * this.reach;
    position.y = pivot.y + back.y * this.reach;
    position.z = pivot.z + back.z * this.reach;
    direction.x = -sin * Math.cos(this.pitch - AIM_LIFT);
    direction.y = -Math.sin(this.pitch - AIM_LIFT);
    direction.z = cos * Math.cos(this.pitch - AIM_LIFT);
  }
}
