import { smoothstep, TURN } from '../../../core/math.ts';
import type { Position } from '../../../core/push-out.ts';
import { STEEPEST_RAMP } from '../../../layout/town/plan.ts';
import { type Drafting, within } from './drafting.ts';
import { between } from './plane.ts';
import { type Knot, type Leg, lengthOf, type Place } from './sketch.ts';

/** The level of a knot or of a square. */
export type Levels = (spot: Knot | Place) => number;

/** The most that each sort of leg climbs in a metre. */
const SLOPES = { passage: 0.01, rails: 0.015, gate: 0.04, main: 0.07, ramp: STEEPEST_RAMP - 0.03, steps: 0.4 };
const WIDEST_STEPS = 4.6;
/** From one crest to the next. */
const WAVELENGTH = [300, 420] as const;
/** The share of a wave's height over which the ground climbs. Between climbs it is nearly a terrace. */
const SCARP = { stepped: 0.3, smooth: 1 };
/** A longer leg is cut, so that it follows the hill. */
const LONGEST_LEG = 50;

/** A hill whose flank lies near the main square, and rises toward `yaw`. */
function hillOf({ town, random }: Drafting, yaw: number): (at: Position) => number {
  const [height, wave] = [within(random, town.hill), TURN / within(random, WAVELENGTH)];
  const [flank, phase] = [random.jitter(30), random.range(0, TURN)];
  const scarp = town.steps ? SCARP.stepped : SCARP.smooth;
  return ({ x, z }) => {
    const [up, along] = [x * Math.sin(yaw) + z * Math.cos(yaw), x * Math.cos(yaw) - z * Math.sin(yaw)];
    const swell = Math.sin((up - flank + 22 * Math.sin(along * wave * 1.3 + phase)) * wave);
    return height * (0.75 * smoothstep(-scarp, scarp, swell) + 0.25 * swell);
  };
}

/** A junction is level for half the width of the ways that cross it. */
const levelLength = ({ legs }: Knot, { route }: Leg): number =>
  Math.max(0, ...legs.map((other) => (other.route === route ? 0 : other.width / 2)));

function mostRise(leg: Leg, hasSteps: boolean): number {
  const { passage, gate, width, route, from, to } = leg;
  const sort =
    (passage && 'passage') ||
    (route.rails && 'rails') ||
    (gate && 'gate') ||
    (route.rank === 'main' && 'main') ||
    (hasSteps && width <= WIDEST_STEPS ? 'steps' : 'ramp');
  return SLOPES[sort] * Math.max(0, lengthOf(leg) - levelLength(from, leg) - levelLength(to, leg));
}

const spotOf = (spot: Knot | Place): Knot | Place => {
  const place = 'legs' in spot ? spot.place : spot;
  return place?.host ?? place ?? spot;
};

/** Lays the town on a hill, which is cut down wherever a way could not climb it. The lowest level is 0. */
export function settleLevels(drafting: Drafting, uphill: number): Levels {
  const { sketch, town } = drafting;
  // The list grows as it is gone through, so what is left of a leg is cut in its turn.
  for (const route of sketch.routes)
    for (const leg of route.legs) {
      const parts = Math.ceil(lengthOf(leg) / LONGEST_LEG);
      if (parts > 1) sketch.split(leg, between(leg.from, leg.to, 1 / parts));
    }
  const hill = hillOf(drafting, uphill);
  const spots = new Map<Knot | Place, { level: number }>();
  const spotAt = (knot: Knot): { level: number } => {
    const spot = spots.get(spotOf(knot)) ?? { level: hill(knot) };
    spots.set(spotOf(knot), spot);
    return spot;
  };
  const links = sketch.legs.map((leg) => ({
    a: spotAt(leg.from),
    b: spotAt(leg.to),
    rise: mostRise(leg, town.steps !== undefined),
  }));
  for (let isSettled = false; !isSettled; links.reverse()) {
    isSettled = true;
    for (const { a, b, rise } of links) {
      if (Math.abs(a.level - b.level) <= rise + 1e-6) continue;
      (a.level > b.level ? a : b).level = Math.min(a.level, b.level) + rise;
      isSettled = false;
    }
  }
  const lowest = Math.min(...[...spots.values()].map(({ level }) => level));
  return (spot) => (spots.get(spotOf(spot))?.level ?? lowest) - lowest;
}
