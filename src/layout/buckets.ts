import type { Bounds } from '../core/colliders.ts';
import { remember } from '../core/remember.ts';

const CELLS_IN_A_COLUMN = 2 ** 13;
const NONE: readonly never[] = [];

/** Finds things by their place. Unlike a packed tree, it takes more as it is used, and a look-up allocates nothing. */
export class Buckets<Item> {
  private readonly cells = new Map<number, Item[]>();
  private readonly side: number;

  /** Wide questions are answered sooner by cells with a longer `side`. */
  constructor(side = 8) {
    this.side = side;
  }

  add(item: Item, bounds: Bounds): void {
    for (const key of this.keysOver(bounds)) remember(this.cells, key, () => []).push(item);
  }

  /** All whose bounds hold a point, and some others, in the order that they were added. */
  at(x: number, z: number): readonly Item[] {
    return this.cells.get(this.cellOf(x) * CELLS_IN_A_COLUMN + this.cellOf(z)) ?? NONE;
  }

  /** All whose bounds meet these, and some others. */
  within(bounds: Bounds): Item[] {
    const found = new Set<Item>();
    for (const key of this.keysOver(bounds)) for (const item of this.cells.get(key) ?? NONE) found.add(item);
    return [...found];
  }

  private cellOf(value: number): number {
    return Math.floor(value / this.side);
  }

  private keysOver({ minX, maxX, minZ, maxZ }: Bounds): number[] {
    const keys: number[] = [];
    for (let column = this.cellOf(minX); column <= this.cellOf(maxX); column++)
      for (let row = this.cellOf(minZ); row <= this.cellOf(maxZ); row++) keys.push(column * CELLS_IN_A_COLUMN + row);
    return keys;
  }
}
