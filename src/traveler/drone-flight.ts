import { Vector3 } from 'three';
import type { ColliderIndex } from '../core/collider-index.ts';
import type { Bounds } from '../core/colliders.ts';
import type { Point } from '../core/math.ts';
import { sweep } from './sweep.ts';

export const DRONE_RADIUS = 0.085;
/** Where it likes to be: to the left of the traveler's head as the camera sees it, and so never in front of him. */
const STATION = { aside: 0.5, behind: 0.25, height: 1.9 };
const TETHER_HEIGHT = 1.6;
const FOLLOW_RATE = 5.5;
const BOB = 0.035;
/** Room for its rotors. */
const CLEARANCE = 0.09;

/** Where the drone is. It lags and bobs, on a straight line from the traveler that no wall may cut. */
export class DroneFlight {
  readonly position = new Vector3();
  /** -1 puts it on his other side. */
  side = 1;
  private readonly tether = new Vector3();
  private readonly heading = new Vector3();
  private time = 0;

  /** An infinite `dt` puts it at its station. */
  follow(feet: Point, yaw: number, dt: number, colliders: ColliderIndex, bounds?: Bounds): void {
    const { position, tether, heading } = this;
    if (Number.isFinite(dt)) this.time += dt;
    const sin = Math.sin(yaw);
    const cos = Math.cos(yaw);
    heading.set(
      cos * STATION.aside * this.side + sin * STATION.behind,
      STATION.height + Math.sin(this.time * 2.1) * BOB,
      sin * STATION.aside * this.side - cos * STATION.behind,
    );
    position.lerp(heading.add(feet), 1 - Math.exp(-FOLLOW_RATE * dt));

    tether.set(feet.x, feet.y + TETHER_HEIGHT, feet.z);
    const reach = heading.subVectors(position, tether).length();
    heading.normalize();
    position
      .copy(tether)
      .addScaledVector(heading, sweep(tether, heading, reach, DRONE_RADIUS + CLEARANCE, colliders, bounds));
  }
}
