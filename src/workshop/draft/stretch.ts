import { centimetres, clamp, spread } from '../../core/math.ts';
import { LIMITS } from '../../street/file/limits.ts';
import type { GroundEntry, PersonEntry, TrafficEntry } from '../../street/street-file.ts';

/** A track bends toward its gate within this distance of it. */
const APPROACH = 9.5;
/** Nobody is left this near a gate that has come closer, where walls and towers stand. */
const BEFORE_THE_GATE = 3;
const CROSSING = { every: 20, halfWidth: 2 };

/** How a street's two ends move when its length changes. Its centre stays. */
export class Stretch {
  /** From the centre to either end, before and after. */
  readonly from: number;
  readonly to: number;

  constructor(before: number, after: number) {
    this.from = before / 2;
    this.to = after / 2;
  }

  get shortens(): boolean {
    return this.to < this.from;
  }

  /** Whether `z` is beyond an end, or within `zone` of it. */
  isAtAnEnd(z: number, zone: number): boolean {
    return Math.abs(z) >= this.from - zone;
  }

  /** Where something goes that keeps its distance from its end. */
  carry(z: number): number {
    return centimetres(z + Math.sign(z) * (this.to - this.from));
  }

  /** Carries what is on the approach to a gate, and keeps the rest in the street. */
  follow(z: number): number {
    return this.isAtAnEnd(z, APPROACH) ? this.carry(z) : clamp(z, 1 - this.to, this.to - 1);
  }

  /** Whether what reaches this far each way from `z` is still in the street. */
  holds(z: number, reach = 0): boolean {
    return !this.shortens || Math.abs(z) + reach <= this.to;
  }
}

/** The longest run of a path that is still in the street, walked there and back: it needs no leg that it did not have. */
function cutShort<Point extends number[]>(path: Point[], stretch: Stretch): Point[] {
  const inside = ([, z]: Point): boolean => stretch.holds(z, BEFORE_THE_GATE);
  const gap = path.findIndex((point) => !inside(point));
  if (gap < 0) return path;
  const runs: Point[][] = [];
  for (const point of [...path.slice(gap), ...path.slice(0, gap)]) {
    if (inside(point)) runs.at(-1)?.push(point);
    else runs.push([]);
  }
  const [longest] = runs.sort((a, b) => b.length - a.length);
  return longest.length > 1 ? longest : [];
}

export function stretchPeople(people: PersonEntry[], stretch: Stretch): PersonEntry[] {
  return people.flatMap((person) => {
    const run = cutShort(person.route, stretch);
    if (run === person.route) return person;
    return run.length > 0 ? { ...person, route: [...run, ...run.slice(1, -1).reverse()] } : [];
  });
}

/** It stays as dense. */
export function stretchCrowd<Crowd extends { count: number; dogs?: number }>(
  crowd: Crowd,
  { from, to }: Stretch,
): Crowd {
  const scaled = (count: number, most: number): number => Math.min(Math.round((count * to) / from), most);
  const { count, dogs } = crowd;
  return { ...crowd, count: scaled(count, LIMITS.people), ...(dogs && { dogs: scaled(dogs, LIMITS.dogs) }) };
}

/** A shuttle's ends come in with the street's. A round that no longer fits is lost. */
export const stretchTraffic = (traffic: TrafficEntry[], stretch: Stretch): TrafficEntry[] =>
  traffic.flatMap((vehicle) => {
    if (vehicle.route.every(([, z]) => stretch.holds(z, BEFORE_THE_GATE))) return vehicle;
    const last = stretch.to - 2 * BEFORE_THE_GATE;
    const route = vehicle.route
      .map(([x, z]): [number, number] => [x, clamp(z, -last, last)])
      .filter(([, z], i, all) => Math.abs(z) < last || z !== all[i - 1]?.[1]);
    return (vehicle.shuttle || vehicle.route.length === 2) && route.length > 1 ? { ...vehicle, route } : [];
  });

function stretchCrossings(crossings: number[], stretch: Stretch): number[] {
  const { from, to } = stretch;
  const more = crossings.length > 0 ? Math.max(0, Math.round((to - from) / CROSSING.every)) : 0;
  return [
    ...crossings.filter((z) => stretch.holds(z, CROSSING.halfWidth)),
    ...spread(more, from, to).flatMap((z) => [-z, z].map(centimetres)),
  ];
}

/** Rails and crossings run the new length, as the road's line and its path do by themselves. */
export function stretchGround(ground: GroundEntry, stretch: Stretch): GroundEntry {
  const { rails, markings, trails, pits } = ground;
  const patches = (['puddles', 'straw', 'leaves'] as const).filter((sort) => ground[sort]);
  return {
    ...ground,
    ...Object.fromEntries(patches.map((sort) => [sort, ground[sort]?.filter(({ z }) => stretch.holds(z))])),
    ...(rails && {
      rails: rails
        .map((track) => ({
          ...track,
          ...(track.ends && { ends: track.ends.map((z) => stretch.follow(z)) as [number, number] }),
        }))
        .filter(({ ends }) => !ends || ends[0] !== ends[1]),
    }),
    ...(markings?.crossings && { markings: { crossings: stretchCrossings(markings.crossings, stretch) } }),
    ...(trails && { trails: trails.map((trail) => cutShort(trail, stretch)).filter(({ length }) => length > 0) }),
    ...(pits && { pits: pits.filter(({ z, length }) => stretch.holds(z, length / 2)) }),
  };
}
