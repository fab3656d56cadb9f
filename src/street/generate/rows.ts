import { centimetres, clamp, type Vec2 } from '../../core/math.ts';
import { lotBounds, sideOf } from '../../layout/straight.ts';
import type { HouseEntry } from '../street-file.ts';
import type { Lot } from './recipe.ts';

/** The narrowest front that holds a door and a shop, and the widest that still reads as one house. */
export const WIDTH = { least: 4.9, most: 11 };

/** A length of one side of the street, to be built on. */
export interface Row {
  side: Lot['side'];
  from: number;
  to: number;
}

/** The lengths of one side that no house stands on, and that one could. */
export function freeRows(side: Lot['side'], [from, to]: Vec2, standing: readonly HouseEntry[]): Row[] {
  const taken = standing
    .filter((house) => sideOf(house) === side)
    .map(lotBounds)
    .sort((a, b) => a.minZ - b.minZ);
  let start = from;
  const rows = [...taken, { minZ: to, maxZ: to }].map(({ minZ, maxZ }) => {
    const row = { side, from: start, to: Math.min(minZ, to) };
    start = Math.max(start, maxZ);
    return row;
  });
  return rows.filter((row) => row.to - row.from >= WIDTH.least);
}

/**
 * Shares a length among widths, in proportion and within `WIDTH`, as far as those allow. They come in steps of 2 cm,
 * so that the middle of each falls on a centimetre and neighbours meet exactly.
 */
export function shareOut(widths: readonly number[], length: number): number[] {
  let shared = [...widths];
  for (let round = 0; round < 8; round++) {
    const total = shared.reduce((sum, width) => sum + width, 0);
    shared = shared.map((width) => clamp((width * length) / total, WIDTH.least, WIDTH.most));
  }
  return shared.map((width) => centimetres(Math.floor(width * 50) / 50));
}
