import { divide, QUARTER_TURN, SIDES, spread, wrapAngle } from '../../../core/math.ts';
import type { Position } from '../../../core/push-out.ts';
import { ahead, apart } from '../../../layout/positions.ts';
import { shuffled } from '../deck.ts';
import { type Drafting, strideOf, widthOf } from './drafting.ts';
import type { Mouth } from './heart.ts';
import { bearing, between, sidesOf } from './plane.ts';
import { landOn, routeFits, SHORTEST_LEG } from './rules.ts';
import type { Build, Landing, Leg, Place, Proposal } from './sketch.ts';
import { isLeg, landingAt, lengthOf } from './sketch.ts';
import type { Rank } from './town-recipe.ts';

/** A point from which a way might set out, square to what it leaves. */
export interface Outset {
  thing: Leg | Place;
  x: number;
  z: number;
  yaw: number;
}

/** Half the breadth of the blocks that are cut in each round: the largest first, as a town grows. */
const ROOMS = [120, 70, 42, 28, 20, 15, 12];
/** A way is at most this many times as long as the room that it needs. */
const SLENDERNESS = 9;
/** A way of this length has this rank. */
const RANKS: [number, Rank][] = [
  [220, 'main'],
  [75, 'street'],
  [0, 'lane'],
];
const PASSAGE = { width: [2.8, 3.6], longest: 11.8, underHouse: 9.5 } as const;
/** How far a way may be turned to meet a knot, beyond its era's skew. */
const LEEWAY = 0.04;
/** A first look for room is taken this much further in, past the side of the way that is left. */
const PAST_THE_FRONT = 5;
const HALF_WAVE = 36;

/** Points about `spacing` apart round some open ground. */
export function outsetsOf(thing: Leg | Place, spacing: number): Outset[] {
  return sidesOf<Position>(isLeg(thing) ? [thing.from, thing.to] : thing.corners).flatMap(([a, b]) =>
    spread(Math.max(1, Math.round(apart(a, b) / spacing)), 0, 1).map((share) => {
      const { x, z } = between(a, b, share);
      return { thing, x, z, yaw: bearing(a, b) - QUARTER_TURN };
    }),
  );
}

/** Where a way can really start, near an outset. */
export function mouthAt({ town, random }: Drafting, { thing, x, z, yaw }: Outset): Mouth | undefined {
  // A leg may have been cut short since its outsets were listed.
  if (isLeg(thing) && (thing.route.rails || apart(thing.from, { x, z }) > lengthOf(thing))) return undefined;
  const landing = landOn(thing, { x, z });
  return landing && { ...landing, yaw: yaw + random.jitter(town.skew) };
}

/** The legs that take a lane under the house on the way that it leaves. */
function underHouse({ random }: Drafting, start: Landing, yaw: number): Pick<Proposal, 'points' | 'builds'> {
  const front = Math.max(...(start.knot?.legs ?? [start.leg as Leg]).map(({ width }) => width / 2));
  const width = Math.round(random.range(...PASSAGE.width) * 10) / 10;
  if (front < SHORTEST_LEG - 2)
    return { points: [start, ahead(start, yaw, PASSAGE.longest)], builds: [{ width, passage: true }] };
  const entry = Math.max(front, SHORTEST_LEG + 0.1);
  return {
    points: [start, ahead(start, yaw, entry), ahead(start, yaw, entry + PASSAGE.underHouse)],
    builds: [{ width }, { width, passage: true }],
  };
}

interface Manner {
  rank: Rank;
  swing: number;
  passage: boolean;
}

/** A way from one landing to another, which bows to one side and then the other. */
export function proposeWay(drafting: Drafting, start: Landing, end: Landing, manner: Manner): Proposal {
  const { random } = drafting;
  const { rank, swing, passage } = manner;
  const yaw = bearing(start, end);
  const { points, builds } = passage ? underHouse(drafting, start, yaw) : { points: [start], builds: [] as Build[] };
  const from = points[builds.length];
  const [span, width] = [apart(from, end), widthOf(drafting, rank)];
  const count = swing ? Math.max(1, Math.floor(span / strideOf(width))) : 1;
  const bows = Math.max(1, Math.round(span / HALF_WAVE / random.range(0.8, 1.5)));
  const depth = (random.pick(SIDES) * random.range(0.6, 1) * swing * span) / bows / Math.PI;
  for (const share of divide(count, 0, 1).slice(1)) {
    points.push(share === 1 ? end : ahead(from, yaw, span * share, depth * Math.sin(share * bows * Math.PI)));
    builds.push({ width });
  }
  return { rank, points, builds };
}

/** Draws a way across a block, if it leaves `room` on both sides; then perhaps across the next. */
export function cutBlock(drafting: Drafting, start: Mouth, room: number, rank?: Rank): boolean {
  const { sketch, town, random } = drafting;
  if (!sketch.hasRoom(ahead(start, start.yaw, room + PAST_THE_FRONT), room / 2)) return false;
  const met = sketch.cast(start, room * SLENDERNESS);
  const end = met && landOn(met.thing, met.at);
  if (!end || Math.abs(wrapAngle(bearing(start, end) - start.yaw)) > town.skew + LEEWAY) return false;
  if (!sketch.hasRoom(between(start, end, 0.5), room)) return false;
  const span = apart(start, end);
  const ranked = rank ?? RANKS.find(([least]) => span >= least)?.[1] ?? 'lane';
  const passage = ranked === 'lane' && !start.place && span > 34 && random.chance(town.passages);
  const proposal = [town.swing, town.swing / 2]
    .map((swing) => proposeWay(drafting, start, end, { rank: ranked, swing, passage }))
    .find((each) => routeFits(sketch, each));
  if (!proposal) return false;
  const walled = ranked === 'lane' && !passage && random.chance(town.gardens);
  const { to } = sketch.addRoute({ ...proposal, walled }).legs.at(-1) as Leg;
  if (!to.place && random.chance(to.legs[0].route.rails ? 1 : town.crossings))
    cutBlock(drafting, { ...landingAt(to), yaw: bearing(start, end) }, room * 0.7, ranked);
  return true;
}

/** Cuts the blocks smaller and smaller, down to `least` of room, until `budget` metres are drawn. */
export function drawLanes(drafting: Drafting, budget: number, [most, least]: [number, number]): void {
  const { sketch, random } = drafting;
  for (const room of ROOMS.filter((each) => each <= most && each > least)) {
    const outsets = [...sketch.legs, ...sketch.places].flatMap((thing) => outsetsOf(thing, room));
    for (const outset of shuffled(outsets, random)) {
      if (sketch.drawn >= budget) return;
      const mouth = mouthAt(drafting, outset);
      if (mouth) cutBlock(drafting, mouth, room);
    }
  }
}
