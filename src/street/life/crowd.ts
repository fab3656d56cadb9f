import type { ColliderIndex } from '../../core/collider-index.ts';
import { type Bounds, type Collider, withAllKeys } from '../../core/colliders.ts';
import { clamp, damp, type Point, planar, smoothstep, wrapAngle } from '../../core/math.ts';
import { Position, pushOut } from '../../core/push-out.ts';
import { attend } from './attention.ts';
import type { Floor } from './floor.ts';
import { DISC_HEIGHT, type Errand, type Passer } from './passer.ts';
import { DODGE_SPEED, Sighting, Wish } from './steering.ts';
import type { Vehicle } from './vehicle.ts';
import { wriggle } from './wriggle.ts';

/** The traveler's own radius, and a little room. */
const VISITOR_RADIUS = 0.36;
const VISITOR_EYES = 1.66;
const LENS_RADIUS = 0.55;
/** Those further apart than this ignore each other. */
const NEIGHBOURHOOD = 3;
/** How near a corner of the way will do, and its end unless the errand says. */
const NEAR_ENOUGH = { corner: 0.3, end: 0.1 };
/** Someone who has come no nearer for so many seconds looks for another way, and after so many tries gives up. */
const PATIENCE = { seconds: 1.3, tries: 2 };
/** In radians a second. */
const TURNING = 3.6;

/** What people walk among. */
export interface Surroundings {
  fixed: ColliderIndex;
  bounds: Bounds;
  floor: Floor;
  heightAt(x: number, z: number): number;
  /** What heights are measured from, where the ground is not level. */
  levelAt?: (x: number, z: number) => number;
}

/** Moves the people of a street. They yield to the visitor, who is never stopped by them, and so never trapped. Pure. */
export class Crowd {
  readonly people: Passer[] = [];
  readonly visitor = new Sighting();
  /** The camera, which they walk round if they can. */
  readonly lens = new Sighting();
  readonly visitorsEyes: Point = { x: 0, y: 0, z: 0 };
  /** Gives someone who has finished an errand the next. */
  nextErrand: ((passer: Passer) => Errand) | undefined;
  /** In a town, its floor and its colliders change as the visitor walks. */
  readonly street: Surroundings;
  private readonly vehicles: readonly Vehicle[];
  private readonly visitorsDisc = withAllKeys({ kind: 'circle', x: 0, z: 0, radius: VISITOR_RADIUS, height: 2 });
  private readonly obstacles: Collider[] = [];
  private readonly wish = new Wish();
  private readonly next = new Position();
  private time = 0;

  constructor(street: Surroundings, vehicles: readonly Vehicle[] = []) {
    this.street = street;
    this.vehicles = vehicles;
  }

  /** Puts someone down as near to a place as there is room. */
  admit(passer: Passer, place: Position, facing: number): void {
    const others = [...this.people.map(({ disc }) => disc), ...this.vehicles.flatMap(({ boxes }) => boxes)];
    const { next, street } = this;
    next.x = place.x;
    next.z = place.z;
    pushOut(next, passer.radius, street.fixed, street.bounds, others);
    passer.standAt(next, facing);
    this.people.push(passer);
  }

  step(dt: number): void {
    const { people, visitor, visitorsEyes, visitorsDisc } = this;
    this.time += dt;
    visitorsEyes.x = visitorsDisc.x = visitor.x;
    visitorsEyes.z = visitorsDisc.z = visitor.z;
    visitorsEyes.y = VISITOR_EYES + (this.street.levelAt?.(visitor.x, visitor.z) ?? 0);
    for (let i = 0; i < people.length; i++) {
      const passer = people[i];
      this.pursue(passer, dt);
      if (passer.indoors) continue;
      this.steer(passer);
      this.move(passer, dt);
      attend(passer, people, visitorsEyes, this.time, dt);
    }
  }

  /** Ticks off what has been done of an order, and takes the next. */
  private pursue(passer: Passer, dt: number): void {
    const { way } = passer;
    if (way.length === 0) {
      const disturbed = passer.seat > 0 && planar(this.visitor.x - passer.x, this.visitor.z - passer.z) < 0.9;
      passer.delay = 0;
      passer.waiting -= dt;
      if (passer.waiting <= 0 || disturbed) this.proceed(passer, true);
      return;
    }
    const corner = way[way.length - 1];
    const left = planar(corner.x - passer.x, corner.z - passer.z);
    passer.stuck += dt;
    passer.delay = Math.max(passer.delay + (passer.speed < passer.pace * 0.3 ? dt : -dt), 0);
    if (left < passer.nearest - 0.08) {
      passer.nearest = left;
      passer.stuck = 0;
    }
    if (left < (way.length > 1 ? NEAR_ENOUGH.corner : passer.within)) {
      way.pop();
      passer.nearest = Infinity;
      if (way.length === 0) this.proceed(passer, true);
    } else if (passer.stuck > PATIENCE.seconds && !passer.onThreshold) {
      if (++passer.tries > PATIENCE.tries) this.proceed(passer, false);
      else this.findWay(passer, way[0]);
    }
  }

  private proceed(passer: Passer, done: boolean): void {
    passer.way.length = passer.tries = 0;
    passer.post.x = passer.x;
    passer.post.z = passer.z;
    let order = passer.errand?.next(done).value;
    if (!order) {
      passer.facing = passer.heading;
      passer.errand = this.nextErrand?.(passer);
      order = passer.errand?.next(true).value;
    }
    passer.onThreshold = Boolean(order && 'to' in order && order.threshold);
    passer.waiting = !order ? Infinity : 'seconds' in order ? order.seconds : 0;
    if (!order || 'seconds' in order) return;
    passer.within = order.within ?? NEAR_ENOUGH.end;
    this.findWay(passer, order.to);
  }

  private findWay(passer: Passer, to: Position): void {
    const standing = this.people
      .filter((other) => other !== passer && !other.away && other.speed < 0.2)
      .map(({ disc }) => disc);
    // What moves will be gone, unless it has already held them up.
    const halted = this.vehicles.flatMap(({ speed, boxes }) => (speed < 0.2 || passer.tries > 0 ? boxes : []));
    // Ice is no ground for walkers, and a skater needs no way across it.
    const direct = passer.onThreshold || passer.calling === 'skate';
    passer.way = direct ? [to] : this.street.floor.wayBetween(passer, to, [...standing, ...halted, this.visitorsDisc]);
    passer.nearest = Infinity;
    passer.stuck = 0;
  }

  /** Sets `wish`, and gathers the `obstacles` that are near. */
  private steer(passer: Passer): void {
    const { wish, people, obstacles, vehicles } = this;
    const { way, pace, radius } = passer;
    const goal = way.length > 0 ? way[way.length - 1] : passer.post;
    const left = planar(goal.x - passer.x, goal.z - passer.z) + 1e-9;
    const stopping =
      way.length === 0
        ? smoothstep(0.1, 0.5, left)
        : way.length === 1 && passer.within < 0.2
          ? clamp(left / 0.6, 0.3, 1)
          : 1;
    // Nobody walks backward: they turn first.
    const aligned =
      ((goal.x - passer.x) * Math.sin(passer.heading) + (goal.z - passer.z) * Math.cos(passer.heading)) / left;
    const speed = pace * stopping * (passer.calling === 'skate' ? 1 : clamp(0.55 + aligned * 0.6, 0.25, 1));
    wish.x = ((goal.x - passer.x) / left) * speed;
    wish.z = ((goal.z - passer.z) / left) * speed;
    let count = 0;
    obstacles[count++] = this.visitorsDisc;
    for (let i = 0; i < people.length; i++) {
      const other = people[i];
      if (
        Math.abs(other.z - passer.z) > NEIGHBOURHOOD ||
        Math.abs(other.x - passer.x) > NEIGHBOURHOOD ||
        other === passer ||
        other.indoors
      )
        continue;
      obstacles[count++] = other.disc;
      if (other.delay > passer.delay + 0.5 && !passer.onThreshold) wish.giveRoom(passer, other, radius + other.radius);
      if (way.length > 0 && left > 0.5 && !passer.onThreshold) wish.avoid(passer, other, radius + other.radius, pace);
    }
    if (!passer.onThreshold && passer.seat === 0) {
      if (way.length > 0) {
        wish.avoid(passer, this.lens, radius + LENS_RADIUS, pace);
        wish.avoid(passer, this.visitor, radius + LENS_RADIUS, pace);
      }
      for (let i = 0; i < vehicles.length; i++) {
        vehicles[i].warn(passer, radius, wish);
        for (let k = 0; k < vehicles[i].boxes.length; k++) obstacles[count++] = vehicles[i].boxes[k];
      }
      wish.dodge(passer, this.visitor);
    }
    // The list keeps its length, since a shorter one would be a new one.
    while (count < obstacles.length) obstacles[count++] = this.visitorsDisc;
  }

  private move(passer: Passer, dt: number): void {
    const { next, wish } = this;
    const { velocity, disc, eyes } = passer;
    const grip = passer.calling === 'skate' ? 2.2 : 4 + planar(wish.x, wish.z) * 2.2;
    next.x = passer.x + damp(velocity.x, wish.x, grip, dt) * dt;
    next.z = passer.z + damp(velocity.z, wish.z, grip, dt) * dt;
    const free = passer.onThreshold ? !this.bumps(passer) : passer.seat === 0 && this.findsRoom(passer, dt);
    const [dx, dz] = [free ? next.x - passer.x : 0, free ? next.z - passer.z : 0];
    const moved = planar(dx, dz) + 1e-12;
    passer.speed = Math.min(moved / dt, DODGE_SPEED);
    velocity.x = (dx / moved) * passer.speed;
    velocity.z = (dz / moved) * passer.speed;
    // A step aside is taken without turning.
    const going = passer.way.length > 0 ? planar(wish.x, wish.z) > 0.1 : passer.speed > 0.7;
    const turn = wrapAngle(
      (going
        ? Math.atan2(wish.x + velocity.x, wish.z + velocity.z)
        : passer.way.length > 0
          ? passer.heading
          : passer.facing) - passer.heading,
    );
    passer.heading += clamp(turn * 6, -TURNING, TURNING) * dt;
    eyes.x = disc.x = passer.x += dx;
    eyes.z = disc.z = passer.z += dz;
    disc.level = disc.bottom = this.street.levelAt?.(passer.x, passer.z) ?? 0;
    disc.height = disc.level + DISC_HEIGHT;
    eyes.y = disc.level + passer.height * 0.93;
  }

  /** Moves `next` to free ground. Wedged, a person stays put and the visitor brushes past. */
  private findsRoom(passer: Passer, dt: number): boolean {
    const { next, street, obstacles, visitorsDisc } = this;
    if (pushOut(next, passer.radius, street.fixed, street.bounds, obstacles)) return true;
    const among = [
      ...obstacles.filter((each) => each !== visitorsDisc),
      ...street.fixed.near(passer, passer.radius + 0.1),
    ];
    return wriggle(passer, passer.radius, passer.pace * dt, among, next);
  }

  /** Whether `next` would take someone into another. */
  private bumps(passer: Passer): boolean {
    const { x, z } = this.next;
    return this.people.some((other) => {
      const gap = planar(other.x - x, other.z - z);
      return (
        other !== passer &&
        !other.away &&
        gap < other.radius + passer.radius &&
        gap < planar(other.x - passer.x, other.z - passer.z)
      );
    });
  }
}
