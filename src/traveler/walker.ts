import { ColliderIndex } from '../core/collider-index.ts';
import { type Bounds, blocksWalker, type Collider, WALKER_RADIUS } from '../core/colliders.ts';
import { damp, planar, wrapAngle } from '../core/math.ts';
import { Position, pushOut } from '../core/push-out.ts';
import { isUsable, isUsablePlace, usableOr, usableStep } from '../core/usable.ts';

export const WALK_SPEED = 2.6;
export const SPRINT_SPEED = 6.4;
const ACCELERATION = 12;
const TURN_RATE = 11;
const PLACING_ATTEMPTS = 200;
const CLIMB_RATE = 16;
/** No move is longer than this, so that nothing thin can be jumped. */
const LONGEST_MOVE = WALKER_RADIUS / 4;

/** What the visitor asks for, on the screen's axes. */
export interface Intent {
  forward: number;
  right: number;
  sprint: boolean;
}

function hasUsableOutline(collider: Collider): boolean {
  const shape = collider.kind === 'circle' ? [collider.radius] : [collider.halfX, collider.halfZ, collider.angle ?? 0];
  return [collider.x, collider.z, ...shape].every((value) => isUsable('Walker: each measure of a collider', value));
}

/** The traveler as a disc that slides along what it meets. Pure: it knows no scene and no clock. */
export class Walker {
  x = 0;
  y = 0;
  z = 0;
  /** Where he faces, as `rotation.y`. */
  heading = 0;
  /** After collision: what the gait must match. */
  speed = 0;
  bounds: Bounds | undefined;
  heightAt: (x: number, z: number) => number = () => 0;
  /** Colliders that move, such as traffic. The list is read afresh at each step. */
  moving: readonly Collider[] = [];
  private colliders = new ColliderIndex();
  private readonly velocity = new Position();
  private readonly next = new Position();
  /** Over the last step. */
  private readonly moved = new Position();

  setColliders(colliders: readonly Collider[]): void {
    this.colliders = new ColliderIndex(colliders.filter(blocksWalker).filter(hasUsableOutline));
  }

  /** Moves at once, to the nearest free ground. Velocity carries on. */
  place(x: number, z: number): void {
    if (!isUsable('Walker.place: x', x) || !isUsable('Walker.place: z', z)) return;
    const { next } = this;
    // Where he is wedged, he tries further and further out along a spiral.
    for (let attempt = 0; attempt < PLACING_ATTEMPTS; attempt++) {
      next.x = x + Math.sin(attempt * 2.4) * attempt * 0.03;
      next.z = z + Math.cos(attempt * 2.4) * attempt * 0.03;
      if (pushOut(next, WALKER_RADIUS, this.colliders, this.bounds, this.moving)) break;
    }
    if (!isUsablePlace('Walker.bounds', next)) return;
    this.x = next.x;
    this.z = next.z;
    this.y = this.groundHeight();
  }

  halt(): void {
    this.velocity.x = this.velocity.z = this.speed = 0;
  }

  /** `yaw` is the camera's: forward is (-sin, cos), and screen right is (-cos, -sin). */
  step(seconds: number, intent: Intent, yaw: number): void {
    const dt = usableStep('Walker.step: dt', seconds);
    if (dt === 0 || !isUsable('Walker.step: yaw', yaw)) return;
    this.accelerate(dt, intent, yaw);
    this.move(dt);
    this.y = damp(this.y, this.groundHeight(), CLIMB_RATE, dt);
    if (intent.forward || intent.right) this.turn(dt);
  }

  private groundHeight(): number {
    return usableOr('Walker.heightAt: the result', this.heightAt(this.x, this.z), this.y);
  }

  private accelerate(dt: number, intent: Intent, yaw: number): void {
    const { velocity } = this;
    const forward = usableOr('Walker.step: forward', intent.forward, 0);
    const right = usableOr('Walker.step: right', intent.right, 0);
    const pace = (intent.sprint ? SPRINT_SPEED : WALK_SPEED) / Math.max(1, planar(forward, right));
    velocity.x = damp(velocity.x, (-Math.sin(yaw) * forward - Math.cos(yaw) * right) * pace, ACCELERATION, dt);
    velocity.z = damp(velocity.z, (Math.cos(yaw) * forward - Math.sin(yaw) * right) * pace, ACCELERATION, dt);
  }

  private move(dt: number): void {
    const { velocity, next, moved, x, z } = this;
    const moves = Math.ceil((planar(velocity.x, velocity.z) * dt) / LONGEST_MOVE);
    for (let i = 0; i < moves; i++) {
      next.x = this.x + (velocity.x * dt) / moves;
      next.z = this.z + (velocity.z * dt) / moves;
      this.slide();
    }
    moved.x = this.x - x;
    moved.z = this.z - z;
    this.speed = planar(moved.x, moved.z) / dt;
  }

  /** He faces where he goes or, held by a wall, where he is pushing. */
  private turn(dt: number): void {
    const { x, z } = this.speed > 0.3 ? this.moved : this.velocity;
    const wanted = this.heading + wrapAngle(Math.atan2(x, z) - this.heading);
    this.heading = wrapAngle(damp(this.heading, wanted, TURN_RATE, dt));
  }

  /** Goes to `next`, or as near it as there is room. */
  private slide(): void {
    const { next } = this;
    const freed = pushOut(next, WALKER_RADIUS, this.colliders, this.bounds, this.moving);
    if (!isUsablePlace('Walker.bounds', next)) return;
    // Wedged, he keeps his last free place; but if he was put inside something, any way out will do.
    if (!freed && pushOut(this, WALKER_RADIUS, this.colliders, this.bounds, this.moving)) return;
    this.x = next.x;
    this.z = next.z;
  }
}
