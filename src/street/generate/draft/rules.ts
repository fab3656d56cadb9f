import { divide, QUARTER_TURN, wrapAngle } from '../../../core/math.ts';
import type { Position } from '../../../core/push-out.ts';
import { apart } from '../../../layout/positions.ts';
import { bearing, between, distanceToSegment, sidesOf } from './plane.ts';
import type { Knot, Landing, Leg, Place, Proposal, Sketch } from './sketch.ts';
import { gapTo, isLeg, landingAt } from './sketch.ts';

// Each is a little over what a layout needs, for what rounding and sampling lose.
export const SHORTEST_LEG = 6.1;
const JUNCTIONS_APART = 12.1;
const THINNEST_BLOCK = 9.4;
/** The sine of the sharpest corner. */
const SHARPEST = 0.62;

const SHARPEST_BEND = 1.85;
/** How far from square a way may enter a square, in radians. */
const MOST_OBLIQUE = 0.45;
const SAMPLE = 3;

const isJunction = ({ legs }: Knot): boolean => legs.length > 2;

export const samplesOf = (from: Position, to: Position): Position[] =>
  divide(Math.ceil(apart(from, to) / SAMPLE), 0, 1).map((share) => between(from, to, share));

/** Where a route may join what it meets at a point: there, at a knot close by, or nowhere. */
export function landOn(thing: Leg | Place, at: Position): Landing | undefined {
  if (!isLeg(thing)) return thing.host || thing.closed ? undefined : { x: at.x, z: at.z, place: thing };
  if (thing.passage || thing.gate) return undefined;
  const knot = [thing.from, thing.to]
    .sort((a, b) => apart(a, at) - apart(b, at))
    .find((end) => apart(end, at) < (isJunction(end) ? JUNCTIONS_APART : SHORTEST_LEG));
  if (!knot) return { x: at.x, z: at.z, leg: thing };
  return knot.place || knot.legs.length > 3 || knot.legs.some(({ passage }) => passage) ? undefined : landingAt(knot);
}

/** The side of a square that is nearest to a point. */
const sideAt = ({ corners }: Place, at: Position): [Position, Position] =>
  sidesOf(corners).sort((a, b) => distanceToSegment(at, ...a) - distanceToSegment(at, ...b))[0];

/** How far from square a way leaves a square, toward `next`. */
export const obliquity = (place: Place, mouth: Position, next: Position): number =>
  Math.abs(wrapAngle(bearing(...sideAt(place, mouth)) - QUARTER_TURN - bearing(mouth, next)));

function canJoin(sketch: Sketch, end: Landing, next: Position, width: number): boolean {
  const { place, knot, leg } = end;
  if (place)
    return (
      obliquity(place, end, next) < MOST_OBLIQUE && sideAt(place, end).every((corner) => apart(corner, end) > width / 2)
    );
  if (!knot && !leg) return true;
  return sketch
    .near([end], JUNCTIONS_APART)
    .flatMap((thing) => (isLeg(thing) ? [thing.from, thing.to] : []))
    .every((other) => other === knot || !isJunction(other) || apart(other, end) >= JUNCTIONS_APART);
}

/** Whether something meets a route at its end, so that the block between them comes to a point. */
function meets(thing: Leg | Place, { knot, leg, place }: Landing): boolean {
  if (!isLeg(thing)) return place !== undefined && (thing.host ?? thing) === (place.host ?? place);
  return thing.route === leg?.route || (knot?.legs.some(({ route }) => route === thing.route) ?? false);
}

function leavesBlocks(sketch: Sketch, from: Position, to: Position, half: number, ends: Landing[]): boolean {
  const samples = samplesOf(from, to);
  for (const thing of sketch.near([from, to], half + THINNEST_BLOCK)) {
    const corners = ends.filter((end) => meets(thing, end));
    const otherHalf = isLeg(thing) ? thing.width / 2 : 0;
    for (const sample of samples) {
      const gap = gapTo(thing, sample);
      if (gap - half >= THINNEST_BLOCK) continue;
      if (!corners.some((corner) => gap + otherHalf >= apart(corner, sample) * SHARPEST - 1e-6)) return false;
    }
  }
  return true;
}

/** Whether a route keeps every rule of a plan. */
export function routeFits(sketch: Sketch, { points, builds }: Proposal): boolean {
  const last = builds.length;
  const ends = [points[0], points[last]];
  const yaws = builds.map((_, i) => bearing(points[i], points[i + 1]));
  return (
    apart(ends[0], ends[1]) >= JUNCTIONS_APART &&
    (!ends[0].leg || ends[0].leg !== ends[1].leg) &&
    builds.every((_, i) => apart(points[i], points[i + 1]) >= SHORTEST_LEG) &&
    yaws.every((yaw, i) => i === 0 || Math.abs(wrapAngle(yaw - yaws[i - 1])) < SHARPEST_BEND) &&
    canJoin(sketch, ends[0], points[1], builds[0].width) &&
    canJoin(sketch, ends[1], points[last - 1], builds[last - 1].width) &&
    builds.every(({ width }, i) => leavesBlocks(sketch, points[i], points[i + 1], width / 2, ends))
  );
}

/** Whether a square leaves a block between itself and all that is drawn. */
export function placeFits(sketch: Sketch, place: Place): boolean {
  const samples = sidesOf(place.corners).flatMap((side) => samplesOf(...side));
  return sketch
    .near(place.corners, THINNEST_BLOCK)
    .every(
      (thing) =>
        gapTo(place, isLeg(thing) ? thing.from : thing.corners[0]) > 0 &&
        samples.every((sample) => gapTo(thing, sample) >= THINNEST_BLOCK),
    );
}
