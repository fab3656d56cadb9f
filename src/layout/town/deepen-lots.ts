import type { Vec2 } from '../../core/math.ts';
import { Buckets } from '../buckets.ts';
import {
  bandAlong,
  cut,
  cutAll,
  depthIn,
  type HalfPlane,
  insetSidesOf,
  leftSide,
  opposite,
  sidesOf,
  withoutRepeats,
} from '../convex.ts';
import { areaOf, boundsOf, heading, meet, moved, type Polygon } from '../polygon.ts';
import type { Frontage } from './frontages.ts';

/** Lots grow by turns, so that two that stand back to back share the ground. These are the depths before their last. */
const ROUNDS = [0.05, 1, 2.8, 4.5, 7];
/** A back that is not parallel to the front must gain this much. */
const WORTH_A_SKEW = 1.3;
/** In metres: a touch, which is no overlap. */
const TOUCHING = 0.002;
const FAR = 60;

/** Ground that is taken. */
interface Claim {
  outline: Polygon;
}

interface Growing extends Claim {
  points: readonly Vec2[];
  /** From the line between the ends of its fronts, into the land. */
  chord: HalfPlane;
  /** All that it might take, and then less as it meets others. */
  room: Polygon;
}

const backAt = ({ origin, inward }: HalfPlane, depth: number): HalfPlane =>
  opposite({ origin: moved(origin, inward, depth), inward });

function seedOf({ points, walls }: Frontage, depth: number): Growing {
  const [first, last] = [points[0], points[points.length - 1]];
  const chord = leftSide(first, last);
  const along = heading(first, last);
  const fronts = points.slice(1).map((point, i) => leftSide(points[i], point));
  const everywhere = bandAlong(moved(first, along, -FAR), moved(last, along, FAR), FAR);
  return { points, chord, outline: [], room: cutAll(everywhere, [...fronts, ...walls, backAt(chord, depth)]) };
}

/** The line that keeps a lot off a claim, and leaves it its fronts and most ground. */
function fenceOff(lot: Growing, wanted: Polygon, taken: Polygon, overlap: Polygon): HalfPlane {
  const parallel = backAt(lot.chord, Math.min(...overlap.map((corner) => depthIn(lot.chord, corner))));
  let [best, most] = [parallel, areaOf(cut(wanted, parallel)) * WORTH_A_SKEW];
  for (const fence of sidesOf(taken).map(opposite)) {
    if (lot.points.some((point) => depthIn(fence, point) < -TOUCHING)) continue;
    const area = areaOf(cut(wanted, fence));
    if (area > most) [best, most] = [fence, area];
  }
  return best;
}

function grow(lot: Growing, depth: number, claims: readonly Claim[]): void {
  let wanted = cut(lot.room, backAt(lot.chord, depth));
  const bounds = boundsOf(wanted);
  for (const claim of claims) {
    if (claim === lot || claim.outline.length === 0 || !meet(bounds, boundsOf(claim.outline))) continue;
    if (cutAll(wanted, insetSidesOf(claim.outline, TOUCHING)).length === 0) continue;
    const fence = fenceOff(lot, wanted, claim.outline, cutAll(wanted, sidesOf(claim.outline)));
    [wanted, lot.room] = [cut(wanted, fence), cut(lot.room, fence)];
  }
  lot.outline = withoutRepeats(wanted, TOUCHING);
}

/** Carries each frontage back to its depth, or until it meets another lot or what is `taken`. All are convex. */
export function deepenLots(
  frontages: readonly Frontage[],
  depths: readonly number[],
  taken: readonly Polygon[],
): Polygon[] {
  const lots = frontages.map((frontage, i) => seedOf(frontage, depths[i]));
  const around = new Buckets<Claim>();
  for (const outline of taken) if (outline.length > 0) around.add({ outline }, boundsOf(outline));
  for (const lot of lots) if (lot.room.length > 0) around.add(lot, boundsOf(lot.room));
  const rivals = lots.map(({ room }) => (room.length > 0 ? around.within(boundsOf(room)) : []));
  for (const depth of [...ROUNDS, FAR]) for (const [i, lot] of lots.entries()) grow(lot, depth, rivals[i]);
  return lots.map(({ outline }) => outline);
}
