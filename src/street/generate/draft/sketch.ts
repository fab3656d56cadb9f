import type { Vec2 } from '../../../core/math.ts';
import type { Position } from '../../../core/push-out.ts';
import { Buckets } from '../../../layout/buckets.ts';
import type { Pose } from '../../../layout/layout.ts';
import { boundsOf, depthInside } from '../../../layout/polygon.ts';
import { ahead, apart } from '../../../layout/positions.ts';
import type { PropEntry } from '../../street-file.ts';
import { distanceToSegment, rayToSegment, sidesOf } from './plane.ts';
import type { Rank } from './town-recipe.ts';

/** Where a leg ends. */
export interface Knot extends Position {
  legs: Leg[];
  /** The square on whose outline it lies. */
  place?: Place;
}

export interface Build {
  width: number;
  passage?: boolean;
  /** It leaves the town. */
  gate?: boolean;
}

/** A straight part of a route. */
export interface Leg extends Build {
  from: Knot;
  to: Knot;
  route: Route;
}

/** What has one name from end to end. It becomes as many ways as it has widths. */
export interface Route {
  rank: Rank;
  walled?: boolean;
  rails?: boolean;
  legs: Leg[];
}

export interface Place {
  corners: Position[];
  outline: Vec2[];
  title?: string;
  walled?: boolean;
  /** The square that it opens on, if it is only the ground of a monument. */
  host?: Place;
  /** No further way may enter it. */
  closed?: boolean;
}

/** Where a route starts or ends: at a knot, along a leg, on the side of a square, or in the open. */
export interface Landing extends Position {
  knot?: Knot;
  leg?: Leg;
  place?: Place;
}

/** A route that is not drawn yet. It has one more point than it has builds. */
export interface Proposal extends Omit<Route, 'legs'> {
  points: Landing[];
  builds: Build[];
}

export const isLeg = (thing: Leg | Place): thing is Leg => 'route' in thing;
export const lengthOf = ({ from, to }: Leg): number => apart(from, to);
export const landingAt = (knot: Knot): Landing => ({ x: knot.x, z: knot.z, knot, place: knot.place });

export const outlineOf = (points: readonly Position[]): Vec2[] => points.map(({ x, z }) => [x, z]);

export const placeOf = (corners: Position[], rest: Omit<Place, 'corners' | 'outline'>): Place => ({
  corners,
  outline: outlineOf(corners),
  ...rest,
});

/** From a point to the edge of some open ground; negative on it. */
export const gapTo = (thing: Leg | Place, point: Position): number =>
  isLeg(thing)
    ? distanceToSegment(point, thing.from, thing.to) - thing.width / 2
    : -depthInside(thing.outline, point.x, point.z);

/** How far a ray is followed at a time. */
const STRIDE = 40;
const CELL = 32;

/** A town while it is drawn. It takes whatever it is given: `rules.ts` says what may be. */
export class Sketch {
  readonly routes: Route[] = [];
  readonly places: Place[] = [];
  readonly landmarks: PropEntry[] = [];
  readonly props: PropEntry[] = [];
  /** In metres of way. A square counts for the way that would have as much front. */
  drawn = 0;
  private readonly cells = new Buckets<Leg | Place>(CELL);

  get legs(): Leg[] {
    return this.routes.flatMap(({ legs }) => legs);
  }

  near(points: readonly Position[], margin: number): (Leg | Place)[] {
    return this.cells.within(boundsOf(outlineOf(points), margin));
  }

  /** Whether no open ground comes within `room` of a point. */
  hasRoom(point: Position, room: number): boolean {
    for (const thing of this.near([point], room)) if (gapTo(thing, point) < room) return false;
    return true;
  }

  /** The first middle of a way, or side of a square, that a ray meets. */
  cast(ray: Pose, reach: number): { thing: Leg | Place; at: Position } | undefined {
    for (let gone = 0; gone < reach; gone += STRIDE) {
      let [nearest, met]: [number, (Leg | Place)?] = [Math.min(gone + STRIDE, reach)];
      for (const thing of this.near([ahead(ray, ray.yaw, gone), ahead(ray, ray.yaw, nearest)], 0))
        for (const [from, to] of isLeg(thing) ? [[thing.from, thing.to]] : sidesOf(thing.corners)) {
          const distance = rayToSegment(ray, from, to);
          if (distance < nearest) [nearest, met] = [distance, thing];
        }
      if (met) return { thing: met, at: ahead(ray, ray.yaw, nearest) };
    }
    return undefined;
  }

  addPlace(place: Place): void {
    this.places.push(place);
    this.cells.add(place, boundsOf(place.outline));
    if (!place.walled) for (const [from, to] of sidesOf(place.corners)) this.drawn += apart(from, to) / 2;
  }

  addRoute({ points, builds, ...rest }: Proposal): Route {
    const route: Route = { ...rest, legs: [] };
    const knots = points.map(
      ({ x, z, knot, leg, place }): Knot => knot ?? (leg ? this.split(leg, { x, z }) : { x, z, legs: [], place }),
    );
    route.legs = builds.map((build, i) => this.tie({ ...build, from: knots[i], to: knots[i + 1], route }));
    for (const leg of route.legs) this.drawn += lengthOf(leg);
    this.routes.push(route);
    return route;
  }

  /** The leg keeps its start, and a new one takes its end. */
  split(leg: Leg, at: Position): Knot {
    const knot: Knot = { ...at, legs: [leg] };
    const { to, route } = leg;
    to.legs.splice(to.legs.indexOf(leg), 1);
    route.legs.splice(route.legs.indexOf(leg) + 1, 0, this.tie({ ...leg, from: knot }));
    leg.to = knot;
    return knot;
  }

  private tie(leg: Leg): Leg {
    for (const knot of [leg.from, leg.to]) knot.legs.push(leg);
    this.cells.add(leg, boundsOf(outlineOf([leg.from, leg.to]), leg.width / 2));
    return leg;
  }
}
