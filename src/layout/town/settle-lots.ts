import { centimetres, type Vec2 } from '../../core/math.ts';
import { Buckets } from '../buckets.ts';
import { convexParts, cutAll, sidesOf } from '../convex.ts';
import {
  areaOf,
  between,
  boundsOf,
  crossingOf,
  depthInside,
  distanceToSegment,
  edgesOf,
  gap,
  type Polygon,
} from '../polygon.ts';
import { leftBy } from './building-lines.ts';
import { appealOf, type Footprint, outlookOf } from './forecourts.ts';
import type { OpenGround } from './open-ground.ts';
import { flat, mendedOutline, thicknessOf } from './outlines.ts';
import { PlanError, type PlanPoint, placeOf } from './plan.ts';

/** How thick an overlap may be: left as it is, as rounding makes them; or taken off the later lot. */
const OVERLAP = { ignored: 0.04, mended: 0.8 };
/** A house may stand this far over the middle of a way. */
const OVER_THE_WAY = 0.05;
const SHORTEST_FRONT = 0.5;
/** In a front's appeal, for each metre that it stands back. */
const STANDING_BACK = 3;

/** A lot as a file gives it. */
export interface GivenLot {
  /** Where, from the top of the file. */
  path: string;
  outline: readonly PlanPoint[];
  fronts?: readonly number[];
  passage?: boolean;
}

interface Standing {
  path: string;
  outline: Polygon;
  parts: Polygon[];
}

const overlapOf = (a: Standing, b: Standing): Polygon[] =>
  a.parts.flatMap((part) => b.parts.map((other) => cutAll(part, sidesOf(other)))).filter(({ length }) => length > 0);

function clearOf(lot: Standing, others: readonly Standing[]): Standing {
  const inTheWay = others.filter((other) => {
    const overlap = overlapOf(lot, other);
    const thickness = Math.max(0, ...overlap.map(thicknessOf));
    if (thickness <= OVERLAP.mended) return thickness > OVERLAP.ignored;
    const area = centimetres(overlap.reduce((sum, part) => sum + areaOf(part), 0));
    throw new PlanError(
      `${lot.path}.outline`,
      `this lot overlaps ${other.path} by ${area} m², about ${placeOf(overlap[0][0])}.`,
    );
  });
  if (inTheWay.length === 0) return lot;
  const [largest = []] = leftBy(
    lot.outline,
    inTheWay.map(({ outline }) => outline),
  ).sort((a, b) => areaOf(b) - areaOf(a));
  const outline = mendedOutline(largest, `${lot.path}.outline`);
  return { ...lot, outline, parts: convexParts(outline) };
}

function checkWaysPass({ outline, path }: Standing, open: OpenGround): void {
  for (const { origin, run, path: way } of open.around.within(boundsOf(outline))) {
    if (!run) continue;
    const crossings = edgesOf(outline).flatMap((edge) => crossingOf([origin, run.end], edge)?.[0] ?? []);
    const shares = [0, ...crossings.sort((a, b) => a - b), 1];
    const middles = shares.slice(1).map((share, i) => between(origin, run.end, (shares[i] + share) / 2));
    const blocked = middles.find((middle) => depthInside(outline, ...middle) > OVER_THE_WAY);
    if (blocked)
      throw new PlanError(
        `${path}.outline`,
        `this lot stands on ${way}, at ${placeOf(blocked)}. For the way to run under it, add "passage": true.`,
      );
  }
}

/** The edges of a mended outline that stand where those of the given one did. */
function sameFronts({ outline: given, fronts = [], path }: GivenLot, outline: Polygon): number[] {
  const [before, after] = [edgesOf(flat(given)), edgesOf(outline)];
  const found = fronts.map((front, i) => {
    if (!before[front])
      throw new PlanError(`${path}.fronts.${i}`, `this outline has edges 0 to ${before.length - 1}; got ${front}.`);
    const distances = after.map((edge) => distanceToSegment(...edge, ...between(...before[front], 0.5)));
    return distances.indexOf(Math.min(...distances));
  });
  return [...new Set(found)];
}

function findFronts({ outline, path }: Standing, open: OpenGround, isBuiltOn: (point: Vec2) => boolean): number[] {
  const fronts = edgesOf(outline).flatMap((edge, index) => {
    const seen = gap(...edge) >= SHORTEST_FRONT && outlookOf(edge, 0.5, open, isBuiltOn);
    return seen ? { index, appeal: appealOf(edge, seen.patch) - seen.distance * STANDING_BACK } : [];
  });
  if (fronts.length === 0)
    throw new PlanError(path, 'this lot cannot be reached: no side of it faces a way or a square within 10 m.');
  return fronts.sort((a, b) => b.appeal - a.appeal).map(({ index }) => index);
}

/** Mends the lots that a file gives, and finds their fronts where it does not say. */
export function settleLots(given: readonly GivenLot[], open: OpenGround): Footprint[] {
  const around = new Buckets<Standing>();
  const lots = given.map(({ path, outline: points, passage }) => {
    const outline = mendedOutline(points, `${path}.outline`);
    const lot = clearOf({ path, outline, parts: convexParts(outline) }, around.within(boundsOf(outline)));
    if (!passage) checkWaysPass(lot, open);
    around.add(lot, boundsOf(lot.outline));
    return lot;
  });
  const isBuiltOn = (point: Vec2): boolean =>
    around.at(...point).some(({ outline }) => depthInside(outline, ...point) > 0);
  return lots.map((lot, i) => ({
    outline: lot.outline,
    fronts: given[i].fronts ? sameFronts(given[i], lot.outline) : findFronts(lot, open, isBuiltOn),
  }));
}
