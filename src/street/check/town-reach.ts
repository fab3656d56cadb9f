import { divide, type Vec2 } from '../../core/math.ts';
import type { Position } from '../../core/push-out.ts';
import { Buckets } from '../../layout/buckets.ts';
import { between, boundsOf, depthInside, gap } from '../../layout/polygon.ts';
import type { TownLayout } from '../../layout/town/town-layout.ts';
import { post } from '../generate/prop-shapes.ts';
import { bandOver } from '../generate/town/floor.ts';
import { pointOf } from '../generate/town/poses.ts';
import { Reach } from './reach.ts';
import type { TownSolids } from './town-solids.ts';

/** Metres between the places that he walks by; how far he goes from one to another, and how far round. */
const STAGES = { apart: 5, walk: 9, detour: 12 };
/** He passes under what is higher. */
const TALL = 1.8;

interface Place {
  /** Once it is reached, where he then stands. */
  at: Vec2;
  /** How near to it he must come. */
  within: number;
  reached: boolean;
}

/** Places over all the open ground. */
function stagesOf({ open }: TownLayout): Vec2[] {
  const across = (from: number, to: number): number[] => divide(Math.ceil((to - from) / STAGES.apart), from, to);
  return open.patches.flatMap(({ run, origin, outline }) => {
    const along = run
      ? across(0, gap(origin, run.end)).map((by) => between(origin, run.end, by / gap(origin, run.end)))
      : [];
    if (run && run.way.width < STAGES.walk) return along;
    const { minX, maxX, minZ, maxZ } = boundsOf(outline);
    const grid = across(minX, maxX).flatMap((x) => across(minZ, maxZ).map((z): Vec2 => [x, z]));
    return [...along, ...grid.filter((point) => depthInside(outline, ...point) > 0)];
  });
}

/**
 * Which goals the traveler can walk to in a town, by ways of a given width. He goes straight from place to place, and
 * only where that leaves one unreached is the ground about it searched on a lattice.
 */
export class TownReach {
  private readonly around = new Buckets<Place>();
  private readonly goals = new Map<string, Place>();
  private readonly solids: TownSolids;
  private readonly width: number;

  constructor(
    layout: TownLayout,
    solids: TownSolids,
    goals: readonly (Position & { within: number })[],
    start: Position,
    width: number,
  ) {
    [this.solids, this.width] = [solids, width];
    const add = (at: Vec2, within: number): Place => {
      const place = { at, within, reached: false };
      this.around.add(place, boundsOf([at]));
      return place;
    };
    for (const at of stagesOf(layout)) add(at, STAGES.apart / 2);
    for (const goal of goals) this.goals.set(`${pointOf(goal)}`, add(pointOf(goal), goal.within));
    // He may start inside something, and be pushed out.
    this.spread(this.search(pointOf(start)));
  }

  /** Of one of its goals. */
  reaches(goal: Position): boolean {
    return this.goals.get(`${pointOf(goal)}`)?.reached ?? false;
  }

  private spread(first: Place[]): void {
    const [toWalk, toSearch] = [[...first], [] as Place[]];
    const left = [...this.goals.values()];
    for (;;) {
      for (let place = toWalk.pop(); place; place = toWalk.pop()) {
        toWalk.push(...this.walk(place.at));
        toSearch.push(place);
      }
      while (left.at(-1)?.reached) left.pop();
      const next = toSearch.pop();
      if (!next || left.length === 0) return;
      toWalk.push(...this.search(next.at));
    }
  }

  private unreachedAbout(from: Vec2): Place[] {
    return this.around
      .within(boundsOf([from], STAGES.walk))
      .filter(({ at, reached }) => !reached && gap(at, from) <= STAGES.walk);
  }

  private walk(from: Vec2): Place[] {
    const radius = this.width / 2;
    const isClear = ({ at }: Place): boolean =>
      !this.solids.met(bandOver([from, at], radius, TALL)) &&
      !this.solids.met(post({ x: at[0], z: at[1] }, radius, TALL));
    return this.unreachedAbout(from)
      .filter(isClear)
      .map((place) => Object.assign(place, { reached: true }));
  }

  private search(from: Vec2): Place[] {
    const places = this.unreachedAbout(from);
    if (places.length === 0) return [];
    const bounds = boundsOf([from], STAGES.detour);
    const reach = new Reach(bounds, this.solids.within(bounds), { x: from[0], z: from[1] }, this.width);
    return places.flatMap((place) => {
      const at = reach.approach({ x: place.at[0], z: place.at[1] }, place.within);
      return at ? Object.assign(place, { at, reached: true }) : [];
    });
  }
}
