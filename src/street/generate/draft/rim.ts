import { fract, QUARTER_TURN, SIDES, spread, TURN } from '../../../core/math.ts';
import type { Position } from '../../../core/push-out.ts';
import type { Random } from '../../../core/random.ts';
import { ahead, apart } from '../../../layout/positions.ts';
import { type Drafting, strideOf, widthOf } from './drafting.ts';
import { bearing, between, ORIGIN, rayToSegment, rectangleAt, sidesOf } from './plane.ts';
import { routeFits } from './rules.ts';
import { type Knot, landingAt } from './sketch.ts';

/** A town is longer than it is broad: its few ways then leave blocks, and not fields. */
const BREADTH = [0.55, 0.85] as const;
/** An era with less mileage than this has a narrower town. */
const BROAD_MILEAGE = 1300;
/** The main square is at most this far inside the rim, so that its clock is seen from the gate. */
const APPROACH = [52, 84] as const;
/** And at most this far from the town's axis. */
const MOST_ASIDE = 30;
const POLYGON_SIDE = 75;
/** Ways that spread from a point need a broader town. */
const BOULEVARDS = 1.15;
/** A box holds more than the oval that is as long. */
const BOX = 0.9;
/** What a corner of a box may lose, in metres or as a share of its side. */
const NOTCH = { least: 24, share: [0.16, 0.3] } as const;
/** What stands in the way of the rim pushes it out by one of these. */
const DETOURS = [0, 7, 14, 22];

/** A box, of whose corners some are cut off and some turned in. */
const notched = (random: Random, box: Position[]): Position[] =>
  box.flatMap((corner, i) => {
    const [before, after] = [box[(i + 3) % 4], box[(i + 1) % 4]].map((other) =>
      between(corner, other, Math.max(NOTCH.least / apart(corner, other), random.range(...NOTCH.share))),
    );
    const inner = { x: before.x + after.x - corner.x, z: before.z + after.z - corner.z };
    return random.pick([[corner], [corner], [before, after], [before, inner, after]]);
  });

/** An outline about the origin, `half` long and `broad` from its middle. */
function figureOf({ town, random }: Drafting, half: number, broad: number): Position[] {
  if (town.rim === 'box') {
    const box = rectangleAt({ ...ORIGIN, yaw: 0 }, 2 * broad * BOX, 2 * half * BOX);
    const astray = (): number => random.jitter(broad * town.skew);
    return notched(
      random,
      box.map(({ x, z }) => ({ x: x + astray(), z: z + astray() })),
    );
  }
  const side = town.rim === 'round' ? strideOf(town.ways.street.width[1]) * 1.4 : POLYGON_SIDE;
  const count = Math.max(7, Math.round((Math.PI * (half + broad)) / side));
  const [start, slow, quick] = [random.range(0, TURN), random.range(0, TURN), random.range(0, TURN)];
  const ripples = Math.max(5, Math.round(count / 5));
  // A polygon's sides cut inside the oval, which can be the fuller for it.
  const fullness = town.rim === 'round' ? 0.94 : 1.03;
  return spread(count, start, start + TURN).map((yaw) => {
    const swell = fullness + 0.07 * Math.sin(3 * yaw + slow);
    const ripple = town.swing * 6 * Math.sin(ripples * yaw + quick);
    return ahead({ x: Math.sin(yaw) * broad * swell, z: Math.cos(yaw) * half * swell }, yaw, ripple);
  });
}

/** The line of the outermost ways: `half` long from its middle, and about `least` or more from the origin. */
export function traceRim(drafting: Drafting, half: number, least: number): Position[] {
  const { town, random } = drafting;
  const broad =
    Math.max(least, half * random.range(...BREADTH) * (town.mileage / BROAD_MILEAGE)) *
    (town.rim === 'polygon' ? BOULEVARDS : 1);
  const figure = figureOf(drafting, half, Math.min(half, broad));
  const x = random.jitter(Math.min(broad - least, MOST_ASIDE));
  const toEdge = distanceToRim(figure, { x, z: 0 }, Math.PI);
  const z = Math.min(0, Math.max(least, random.range(...APPROACH)) - toEdge);
  return figure.map((corner) => ({ x: corner.x - x, z: corner.z - z }));
}

/** How far a ray from inside goes before it reaches the rim. */
export function distanceToRim(rim: Position[], at: Position, yaw: number): number {
  const distance = Math.min(...sidesOf(rim).map((side) => rayToSegment({ x: at.x, z: at.z, yaw }, ...side)));
  return Number.isFinite(distance) ? distance : 0;
}

/** The way out of a rim of many corners, at a point on it. */
export function outwardAt(rim: Position[], at: Position): number {
  const distances = rim.map((corner) => apart(corner, at));
  const nearest = distances.indexOf(Math.min(...distances));
  const [before, after] = SIDES.map((side) => rim[(nearest + 2 * side + rim.length) % rim.length]);
  return bearing(before, after) - QUARTER_TURN;
}

/** Joins the end of each arm to the next, along the rim. Tells whether it could, all the way round. */
export function drawRim(drafting: Drafting, rim: Position[], ends: Knot[]): boolean {
  const { sketch, random } = drafting;
  const inOrder = [...ends].sort((a, b) => bearing(ORIGIN, a) - bearing(ORIGIN, b));
  const joined = sidesOf(inOrder).map(([from, to]) => {
    const rank = random.chance(0.6) ? 'street' : 'lane';
    const width = widthOf(drafting, rank);
    const round = (at: Position): number => fract((bearing(ORIGIN, at) - bearing(ORIGIN, from)) / TURN);
    const corners = rim
      .filter((at) => round(at) < round(to) && Math.min(apart(at, from), apart(at, to)) > 1.3 * strideOf(width))
      .sort((a, b) => round(a) - round(b));
    for (const detour of DETOURS) {
      const pushed = corners.map((at, i) =>
        ahead(at, bearing(ORIGIN, at), detour * Math.sin((Math.PI * (i + 1)) / (corners.length + 1))),
      );
      const points = [landingAt(from), ...pushed, landingAt(to)];
      const proposal = { rank, points, builds: points.slice(1).map(() => ({ width })) } as const;
      if (!routeFits(sketch, proposal)) continue;
      sketch.addRoute(proposal);
      return true;
    }
    return false;
  });
  return !joined.includes(false);
}
