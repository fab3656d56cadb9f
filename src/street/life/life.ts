import { type Point, TURN } from '../../core/math.ts';
import type { Position } from '../../core/push-out.ts';
import { isUsablePlace, usableStep } from '../../core/usable.ts';
import type { Player } from '../../visual/folk/player.ts';
import type { Animal } from './animals.ts';
import type { Attendant } from './attendant.ts';
import { Crowd, type Surroundings } from './crowd.ts';
import type { Door } from './door.ts';
import type { Passer } from './passer.ts';
import type { Convoy } from './traffic.ts';
import type { Vehicle } from './vehicle.ts';

const STEP = 1 / 30;
/** In seconds. Catching up with all of a longer pause would stall the page. */
const LONGEST_CATCH_UP = 10;

/** All that goes about in a street, in its own coordinates: people, animals and traffic. It draws nothing. */
export class Life {
  readonly crowd: Crowd;
  readonly convoys: readonly Convoy[];
  readonly vehicles: readonly Vehicle[];
  readonly animals: Animal[] = [];
  readonly attendants: Attendant[] = [];
  readonly doors: Door[] = [];
  /** Everyone who needs a body. */
  readonly players: Player[] = [];
  /** Called after each step, for what follows the actors. */
  afterStep: (dt: number) => void = () => {};
  private readonly heightAt: Surroundings['heightAt'];

  constructor(street: Surroundings, convoys: readonly Convoy[] = []) {
    this.convoys = convoys;
    this.vehicles = convoys.map(({ vehicle }) => vehicle);
    this.crowd = new Crowd(street, this.vehicles);
    this.heightAt = street.heightAt;
  }

  /** Those on foot, indoors or out. */
  get people(): readonly Passer[] {
    return this.crowd.people;
  }

  advance(seconds: number, visitor?: Position, lens?: Position): void {
    const { crowd, vehicles, convoys, animals, attendants, doors } = this;
    const whole = Math.min(usableStep('crowd.advance: dt', seconds), LONGEST_CATCH_UP);
    if (whole === 0) return;
    if (!visitor || isUsablePlace('crowd.advance: the visitor’s place', visitor)) crowd.visitor.follow(visitor, whole);
    crowd.lens.follow(lens, whole);
    const steps = Math.ceil(whole / STEP - 1e-9);
    const dt = whole / steps;
    for (let step = 0; step < steps; step++) {
      for (let i = 0; i < vehicles.length; i++) {
        vehicles[i].step(dt, crowd.visitor, crowd.people, vehicles);
        convoys[i].show();
      }
      crowd.step(dt);
      for (let i = 0; i < animals.length; i++) animals[i].step(dt, crowd, vehicles);
      for (let i = 0; i < attendants.length; i++) attendants[i].follow(dt, crowd.visitorsEyes);
      for (let i = 0; i < doors.length; i++) doors[i].advance(dt);
      this.afterStep(dt);
    }
  }

  /** Puts someone down elsewhere, with their dog, to find something new to do. */
  move(passer: Passer, place: Position): void {
    passer.take();
    passer.seat = 0;
    passer.standAt(place, passer.random.range(0, TURN));
    for (const animal of this.animals) animal.keepUpWith(passer);
  }

  /** Who is out of doors, and what travels. */
  census(): {
    people: (Point & { height: number; speed: number })[];
    traffic: (Point & { kind: string; speed: number })[];
  } {
    const at = ({ x, z, speed }: Passer | Vehicle): Point & { speed: number } => ({
      x,
      y: this.heightAt(x, z),
      z,
      speed,
    });
    return {
      people: this.people.filter(({ away }) => !away).map((passer) => ({ ...at(passer), height: passer.height })),
      traffic: this.vehicles.map((vehicle) => ({ ...at(vehicle), kind: vehicle.kind })),
    };
  }
}
