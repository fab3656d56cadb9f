import { clamp, damp, lerp, planar, smoothstep, TURN, wrapAngle } from '../../core/math.ts';
import { Position, pushOut } from '../../core/push-out.ts';
import type { Random } from '../../core/random.ts';
import { apart } from '../../layout/positions.ts';
import { Actor } from '../../visual/folk/actor.ts';
import type { Species } from '../../visual/folk/beasts/species.ts';
import type { Crowd, Surroundings } from './crowd.ts';
import type { Passer } from './passer.ts';
import { Wish } from './steering.ts';
import type { Vehicle } from './vehicle.ts';

interface Nature {
  radius: number;
  /** In m/s: about its business, and in a hurry. */
  pace: number;
  haste: number;
  /** How far it strays from home, and how long it stays at each place. */
  range: number;
  rest: number;
  /** How near the visitor may come. */
  shy: number;
}

const GRAZER = { radius: 0.5, pace: 0, haste: 0, range: 0, rest: 9, shy: 0 };
const NATURES: Record<Species, Nature> = {
  hen: { radius: 0.14, pace: 0.28, haste: 1.5, range: 1.1, rest: 3, shy: 1.4 },
  pigeon: { radius: 0.09, pace: 0.2, haste: 0.6, range: 0.9, rest: 2, shy: 2.1 },
  cat: { radius: 0.15, pace: 0.4, haste: 1.5, range: 2, rest: 16, shy: 0.9 },
  dog: { radius: 0.24, pace: 1.3, haste: 2.2, range: 1.3, rest: 2.5, shy: 0.7 },
  horse: GRAZER,
  mule: GRAZER,
};
const FLIGHT = { speed: 4, range: 9, height: 3.2 };

const [wish, next] = [new Wish(), new Position()];

/** An animal that keeps near its home, or a dog near its master. Pure. */
export class Animal extends Actor {
  private readonly species: Species;
  private readonly nature: Nature;
  private readonly random: Random;
  private readonly street: Surroundings;
  private readonly goal = new Position();
  private readonly home: Position | Passer;
  /** A pigeon's flight: where from, and how much of it is done. */
  private readonly flight = { x: 0, z: 0, done: 1 };
  private resting: number;

  constructor(species: Species, home: Position | Passer, street: Surroundings, random: Random) {
    super();
    [this.species, this.nature, this.random, this.street, this.home] = [
      species,
      NATURES[species],
      random,
      street,
      home,
    ];
    this.goal.x = this.x = home.x + Number('disc' in home) * 0.6;
    this.goal.z = this.z = home.z;
    this.resting = random.range(0.3, 1) * this.nature.rest;
  }

  step(dt: number, crowd: Crowd, vehicles: readonly Vehicle[]): void {
    const { nature } = this;
    const near = apart(this, crowd.visitor);
    this.gaze = near < 4 && nature.rest > 2 ? crowd.visitorsEyes : undefined;
    if (this.species === 'pigeon' && this.flight.done >= 1 && near < nature.shy) this.takeOff(crowd.visitor);
    if (this.flight.done < 1) this.fly(dt);
    else this.roam(dt, crowd, vehicles);
  }

  /** If this is its master, it is at once where they are. */
  keepUpWith(passer: Passer): void {
    if (this.home !== passer) return;
    this.goal.x = this.x = passer.x;
    this.goal.z = this.z = passer.z;
  }

  private roam(dt: number, crowd: Crowd, vehicles: readonly Vehicle[]): void {
    const { nature, goal, home, velocity, street } = this;
    const left = apart(this, goal) + 1e-9;
    this.resting -= dt;
    if (this.resting < 0 || apart(goal, home) > nature.range * 1.6) this.chooseGoal();
    const pace =
      lerp(nature.pace * ('disc' in home ? 0.5 : 1), nature.haste, smoothstep(1, 4, left)) *
      smoothstep(0.08, 0.25, left);
    wish.x = ((goal.x - this.x) / left) * pace;
    wish.z = ((goal.z - this.z) / left) * pace;
    for (let i = 0; i < crowd.people.length; i++)
      if (!crowd.people[i].indoors) this.flee(crowd.people[i], nature.radius + 0.55);
    for (let i = 0; i < vehicles.length; i++) vehicles[i].warn(this, nature.radius, wish);
    this.flee(crowd.visitor, nature.shy);

    // It goes where its nose points.
    const wanted = planar(wish.x, wish.z);
    const turn = wanted > 0.03 ? wrapAngle(Math.atan2(wish.x, wish.z) - this.heading) : 0;
    this.heading += clamp(turn * 7, -6, 6) * dt;
    const speed = damp(this.speed, wanted * Math.max(Math.cos(turn), 0.15), 8, dt);
    next.x = this.x + Math.sin(this.heading) * speed * dt;
    next.z = this.z + Math.cos(this.heading) * speed * dt;
    const free = speed > 0.01 && pushOut(next, nature.radius, street.fixed, street.bounds);
    velocity.x = free ? (next.x - this.x) / dt : 0;
    velocity.z = free ? (next.z - this.z) / dt : 0;
    this.x += velocity.x * dt;
    this.z += velocity.z * dt;
    this.speed = Math.min(planar(velocity.x, velocity.z), nature.haste) || (wanted > 0.03 ? speed : 0);
    const idle = wanted < 0.05;
    const sits = this.species === 'cat' || ('disc' in home && home.way.length === 0 && home.waiting > 0.9);
    this.seat = Number(idle && sits);
    this.activity = idle && !sits && Math.sin(this.resting * 4) > -0.2 ? 'work' : 'stroll';
  }

  private flee(from: Position, within: number): void {
    const gap = planar(this.x - from.x, this.z - from.z) + 1e-9;
    if (gap >= within) return;
    const { haste } = this.nature;
    wish.turnTo(
      ((this.x - from.x) / gap) * haste,
      ((this.z - from.z) / gap) * haste,
      smoothstep(within, within * 0.5, gap),
    );
  }

  private chooseGoal(): void {
    const { random, nature, home, goal } = this;
    const [turn, far] = [random.range(0, TURN), nature.range * random.range('disc' in home ? 0.7 : 0, 1)];
    next.x = home.x + Math.sin(turn) * far;
    next.z = home.z + Math.cos(turn) * far;
    if (!pushOut(next, nature.radius, this.street.fixed, this.street.bounds)) return;
    goal.x = next.x;
    goal.z = next.z;
    this.resting = random.range(0.5, 1.5) * nature.rest + far / (nature.pace + 0.1);
  }

  /** To some free ground away from a fright, which becomes its home. */
  private takeOff(fright: Position): void {
    const { random, flight, goal, home } = this;
    const away = Math.atan2(this.x - fright.x, this.z - fright.z);
    const [turn, far] = [away + random.jitter(1) ** 3 * Math.PI, FLIGHT.range * random.range(0.55, 1)];
    next.x = this.x + Math.sin(turn) * far;
    next.z = this.z + Math.cos(turn) * far;
    if (!this.street.floor.isFree(next, 0.6)) return;
    Object.assign(flight, { x: this.x, z: this.z, done: 0 });
    goal.x = home.x = next.x;
    goal.z = home.z = next.z;
    this.heading = turn;
    this.activity = 'stroll';
  }

  private fly(dt: number): void {
    const { flight, goal, velocity } = this;
    flight.done = Math.min(flight.done + (dt * FLIGHT.speed) / apart(flight, goal) / 1.3, 1);
    const along = smoothstep(0, 1, flight.done);
    this.x = lerp(flight.x, goal.x, along);
    this.z = lerp(flight.z, goal.z, along);
    this.altitude = flight.done < 1 ? Math.sin(flight.done * Math.PI) ** 0.8 * FLIGHT.height : 0;
    this.speed = velocity.x = velocity.z = 0;
  }
}
