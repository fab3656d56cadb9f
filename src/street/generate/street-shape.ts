import { centimetres, clamp, SIDES, spread, TURN } from '../../core/math.ts';
import type { Random } from '../../core/random.ts';
import { FORECOURT } from '../../layout/straight.ts';

/** A street has about one forecourt in every so many metres, and the first where whoever arrives can see into it. */
const COURTS = { every: 44, chance: 0.66, afterStart: 16, beforeEnd: 14 };
const COURT = { length: [11, 17], depth: [4, FORECOURT.most] } as const;
/** The houses by the last gate stand this far from the axis, in a lane narrow enough to cut into its arch. */
const BY_THE_GATE = { front: 3.9, length: 5.5, below: 5 };
/** A street shorter than this is all on its building line. */
const TOO_SHORT = 32;
/** A run of heights repeats after this many metres. */
const RUN = 80;

/** Where the fronts of one side stand back from the building line. */
export interface Forecourt {
  side: number;
  from: number;
  to: number;
  depth: number;
}

/** What tells one street of an era from another, before any house is drawn. */
export interface StreetShape {
  width: number;
  forecourts: Forecourt[];
  /** From -1, where the houses are the lowest of their age, to 1, where they are the tallest. */
  liftAt(side: number, z: number): number;
}

/** Each takes the side, and how far along one is: -1 at the start, 1 after 40 m. */
const RUNS: ((side: number, along: number) => number)[] = [
  () => -0.9,
  () => 0.7,
  (_, along) => along,
  (_, along) => -along,
  (side) => side * 0.9,
  (side) => -side * 0.9,
];

function forecourtsOf(length: number, width: number, random: Random): Forecourt[] {
  if (length < TOO_SHORT) return [];
  const [end, first] = [length / 2, random.pick(SIDES)];
  const middles = spread(Math.round(length / COURTS.every), COURTS.afterStart - end, end - COURTS.beforeEnd);
  const along = middles.flatMap((middle, i) => {
    const [z, reach] = [middle + random.range(-5, 1), random.range(...COURT.length) / 2];
    const court = { side: i % 2 ? -first : first, from: z - reach, to: z + reach };
    return random.chance(COURTS.chance) ? { ...court, depth: centimetres(random.range(...COURT.depth)) } : [];
  });
  const byTheGate = { from: end - BY_THE_GATE.length, to: end, depth: BY_THE_GATE.front - width / 2 };
  return [...along, ...(width < BY_THE_GATE.below ? SIDES.map((side) => ({ side, ...byTheGate })) : [])];
}

export function shapeOf(length: number, width: number, random: Random): StreetShape {
  const run = random.fork('heights').pick(RUNS);
  return {
    width,
    forecourts: forecourtsOf(length, width, random.fork('forecourts')),
    liftAt: (side, z) => clamp(run(side, -1.3 * Math.cos(((z + length / 2) / RUN) * TURN)), -1, 1),
  };
}
