import { clamp, TURN } from '../../../core/math.ts';
import type { Position } from '../../../core/push-out.ts';
import { depthInside } from '../../../layout/polygon.ts';
import { apart } from '../../../layout/positions.ts';
import { Deck } from '../deck.ts';
import { type Arm, drawArm } from './arms.ts';
import { showsClock } from './arrival.ts';
import { drawCourts, parvisOf } from './courts.ts';
import type { Drafting, Outcome } from './drafting.ts';
import { drawWinding } from './draw-winding.ts';
import { drawHeart, leastRadius, type Mouth } from './heart.ts';
import { drawLanes } from './lanes.ts';
import { bearing, between } from './plane.ts';
import { fitted } from './plots.ts';
import { distanceToRim, drawRim, outwardAt, traceRim } from './rim.ts';
import { type Knot, outlineOf, type Route } from './sketch.ts';

/** A town of this size has its era's mileage, and this many monuments and courts; and others by their area. */
const USUAL = { across: 250, monuments: 0.7, courts: 2 };
/** The mileage goes by these powers of the area: a small town spends most of it on its rim. */
const GROWTH = { below: 0.6, above: 0.93 };
/** From the rim to a gate: the depth of a house, or that and a wall. */
const FAUBOURG = { least: 17, most: 23 };
/** What a winding street is longer than its ways. */
const SQUARE_AND_GATES = 30;
const SMALLEST_WITH_A_PARVIS = 190;
/** From the main square to the rim. A town with less is one winding street. */
const LEAST_BELT = 40;
const HOUSE_DEPTH = 11;
/** Blocks with more room than this are cut before each is placed, and the rest after. */
const ROOM_FOR = { monuments: 50, courts: 30 };

/** A town `across` metres: a square, arms from it to a rim, and ways that cut what lies between. */
export function drawTown(drafting: Drafting, across: number, ease: number): Outcome | undefined {
  const { town, random } = drafting;
  const area = (across / USUAL.across) ** 2;

  const faubourg = town.fortified ? FAUBOURG.most : clamp(across / 11, FAUBOURG.least, FAUBOURG.most);
  const half = across / 2 - faubourg;
  // Just over the least, a rim may or may not fit round the monuments.
  if (half < leastRadius(town) + LEAST_BELT * (ease < 1 ? 1 : 1.4))
    return drawWinding(drafting, across - SQUARE_AND_GATES, ease);
  const monuments = new Deck(town.monuments, random);
  const grandeur = clamp((across - 150) / 90);
  const first = fitted(monuments.deal(), grandeur);
  const standsApart = across > SMALLEST_WITH_A_PARVIS && random.chance(0.6 - ease);
  const heart = drawHeart(drafting, { grandeur, ease, monument: standsApart ? undefined : first });
  if (!heart) return undefined;

  const rim = traceRim(drafting, half, Math.min(half, heart.radius + LEAST_BELT));
  const arm = (mouth: Mouth, rest: Partial<Arm>): Route | undefined =>
    drawArm(drafting, mouth, {
      rank: 'main',
      swing: town.swing,
      left: (at, yaw) => distanceToRim(rim, at, yaw),
      ...rest,
    });
  const gate = { length: faubourg };
  const wayIn = arm(heart.wayIn, {
    swing: town.swing * (1 - ease),
    gate: { ...gate, yawAt: (start) => bearing(heart.clock, start) },
  });
  const wayOn = arm(heart.wayOn, {
    gate: town.rim === 'round' ? { ...gate, yawAt: (start) => outwardAt(rim, start) } : gate,
  });
  const railway = heart.railway && arm(heart.railway, { swing: 0, rails: true, gate });
  if (!wayIn || !wayOn || !showsClock(drafting, wayIn, heart.clock) || (heart.railway && !railway)) return undefined;
  const others = heart.others.map((mouth) => arm(mouth, { rank: town.heart.round ? 'main' : 'street' }));
  const ends = [
    ...[wayIn, wayOn, railway].map((route) => route?.legs.at(-1)?.from),
    ...others.map((route) => route?.legs.at(-1)?.to),
  ].filter((knot): knot is Knot => knot !== undefined);
  if (!drawRim(drafting, rim, ends)) return undefined;

  const middle = rim.reduce((mean, corner, i) => between(mean, corner, 1 / (i + 1)));
  const outline = outlineOf(rim);
  // A town that is short of room may put a court outside its rim.
  const spills = area < 2 && !town.fortified;
  const allows = (at: Position): boolean =>
    spills ? apart(at, middle) < across / 2 - HOUSE_DEPTH : depthInside(outline, at.x, at.z) > 0;
  const budget = town.mileage * area ** (area < 1 ? GROWTH.below : GROWTH.above);
  drawLanes(drafting, budget, [across / 4, ROOM_FOR.monuments]);
  const parishes = Array.from({ length: Math.max(0, Math.round(area * USUAL.monuments) - 1) }, () => monuments.deal());
  const found = drawCourts(drafting, [...(standsApart ? [first] : []), ...parishes].map(parvisOf), allows);
  if (standsApart && found === 0) return undefined;
  drawLanes(drafting, budget, [Math.min(across / 8, ROOM_FOR.monuments), ROOM_FOR.courts]);
  const courts = new Deck(town.courts, random);
  const wishes = Array.from({ length: Math.ceil(USUAL.courts * area * random.range(0.3, 1)) }, () => ({
    court: courts.deal(),
  }));
  drawCourts(drafting, wishes, allows);
  drawLanes(drafting, budget, [Math.min(across / 4, ROOM_FOR.monuments), 0]);
  return { arms: [wayIn, wayOn], uphill: random.jitter(TURN / 3) };
}
