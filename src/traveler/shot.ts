import { Vector3 } from 'three';
import type { ColliderIndex } from '../core/collider-index.ts';
import type { Bounds } from '../core/colliders.ts';
import { sweep } from './sweep.ts';

/** Covers the corners of the near plane, on the widest screens. */
export const CAMERA_RADIUS = 0.2;
/** The lens tilts up from the traveler by this much, so that roofs and sky show and his feet are just in frame. */
const AIM_LIFT = 0.195;
/** Below this pitch the camera stops sinking, and only looks further up. */
const LOWEST_ORBIT = -0.1;
/** A detour goes no steeper, or the picture would hold nothing but paving. */
const STEEPEST = 0.95;
/** The share of a detour that the aim follows. It keeps the rest of the view that the visitor chose. */
const AIM_FOLLOWS = { rise: 0.85, swing: 0.84 };

/** On a hill, the line to the lens is tried at each `stride`, and keeps this far above the ground. */
const OVER_GROUND = { stride: 0.4, least: 0.35 };

/** Angles by which the camera leaves the place that the visitor gave it: upward, and round the traveler. */
export interface Detour {
  rise: number;
  swing: number;
}

/** The point that the camera goes round, how the visitor has set it, and what stops it. */
export interface Orbit {
  readonly pivot: Vector3;
  yaw: number;
  pitch: number;
  distance: number;
  colliders: ColliderIndex;
  bounds: Bounds | undefined;
  /** How steeply the ground rises behind the traveler. The whole shot tips with it. */
  incline: number;
  groundAt: ((x: number, z: number) => number) | undefined;
}

/** A line from the pivot that the lens may stand on, and the way that it looks from there. */
export class Shot {
  readonly back = new Vector3(0, 0, -1);
  readonly direction = new Vector3(0, 0, 1);
  /** How far along `back` the lens can go. */
  room = 0;

  take(orbit: Orbit, { rise, swing }: Detour): this {
    const { pivot, yaw, distance, colliders, bounds, incline, groundAt } = orbit;
    const pitch = Math.min(orbit.pitch + incline, Math.max(orbit.pitch, STEEPEST));
    const low = Math.max(pitch, LOWEST_ORBIT + incline);
    const raised = Math.max(low, Math.min(low + rise, STEEPEST));
    const tilt = pitch + (raised - low) * AIM_FOLLOWS.rise - AIM_LIFT;
    this.back.setFromSphericalCoords(-1, Math.PI / 2 + raised, -yaw - swing);
    this.direction.setFromSphericalCoords(1, Math.PI / 2 + tilt, -yaw - swing * AIM_FOLLOWS.swing);
    this.room = sweep(pivot, this.back, distance, CAMERA_RADIUS, colliders, bounds);
    for (
      let along = OVER_GROUND.stride;
      groundAt && along < this.room + OVER_GROUND.stride;
      along += OVER_GROUND.stride
    ) {
      const { x, y, z } = this.back;
      if (pivot.y + y * along - groundAt(pivot.x + x * along, pivot.z + z * along) < OVER_GROUND.least)
        this.room = Math.min(this.room, along - OVER_GROUND.stride);
    }
    return this;
  }
}
