import type { Bounds } from '../core/colliders.ts';
import { remember } from '../core/remember.ts';

const CELL = 8;
const CELLS_IN_A_COLUMN = 2 ** 13;
const NONE: readonly never[] = [];

const cellOf = (value: number): number => Math.floor(value / CELL);

function keysOver({ minX, maxX, minZ, maxZ }: Bounds): number[] {
  const keys: number[] = [];
  for (let column = cellOf(minX); column <= cellOf(maxX); column++)
    for (let row = cellOf(minZ); row <= cellOf(maxZ); row++) keys.push(column * CELLS_IN_A_COLUMN + row);
  return keys;
}

/** Finds things by their place. Unlike a packed tree, it takes more as it is used, and a look-up allocates nothing. */
export class Buckets<Item> {
  private readonly cells = new Map<number, Item[]>();

  add(item: Item, bounds: Bounds): void {
    for (const key of keysOver(bounds)) remember(this.cells, key, () => []).push(item);
  }

  /** All whose bounds hold a point, and some others, in the order that they were added. */
  at(x: number, z: number): readonly Item[] {
    return this.cells.get(cellOf(x) * CELLS_IN_A_COLUMN + cellOf(z)) ?? NONE;
  }

  /** All whose bounds meet these, and some others. */
  within(bounds: Bounds): Item[] {
    return [...new Set(keysOver(bounds).flatMap((key): readonly Item[] => this.cells.get(key) ?? NONE))];
  }
}
