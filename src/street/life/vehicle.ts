import type { ColliderIndex } from '../../core/collider-index.ts';
import { type Collider, collide, groundDistance, spanOf, withAllKeys } from '../../core/colliders.ts';
import { clamp, divide, planar, smoothstep, type Vec2 } from '../../core/math.ts';
import { Position } from '../../core/push-out.ts';
import { Course } from './course.ts';
import type { Wish } from './steering.ts';

/** The ground that one part of a vehicle covers, about its own origin. */
export interface Footprint {
  back: number;
  front: number;
  halfWidth: number;
  height: number;
}

export interface Timetable {
  kind: string;
  route: readonly Vec2[];
  /** To and fro, and not round and round. */
  shuttle: boolean;
  pace: number;
  /** Where it starts, and where it waits for `wait` seconds. A shuttle waits at its ends too. */
  start: Vec2;
  stops: readonly Vec2[];
  wait: number;
}

type Box = Collider & { kind: 'box'; angle: number };

/** In m/s². It brakes harder for someone in its way than for a stop. */
const RATES = { start: 0.6, stop: 0.5, emergency: 6 };
/** It looks at its way this far ahead, by steps. */
const LOOKOUT = [0.35, 0.9, 1.6, 2.4, 3.4];
/** It leaves the visitor more room than people, who know it. */
const ROOM = { visitor: 0.45, person: 0.04, vehicle: 0.1 };

const COURTESY = { after: 0.8, seconds: 3.5, every: 6 };
const STANDOFF = { after: 3, backing: 5 };
/** Its route is looked over at so many metres, or in so many steps if it is miles long. */
const SURVEY = { step: 0.5, most: 2000 };

const [rear, nose] = [new Position(), new Position()];
const boxOf = ({ back, front, halfWidth, height }: Footprint): Box =>
  withAllKeys({ kind: 'box', x: 0, z: 0, halfX: halfWidth, halfZ: (front - back) / 2, height }) as Box;

/** Something that travels a route, with whatever it tows. It stops for all that is in its way. Pure. */
export class Vehicle extends Position {
  readonly kind: string;
  /** The ground that each part covers. */
  readonly boxes: Box[];
  speed = 0;
  /** How far along its course it is. Wheels turn by it. */
  distance: number;
  /** What keeps it from the whole of its route. */
  obstacle: Collider | undefined;
  private readonly course: Course;
  private readonly parts: readonly Footprint[];
  /** How far behind the first part's origin the middle of each lies. */
  private readonly offsets: number[] = [];
  /** The ground that its leading part is about to cover. */
  private readonly ahead: Box[];
  private readonly timetable: Timetable;
  private readonly stops: number[];
  /** The least and the greatest distance that it goes to. */
  private readonly ends: number[];
  /** Nothing further than this from its first part concerns it. */
  private readonly reach: number;
  private direction = 1;
  /** Seconds: left to wait at a stop, that something has held it up, and left to back away. */
  private waiting = 0;
  private held = 0;
  private backing = 0;

  constructor(timetable: Timetable, parts: readonly Footprint[]) {
    super();
    this.timetable = timetable;
    this.kind = timetable.kind;
    this.parts = parts;
    this.course = new Course(timetable.route, !timetable.shuttle);
    this.distance = this.course.distanceTo(timetable.start);
    this.stops = timetable.stops.map((stop) => this.course.distanceTo(stop));
    this.ends = timetable.shuttle ? [0, this.course.length] : [-Infinity, Infinity];
    let end = -parts[0].front;
    for (const { back, front } of parts) {
      this.offsets.push(end + (front - back) / 2);
      end += front - back;
    }
    this.reach = end + parts[0].front + 8;
    this.boxes = parts.map(boxOf);
    this.ahead = LOOKOUT.map(() => boxOf(parts[0]));
    this.place();
  }

  /** All the ground that it ever covers, and a margin to each side. */
  swept(margin = 0): Collider[] {
    const steps = Math.min(Math.ceil(this.course.length / SURVEY.step), SURVEY.most);
    return divide(steps, 0, this.course.length).flatMap((distance) => this.coverAt(distance, margin));
  }

  /** Has it go no further than the first thing that stands on its route, either way. A shuttle turns back there. */
  keepClearOf(fixed: ColliderIndex): void {
    const { course, ends } = this;
    for (const way of course.closed ? [1] : [-1, 1]) {
      const end = course.closed ? this.distance + course.length : ends[Number(way > 0)];
      const steps = Math.min(Math.ceil(Math.abs(end - this.distance) / SURVEY.step), SURVEY.most);
      const places = divide(steps || 1, this.distance, end);
      const blocked = places.findIndex((distance) => {
        const met = this.coverAt(distance, 0).flatMap((box) =>
          fixed.near(box, spanOf(box)).filter((other) => collide(box, other)),
        );
        this.obstacle ??= met[0];
        return met.length > 0;
      });
      if (blocked >= 0) ends[Number(way > 0)] = places[Math.max(blocked - 1, 0)];
    }
  }

  step(
    dt: number,
    visitor: Position,
    people: readonly (Position & { radius: number; away: boolean })[],
    others: readonly Vehicle[],
  ): void {
    const { timetable } = this;
    this.waiting -= dt;
    let clear = this.clearOf(visitor, ROOM.visitor, 0.32);
    for (let i = 0; i < people.length; i++)
      if (!people[i].away) clear = Math.min(clear, this.clearOf(people[i], ROOM.person, people[i].radius));
    clear = Math.min(clear, this.giveWay(others, dt));
    const stop = this.toNextStop();
    const wanted =
      this.waiting > 0 ? 0 : Math.min(timetable.pace, Math.sqrt(2 * RATES.stop * stop) + 0.03, clear * 0.9);
    this.speed = clear === 0 ? 0 : clamp(wanted, this.speed - RATES.emergency * dt, this.speed + RATES.start * dt);
    this.held = clear < 1 && this.speed < 0.4 ? this.held + dt : 0;
    const moved = Math.min(this.speed * dt, stop);
    this.distance += moved * this.direction;
    if (moved === stop) {
      this.speed = 0;
      this.waiting = timetable.wait;
      if (timetable.shuttle && this.toEnd() < 1e-3) this.direction *= -1;
    }
    this.place();
  }

  /** Keeps someone who is beside its way out of it, and turns someone who is in it toward the nearer edge. */
  warn(person: Position, radius: number, wish: Wish): void {
    const { boxes, ahead, held } = this;
    // Once it has had to stop, it lets people by for a while before it asks again.
    const yielding = held > COURTESY.after && held % COURTESY.every < COURTESY.seconds;
    if (Math.abs(person.z - this.z) > this.reach || this.waiting > 1.5 || yielding) return;
    for (let i = 0; i < boxes.length + ahead.length; i++) {
      const box = i < boxes.length ? boxes[i] : ahead[i - boxes.length];
      const gap = groundDistance(box, person.x, person.z) - radius;
      if (gap > 0.45) continue;
      const cos = Math.cos(box.angle);
      const sin = Math.sin(box.angle);
      const side = (person.x - box.x) * cos - (person.z - box.z) * sin;
      const across = wish.x * cos - wish.z * sin;
      // Someone who is already crossing, well ahead of it, goes on.
      const out = Math.sign(side + (i < boxes.length + 2 ? 0 : across * 0.6)) || 1;
      const edge = Math.abs(side) - box.halfX - radius;
      // Behind it, there is nothing to fear.
      if (i < boxes.length && edge < -0.1) continue;
      const change = out * Math.max(smoothstep(0.3, 0.05, edge) * 1.2 - across * out, 0);
      wish.x += change * cos;
      wish.z -= change * sin;
      return;
    }
  }

  /** How far it may go before it comes within `room` of a disc that it is nearing. */
  private clearOf({ x, z }: Position, room: number, radius: number): number {
    const { ahead, boxes } = this;
    if (Math.abs(z - this.z) > this.reach) return Infinity;
    const now = groundDistance(boxes[this.direction > 0 ? 0 : boxes.length - 1], x, z);
    for (let i = 0; i < ahead.length; i++) {
      const gap = groundDistance(ahead[i], x, z);
      if (gap < radius + room && (gap < now - 0.02 || gap < radius)) return i > 0 ? LOOKOUT[i - 1] : 0;
    }
    // A tail swings out on a bend.
    for (let i = 0; i < boxes.length; i++) if (groundDistance(boxes[i], x, z) < radius - 0.03) return 0;
    return Infinity;
  }

  /** How far the other vehicles let it go. Of two that hold each other up, the one listed later backs away first. */
  private giveWay(all: readonly Vehicle[], dt: number): number {
    let [clear, earlier] = [Infinity, true];
    for (let i = 0; i < all.length; i++) {
      const other = all[i];
      earlier &&= other !== this;
      if (other === this) continue;
      const room = this.clearOfVehicle(other);
      // Two that start on one spot leave it in turn.
      if (room === 0 && !earlier && this.overlaps(other)) continue;
      if (room < 1 && this.held > STANDOFF.after * (earlier ? 1 : 2) && this.mayTurnBack(other, earlier))
        this.turnBack(this.timetable.shuttle || this.backing > 0 ? 0 : STANDOFF.backing);
      clear = Math.min(clear, room);
    }
    if (this.backing > dt) this.backing -= dt;
    else if (this.backing > 0) this.turnBack(0);
    return clear;
  }

  /** On a round, it waits behind whatever will move on by itself. */
  private mayTurnBack(other: Vehicle, earlier: boolean): boolean {
    return this.timetable.shuttle || (earlier && other.clearOfVehicle(this) < 1);
  }

  private turnBack(seconds: number): void {
    this.direction *= -1;
    this.backing = seconds;
    this.speed = this.held = 0;
  }

  private overlaps(other: Vehicle): boolean {
    return this.boxes.some((box) => other.boxes.some((each) => collide(box, each)));
  }

  private clearOfVehicle({ boxes }: Vehicle): number {
    let clear = Infinity;
    for (let i = 0; i < boxes.length * 3; i++) {
      const { x, z, angle, halfX, halfZ } = boxes[Math.floor(i / 3)];
      const along = ((i % 3) - 1) * Math.max(halfZ - halfX, 0);
      rear.x = x + Math.sin(angle) * along;
      rear.z = z + Math.cos(angle) * along;
      clear = Math.min(clear, this.clearOf(rear, ROOM.vehicle, halfX));
    }
    return clear;
  }

  private coverAt(distance: number, margin: number): Box[] {
    return this.parts.map((part, i) => this.lay(boxOf({ ...part, halfWidth: part.halfWidth + margin }), i, distance));
  }

  private toEnd(): number {
    return Math.max((this.ends[Number(this.direction > 0)] - this.distance) * this.direction, 0);
  }

  private toNextStop(): number {
    const { length, closed } = this.course;
    let least = this.toEnd();
    for (let i = 0; i < this.stops.length; i++) {
      const gap = (this.stops[i] - this.distance) * this.direction - 1e-6;
      const onward = closed ? gap - Math.floor(gap / length) * length : gap;
      if (onward > 0) least = Math.min(least, onward + 1e-6);
    }
    return least;
  }

  private place(): void {
    const { boxes, ahead, distance, direction } = this;
    const leading = direction > 0 ? 0 : boxes.length - 1;
    for (let i = 0; i < boxes.length; i++) this.lay(boxes[i], i, distance);
    for (let i = 0; i < ahead.length; i++) {
      ahead[i].halfX = boxes[leading].halfX;
      ahead[i].halfZ = boxes[leading].halfZ;
      this.lay(
        ahead[i],
        leading,
        distance + Math.min(LOOKOUT[i], this.waiting > 0 ? Infinity : this.toNextStop() + 0.1) * direction,
      );
    }
    this.x = boxes[0].x;
    this.z = boxes[0].z;
  }

  /** A part lies on the chord between its axles. */
  private lay(box: Box, part: number, distance: number): Box {
    const middle = distance - this.offsets[part];
    this.course.at(middle - box.halfZ * 0.6, rear);
    this.course.at(middle + box.halfZ * 0.6, nose);
    box.x = (rear.x + nose.x) / 2;
    box.z = (rear.z + nose.z) / 2;
    box.angle = planar(nose.x - rear.x, nose.z - rear.z) > 0 ? Math.atan2(nose.x - rear.x, nose.z - rear.z) : 0;
    return box;
  }
}
