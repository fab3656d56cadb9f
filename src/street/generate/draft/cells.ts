import type { Position } from '../../../core/push-out.ts';

const CELL = 32;
/** More than any town has cells in a row. */
const ROW = 1024;

/** Finds things by where they lie, so that a question costs the same in a town of any size. */
export class Cells<Thing> {
  private readonly cells = new Map<number, Thing[]>();

  add(thing: Thing, points: readonly Position[], margin: number): void {
    this.visit(points, margin, (key) => {
      const things = this.cells.get(key);
      if (things) things.push(thing);
      else this.cells.set(key, [thing]);
    });
  }

  /** All that is within `margin` of the box round some points, and perhaps more. */
  near(points: readonly Position[], margin: number): Set<Thing> {
    const found = new Set<Thing>();
    this.visit(points, margin, (key) => {
      for (const thing of this.cells.get(key) ?? []) found.add(thing);
    });
    return found;
  }

  private visit(points: readonly Position[], margin: number, take: (key: number) => void): void {
    let [west, east, south, north] = [Infinity, -Infinity, Infinity, -Infinity];
    for (const { x, z } of points) {
      west = Math.min(west, x - margin);
      east = Math.max(east, x + margin);
      south = Math.min(south, z - margin);
      north = Math.max(north, z + margin);
    }
    for (let i = Math.floor(west / CELL); i * CELL <= east; i++)
      for (let j = Math.floor(south / CELL); j * CELL <= north; j++) take(i * ROW + j);
  }
}
