import type { TypedArray } from 'three';
import type { Grid, Shape } from '../../geometry/shape.ts';
import type { TriangleList } from './triangles.ts';

export function distanceBetween(points: TypedArray, a: number, b: number): number {
  const x = points[b * 3] - points[a * 3];
  const y = points[b * 3 + 1] - points[a * 3 + 1];
  const z = points[b * 3 + 2] - points[a * 3 + 2];
  return Math.sqrt(x * x + y * y + z * z);
}

/** Points this close are one: the two ends of a ring, or all of a pole. */
export const TOUCHING = 1e-4;

/** The lines of a grid's vertices. The one where a row meets a column is the sum of their two numbers. */
export class Lattice {
  readonly rows: number[] = [];
  readonly columns: number[] = [];
  private readonly points: TypedArray;
  private readonly mirrored: boolean;

  constructor(points: TypedArray, { first, mirrored }: Shape, { columns, rows, split }: Grid) {
    this.points = points;
    this.mirrored = mirrored;
    for (let column = 0; column <= columns; column++) this.columns.push(column);
    for (let row = 0; row < rows; row++) this.rows.push(first + row * (columns + 1) * (split ? 2 : 1));
    this.rows.push(this.topOf(rows - 1));
  }

  /** The line that a row of cells ends on. In a split grid, the next row starts on a copy of it. */
  topOf(row: number): number {
    return this.rows[row] + this.columns.length;
  }

  /** Of some lines, the one that runs furthest over those that cross it. */
  longest(lines: readonly number[], crossing: readonly number[]): number {
    let [best, most] = [lines[0], 0];
    for (const line of lines) {
      let length = 0;
      for (let i = 1; i < crossing.length; i++)
        length += distanceBetween(this.points, line + crossing[i - 1], line + crossing[i]);
      if (length > most) [best, most] = [line, length];
    }
    return best;
  }

  /** Joins a cell, counter-clockwise from its lower left. At a pole it is one triangle. */
  join(list: TriangleList, a: number, b: number, c: number, d: number): void {
    this.triangle(list, a, b, c);
    this.triangle(list, a, c, d);
  }

  private triangle(list: TriangleList, a: number, b: number, c: number): void {
    const { points } = this;
    if (distanceBetween(points, a, b) < TOUCHING || distanceBetween(points, b, c) < TOUCHING) return;
    if (this.mirrored) list.add(a, c, b);
    else list.add(a, b, c);
  }
}
