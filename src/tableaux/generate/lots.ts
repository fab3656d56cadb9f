import { clamp, spread, type Vec2 } from '../../core/math.ts';
import type { Random } from '../../core/random.ts';
import { BUILDING_DEFAULTS, STREET_HALF_WIDTH } from '../../visual/facade/options.ts';
import { lotOf } from '../check/faults.ts';
import type { HouseEntry } from '../street-file.ts';
import { shuffled } from './deck.ts';
import { HouseBreeder } from './house-breeder.ts';
import { signOf, tidy } from './placing.ts';
import type { Lot, Recipe } from './recipe.ts';

/** The narrowest front that holds a door and a shop, and the widest that still reads as one house. */
const WIDTH = { least: 4.9, most: 11 };
const ALLEY = { least: 2.4, most: 3.6, every: 38 };
const RELICS = 3;

export interface Lots {
  houses: Lot[];
  alleys: { side: number; z: number; width: number }[];
}

interface Row {
  side: Lot['side'];
  from: number;
  to: number;
}

/** The stretches of one side that no house stands on, and that one could. */
function freeRows(side: Lot['side'], [from, to]: Vec2, standing: readonly HouseEntry[]): Row[] {
  const taken = standing
    .filter((house) => (house.side ?? BUILDING_DEFAULTS.side) === side)
    .map(lotOf)
    .sort((a, b) => a.minZ - b.minZ);
  let start = from;
  const rows = [...taken, { minZ: to, maxZ: to }].map(({ minZ, maxZ }) => {
    const row = { side, from: start, to: Math.min(minZ, to) };
    start = Math.max(start, maxZ);
    return row;
  });
  return rows.filter((row) => row.to - row.from >= WIDTH.least);
}

/** Shares a length among widths, in proportion and within `WIDTH`, as far as those allow. */
function shareOut(widths: readonly number[], length: number): number[] {
  let shared = [...widths];
  for (let round = 0; round < 8; round++) {
    const total = shared.reduce((sum, width) => sum + width, 0);
    shared = shared.map((width) => clamp((width * length) / total, WIDTH.least, WIDTH.most));
  }
  return shared;
}

/** Divides both sides of a street into lots, between two values of z, and builds on each. */
export function planLots(recipe: Recipe, ends: Vec2, standing: readonly HouseEntry[], random: Random): Lots {
  const breeder = new HouseBreeder(recipe, random);
  const { houses, alleys }: Lots = { houses: [], alleys: [] };
  const taken = standing.flatMap(({ relic }) => relic?.id ?? []);
  const relics = breeder.relicFrames
    .filter(({ relic }) => !taken.includes(relic?.id ?? ''))
    .slice(taken.length, RELICS);
  const lotWidth = (frame: Lot): number => frame.width + 2 * (recipe.margin?.(frame) ?? 0);

  /** The frames that fill a row most nearly. Relics come second and fourth, never side by side. */
  function chooseFrames(length: number, relicsHere: number): Lot[] {
    const frames: Lot[] = [];
    const first = random.integer(1, 2);
    for (let left = length; left > (frames.length ? 3.4 : 0); ) {
      // A house in a style of its own is best seen from a distance, and cannot be narrowed.
      const fits = (frame: Lot): boolean =>
        !breeder.isOneOff(frame) || (frames.length > 1 && lotWidth(frame) + WIDTH.least < left);
      const due = relicsHere > 0 && [first, first + 2].includes(frames.length + Number(length < 26));
      const relic = due && relics.pop();
      if (relic) relicsHere--;
      frames.push(relic || breeder.frames.deal((frame) => fits(frame) && frame !== frames.at(-1)));
      left -= lotWidth(frames.at(-1) as Lot);
    }
    const least = (frame: Lot): number => (breeder.isOneOff(frame) ? lotWidth(frame) : WIDTH.least);
    while (frames.reduce((sum, frame) => sum + least(frame), 0) > length) frames.pop();
    return frames;
  }

  function buildRow({ side, from, to }: Row, relicsHere: number): void {
    const alleyCount = recipe.alley ? Math.floor((to - from) / ALLEY.every + random.range(0, 0.3)) : 0;
    const gaps = Array.from({ length: alleyCount }, () => tidy(random.range(ALLEY.least, ALLEY.most)));
    const length = gaps.reduce((left, gap) => left - gap, to - from);
    const frames = chooseFrames(length, relicsHere);
    const [fixed, free] = [true, false].map((wanted) => frames.filter((frame) => breeder.isOneOff(frame) === wanted));
    const widths = shareOut(
      free.map(({ width }) => width * random.range(0.88, 1.12)),
      fixed.reduce((left, frame) => left - lotWidth(frame), length),
    );
    const alleyRanks = spread(alleyCount, 1, frames.length).map((rank) => Math.floor(rank + random.jitter(0.9)));
    let [edge, before] = [from, undefined as Lot | undefined];
    for (const [rank, frame] of frames.entries()) {
      const gap = alleyRanks.includes(rank) ? (gaps.pop() as number) : 0;
      if (gap) alleys.push({ side: signOf(side), z: edge + gap / 2, width: gap });
      const margin = recipe.margin?.(frame) ?? 0;
      // In steps of 2 cm, so that the middle falls on a centimetre and neighbours meet exactly.
      const width = breeder.isOneOff(frame) ? frame.width : tidy(Math.floor((widths.shift() as number) * 50) / 50);
      const house = breeder.breed(frame, width, before, to === ends[1] && rank === frames.length - 1);
      // A house that stood forward of a Relic would hide its plaque.
      const forward = frame.x !== undefined && (frame.relic || margin || !(before?.relic || frames[rank + 1]?.relic));
      const exposed = gap > 0 || margin > 0 || (forward && Math.abs(frame.x ?? 0) < STREET_HALF_WIDTH - 0.7);
      before = Object.assign(house, {
        side,
        z: tidy(edge + gap + margin + width / 2),
        x: forward ? signOf(side) * Math.abs(frame.x ?? 0) : undefined,
        // Toward the visitor who arrives.
        flank: exposed && recipe.alley ? (side === 'west' ? 'right' : 'left') : undefined,
      } satisfies HouseEntry);
      houses.push(house);
      edge = house.z + width / 2 + margin;
    }
  }

  const sides = shuffled(['west', 'east'] as const, random);
  for (const [i, side] of sides.entries())
    for (const row of freeRows(side, ends, standing)) buildRow(row, i === 0 ? 2 : relics.length);
  return { houses, alleys };
}
