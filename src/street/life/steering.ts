import { clamp, planar, smoothstep } from '../../core/math.ts';
import { Position } from '../../core/push-out.ts';

/** Anything that others must allow for. */
export interface Mover extends Position {
  readonly velocity: Position;
}

/** People allow for each other this many seconds ahead, and like this much air between them. */
const FORESIGHT = 1.8;
const AIR = 0.22;
/** They start to make way this many seconds of the visitor's pace ahead of him, and never later than `distance`. */
const NOTICE = { seconds: 0.55, distance: 1.15 };
export const DODGE_SPEED = 2.4;

/** The velocity that someone would like, as one thing after another bears on it. */
export class Wish extends Position {
  /** Bends it away from where another will pass nearest, the more so the sooner. */
  avoid(self: Position, other: Mover, room: number, pace: number): void {
    const awayX = self.x - other.x;
    const awayZ = self.z - other.z;
    const closingX = other.velocity.x - this.x;
    const closingZ = other.velocity.z - this.z;
    const when = (awayX * closingX + awayZ * closingZ) / (closingX * closingX + closingZ * closingZ + 1e-6);
    if (when <= 0 || when > FORESIGHT) return;
    // Dead ahead, there would be no side to choose. Everyone keeps to the right.
    const sideX = awayX - closingX * when + closingZ * 0.04;
    const sideZ = awayZ - closingZ * when - closingX * 0.04;
    const gap = planar(sideX, sideZ) + 1e-9;
    const urge = smoothstep(room + AIR, room * 0.4, gap) * (1 - when / FORESIGHT);
    this.x = this.x * (1 - urge * 0.35) + (sideX / gap) * urge * pace;
    this.z = this.z * (1 - urge * 0.35) + (sideZ / gap) * urge * pace;
  }

  /** Steps back from someone who is trying to get by. */
  giveRoom(self: Position, other: Position, room: number): void {
    const awayX = self.x - other.x;
    const awayZ = self.z - other.z;
    const gap = planar(awayX, awayZ) + 1e-9;
    this.turnTo((awayX / gap) * 0.65, (awayZ / gap) * 0.65, smoothstep(room + 0.3, room + 0.1, gap));
  }

  /** Replaces it, by degrees, with a step away from where the visitor is about to be. */
  dodge(self: Position, visitor: Mover, speed = DODGE_SPEED): void {
    const { x: paceX, z: paceZ } = visitor.velocity;
    const awayX = self.x - visitor.x;
    const awayZ = self.z - visitor.z;
    const pace = planar(paceX, paceZ);
    const when = clamp((awayX * paceX + awayZ * paceZ) / (pace * pace + 1e-6), 0, NOTICE.seconds);
    const sideX = awayX - paceX * when + paceZ * 0.01;
    const sideZ = awayZ - paceZ * when - paceX * 0.01;
    const gap = planar(sideX, sideZ) + 1e-9;
    // One may stand nearer to someone who stands.
    const notice = Math.min(0.85 + pace * 0.3, NOTICE.distance);
    this.turnTo((sideX / gap) * speed, (sideZ / gap) * speed, smoothstep(notice, notice * 0.5, gap));
  }

  turnTo(x: number, z: number, share: number): void {
    this.x += (x - this.x) * share;
    this.z += (z - this.z) * share;
  }
}

const NOWHERE = { x: 1e6, z: 1e6 };

/** Someone who is only seen to move, such as the visitor. While not seen, they are nowhere. */
export class Sighting extends Position implements Mover {
  readonly velocity = new Position();
  override x = NOWHERE.x;
  override z = NOWHERE.z;

  follow({ x, z }: Position = NOWHERE, dt: number): void {
    // A jump across the street is no speed.
    const jumped = planar(x - this.x, z - this.z) > 10 * dt + 0.1;
    this.velocity.x = jumped ? 0 : (x - this.x) / dt;
    this.velocity.z = jumped ? 0 : (z - this.z) / dt;
    this.x = x;
    this.z = z;
  }
}
