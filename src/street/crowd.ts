import { ColliderIndex } from '../core/collider-index.ts';
import { type Bounds, blocksWalker, type Collider, withAllKeys } from '../core/colliders.ts';
import { clamp, damp, planar, smoothstep, type Vec2, wrapAngle } from '../core/math.ts';
import { Position, pushOut } from '../core/push-out.ts';
import { isUsablePlace, usableStep } from '../core/usable.ts';

const PERSON_RADIUS = 0.28;
/** The traveler's own radius, and a little room. */
const VISITOR_RADIUS = 0.36;
const STEP = 1 / 30;
/** In seconds. Catching up with all of a longer pause would stall the page. */
const LONGEST_CATCH_UP = 10;
/** People start to make way this many seconds of the visitor's pace ahead of him, and never later than `distance`. */
const NOTICE = { seconds: 0.55, distance: 1.15 };
const DODGE_SPEED = 2.4;

const ARRIVED = 0.35;
/** Someone held up this long gives up on that point of the route. */
const PATIENCE = 4;

export interface Errand {
  /** Walked round and round. One point is a place to stand. */
  route: readonly Vec2[];
  /** Where to face when standing. */
  yaw: number;
  pace: number;
}

export interface Person extends Position {
  heading: number;
  speed: number;
  readonly errand: Errand;
  readonly disc: Collider;
  velocity: Position;
  goal: number;
  stuck: number;
}

/** The passers-by of a street. They yield to the visitor, who is never stopped by them, and so never trapped. Pure. */
export class Crowd {
  readonly people: Person[];
  private readonly fixed: ColliderIndex;
  /** For each person, the visitor and everyone else. */
  private readonly others: Collider[][];
  private readonly bounds: Bounds;
  private readonly visitor = withAllKeys({ kind: 'circle', x: 1e6, z: 1e6, radius: VISITOR_RADIUS, height: 2 });
  private readonly visitorVelocity = new Position();
  private readonly next = new Position();

  constructor(errands: readonly Errand[], colliders: readonly Collider[], bounds: Bounds) {
    this.fixed = new ColliderIndex(colliders.filter(blocksWalker));
    this.bounds = bounds;
    this.people = errands.map((errand) => {
      const start = new Position();
      [start.x, start.z] = errand.route[0];
      pushOut(start, PERSON_RADIUS, this.fixed, bounds);
      const disc = withAllKeys({ kind: 'circle', ...start, radius: PERSON_RADIUS, height: 2 });
      return {
        heading: errand.yaw,
        x: start.x,
        z: start.z,
        speed: 0,
        errand,
        disc,
        velocity: new Position(),
        goal: 0,
        stuck: 0,
      };
    });
    this.others = this.people.map((person) => [
      this.visitor,
      ...this.people.filter((other) => other !== person).map(({ disc }) => disc),
    ]);
  }

  advance(seconds: number, visitor?: Position): void {
    const dt = Math.min(usableStep('crowd.advance: dt', seconds), LONGEST_CATCH_UP);
    if (dt === 0) return;
    if (visitor && isUsablePlace('crowd.advance: the visitor’s place', visitor)) {
      // A jump across the street is no speed.
      const jumped = planar(visitor.x - this.visitor.x, visitor.z - this.visitor.z) > 10 * dt + 0.1;
      this.visitorVelocity.x = jumped ? 0 : (visitor.x - this.visitor.x) / dt;
      this.visitorVelocity.z = jumped ? 0 : (visitor.z - this.visitor.z) / dt;
      this.visitor.x = visitor.x;
      this.visitor.z = visitor.z;
    }
    const steps = Math.ceil(dt / STEP);
    for (let step = 0; step < steps; step++) for (let i = 0; i < this.people.length; i++) this.move(i, dt / steps);
  }

  /** Sets `next` to the velocity that a person would like. */
  private steer(person: Person): void {
    const { next, visitor, visitorVelocity: pace } = this;
    const { route } = person.errand;
    const toX = route[person.goal][0] - person.x;
    const toZ = route[person.goal][1] - person.z;
    const left = planar(toX, toZ) + 1e-9;
    if (route.length > 1 && (left < ARRIVED || person.stuck > PATIENCE)) {
      person.goal = (person.goal + 1) % route.length;
      person.stuck = 0;
    }

    // Away from the nearest point of where the visitor is about to be.
    const awayX = person.x - visitor.x;
    const awayZ = person.z - visitor.z;
    const when = clamp((awayX * pace.x + awayZ * pace.z) / (pace.x ** 2 + pace.z ** 2 + 1e-6), 0, NOTICE.seconds);
    // Dead ahead, there would be no side to choose.
    const sideX = awayX - pace.x * when + pace.z * 0.01;
    const sideZ = awayZ - pace.z * when - pace.x * 0.01;
    const gap = planar(sideX, sideZ) + 1e-9;
    const urge = smoothstep(NOTICE.distance, NOTICE.distance * 0.5, gap);
    const wish = (route.length > 1 ? 1 : smoothstep(0.03, 0.3, left)) * person.errand.pace * (1 - urge);
    next.x = (toX / left) * wish + (sideX / gap) * urge * DODGE_SPEED;
    next.z = (toZ / left) * wish + (sideZ / gap) * urge * DODGE_SPEED;
  }

  private move(index: number, dt: number): void {
    const person = this.people[index];
    const { next } = this;
    const { velocity, disc, errand } = person;
    this.steer(person);
    velocity.x = damp(velocity.x, next.x, 9, dt);
    velocity.z = damp(velocity.z, next.z, 9, dt);
    next.x = person.x + velocity.x * dt;
    next.z = person.z + velocity.z * dt;
    // Wedged, a person stays put and the visitor brushes past.
    if (!pushOut(next, PERSON_RADIUS, this.fixed, this.bounds, this.others[index])) {
      next.x = person.x;
      next.z = person.z;
    }

    const dx = next.x - person.x;
    const dz = next.z - person.z;
    person.speed = Math.min(planar(dx, dz) / dt, DODGE_SPEED);
    person.stuck = person.speed < errand.pace / 3 ? person.stuck + dt : 0;
    const facing = person.speed > 0.25 ? Math.atan2(dx, dz) : errand.route.length > 1 ? person.heading : errand.yaw;
    person.heading = damp(person.heading, person.heading + wrapAngle(facing - person.heading), 6, dt);
    disc.x = person.x = next.x;
    disc.z = person.z = next.z;
  }
}
