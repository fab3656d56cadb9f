import { TURN, type Vec2 } from '../../core/math.ts';
import type { Position } from '../../core/push-out.ts';
import { ahead, apart } from '../../layout/positions.ts';
import type { Door } from './door.ts';
import type { Floor } from './floor.ts';
import type { Errand, Passer } from './passer.ts';
import type { Stand, Station } from './stations.ts';

/** Nobody sets out for a place further than this. */
const RANGE = 18;
const MOST_INDOORS = 3;
/** From the spot before a door to the dark behind it. */
const THRESHOLD = 1.6;
/** Nobody comes out while another is this near the spot. */
const DOORSTEP = 1;
/** From the middle of a group to those who talk in it. */
const CIRCLE = 0.56;

/** Above the ground, in metres: what can be sat on, and what can be looked at. */
const HEIGHTS = { seat: [0.3, 0.62], look: [0.2, 2.2], door: [-0.3, 0.8], work: [0, 0] };

/** Walked round and round. One point is a place to stand. */
export function* followRoute(passer: Passer, route: readonly Vec2[]): Errand {
  const within = passer.calling === 'skate' ? 0.9 : 0.35;
  const points = route.map(([x, z]) => ({ x, z }));
  if (points.every((point) => apart(point, points[0]) < within)) yield { seconds: Infinity };
  for (let i = 1; ; i = (i + 1) % points.length) yield { to: points[i], within };
}

/** What those with no route find to do. */
export class Errands {
  private readonly floor: Floor;
  private readonly stations: Station[];
  private readonly people: readonly Passer[];
  private readonly clearings: readonly Position[];
  private indoors = 0;

  /** Nobody lingers in a clearing. */
  constructor(floor: Floor, stations: readonly Station[], people: readonly Passer[], clearings: readonly Position[]) {
    this.floor = floor;
    this.people = people;
    this.clearings = clearings;
    this.stations = stations.filter((station) => {
      const { use, facing, above } = station;
      const reached = floor.isFree(ahead(station, facing, use === 'seat' ? 0.25 : -0.15));
      return reached && above > HEIGHTS[use][0] && above < HEIGHTS[use][1] && this.isAside(station, 1.6);
    });
  }

  /** The next thing for someone to do. At the `start`, they are put in the middle of it. */
  choose(passer: Passer, start = false): Errand {
    const { random } = passer;
    const use = random.pick(['look', 'look', 'seat', 'door', 'meet', 'meet', 'walk', 'walk', 'walk', 'walk']);
    const near = this.stations.filter(
      (each) =>
        each.use === use &&
        !each.user &&
        apart(each, passer) < RANGE &&
        this.isVacant(each, passer, each.door ? DOORSTEP + 0.1 : 0.62),
    );
    const able = use === 'seat' ? passer.sits : use !== 'door' || (!start && this.indoors < MOST_INDOORS);
    if (near.length > 0 && able) {
      const station = random.pick(near);
      if (start) passer.standAt(station, station.facing);
      if (start && use === 'seat') passer.seat = station.above;
      return this.use(passer, station);
    }
    return (
      (use === 'meet' && this.callMeeting(passer, start)) || this.stroll(passer, this.placeNear(passer, RANGE, 0.5))
    );
  }

  /** A free place within a distance, the further along the street the better. */
  placeNear(passer: Passer, range: number, room: number, from: Position = passer): Position | undefined {
    const { random } = passer;
    for (let tries = 0; tries < 40; tries++) {
      const place = ahead(from, random.range(0, TURN), range * Math.sqrt(random.next()));
      if (this.floor.isFree(place, room) && this.isAside(place, 2.6) && this.isVacant(place, passer, room + 0.45))
        return place;
    }
    return undefined;
  }

  private isAside(place: Position, by: number): boolean {
    return this.clearings.every((clearing) => apart(clearing, place) > by);
  }

  private isVacant(place: Position, self: Passer, room: number): boolean {
    return this.people.every(
      (other) => other === self || apart(other.way[0] ?? other.post, place) > room + other.radius - 0.28,
    );
  }

  private *stroll(passer: Passer, to?: Position): Errand {
    passer.free = true;
    try {
      yield to ? { to, within: 0.6 } : { seconds: 1 };
    } finally {
      passer.free = false;
    }
  }

  private *use(passer: Passer, station: Station): Errand {
    const { door } = station;
    station.user = passer;
    this.indoors += door ? 1 : 0;
    try {
      if (apart(passer, station) > 0.01 && !(yield { to: station })) return;
      passer.facing = station.facing;
      if (door) return yield* this.goIn(passer, station, door);
      if (station.use === 'seat') {
        if (!passer.seat) yield { seconds: 1.2 };
        passer.seat = station.above;
        yield { seconds: passer.random.range(20, 50) };
        passer.seat = 0;
        yield { seconds: 1 };
      } else {
        passer.activity = 'look';
        passer.interest = station.target;
        yield { seconds: passer.random.range(6, 16) };
      }
    } finally {
      this.indoors -= door ? 1 : 0;
      station.user = passer.interest = undefined;
      passer.activity = passer.calling;
    }
  }

  private *goIn(passer: Passer, station: Station, door: Door): Errand {
    door.open = true;
    yield { seconds: 0.9 };
    yield { to: ahead(station, station.facing, THRESHOLD), threshold: true };
    passer.indoors = true;
    door.open = false;
    yield { seconds: passer.random.range(8, 30) };
    const isCrowded = (): boolean => this.people.some((other) => !other.away && apart(other, station) < DOORSTEP);
    do {
      door.open = !isCrowded();
      yield { seconds: 0.9 };
    } while (!door.open || isCrowded());
    passer.indoors = false;
    passer.heading = passer.facing = station.facing + Math.PI;
    yield { to: station, threshold: true };
    door.open = false;
  }

  /** Gathers one or two who are only strolling. */
  private callMeeting(host: Passer, start: boolean): Errand | undefined {
    const centre = this.placeNear(host, 5, 0.95);
    if (!centre) return undefined;
    const guests = this.people.filter(
      (other) => other !== host && other.free && apart(other, centre) < (start ? RANGE : 8),
    );
    const group = [host, ...guests.slice(0, host.random.integer(1, 2))];
    if (group.length < 2) return undefined;
    const [turn, seconds] = [host.random.range(0, TURN), host.random.range(14, 34)];
    const radius = Math.max(CIRCLE, Math.max(...group.map((each) => each.radius)) * 1.2 + 0.12);
    const onward = this.placeNear(host, RANGE, 0.9, centre);
    const errands = group.map((passer, i) => {
      const facing = turn + (i * TURN) / group.length;
      const spot = { ...ahead(centre, facing, -radius), facing };
      if (start) passer.standAt(spot, facing);
      return this.meet(passer, spot, seconds, group, onward && ahead(onward, facing, -radius));
    });
    for (const [i, guest] of group.entries()) if (i > 0) guest.take(errands[i]);
    return errands[0];
  }

  /** They talk, then go on together. */
  private *meet(passer: Passer, spot: Stand, seconds: number, group: Passer[], onward?: Position): Errand {
    try {
      if (apart(passer, spot) > 0.01 && !(yield { to: spot })) return;
      passer.facing = spot.facing;
      passer.activity = 'talk';
      const isLeft = (): boolean => group.every((other) => other === passer || other.activity !== 'talk');
      for (let waited = 0; isLeft() && waited < 8; waited++) yield { seconds: 1 };
      for (let left = seconds; left > 0 && !isLeft() && group.every((other) => other.pace === other.usualPace); left--)
        yield { seconds: 1 };
      passer.pace = Math.min(...group.map(({ usualPace }) => usualPace)) * 0.98;
      yield { seconds: 0.8 };
      if (onward) yield { to: onward, within: 0.5 };
    } finally {
      passer.activity = passer.calling;
      passer.pace = passer.usualPace;
    }
  }
}
