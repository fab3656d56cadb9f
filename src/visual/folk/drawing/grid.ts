import { Vector3 } from 'three';
import { clamp, lerp, TURN } from '../../../core/math.ts';

/** A point of a surface, with the bone that carries it and how much light reaches it. */
export type Stitch = [x: number, y: number, z: number, bone?: number, shade?: number];
/** Seen from outside, a row runs to the right and the next lies under it. */
export type Grid = Stitch[][];

/** Losing the row where a limb bends counts as so many metres of error. */
const BEND = 0.2;

const gap = (a: Stitch, b: Stitch): number => Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2);

function errorWithout(row: Stitch[], above: Stitch[], below: Stitch[]): number {
  let squares = 0;
  for (const [i, point] of row.entries()) {
    const before = gap(above[i], point);
    const share = before / (before + gap(point, below[i]) || 1);
    for (let axis = 0; axis < 4; axis++)
      squares +=
        ((lerp(above[i][axis] ?? 0, below[i][axis] ?? 0, share) - (point[axis] ?? 0)) * (axis < 3 ? 1 : BEND)) ** 2;
  }
  return Math.sqrt(squares / row.length);
}

/** The numbers of the rows that a tolerance needs, by Douglas and Peucker's method. The last is left to the caller. */
export function neededRows(grid: Grid, tolerance: number, first = 0, last = grid.length - 1): number[] {
  let [worst, most] = [0, tolerance];
  for (let j = first + 1; j < last; j++) {
    const error = errorWithout(grid[j], grid[first], grid[last]);
    if (error > most) [worst, most] = [j, error];
  }
  return worst ? [...neededRows(grid, tolerance, first, worst), ...neededRows(grid, tolerance, worst, last)] : [first];
}

/** A ring of few sides lies inside its curve, and what it covers would show through. This gives it back its girth. */
export function swell(ring: Stitch[]): void {
  const by = 2 / (1 + Math.cos(TURN / 2 / ring.length));
  for (let axis = 0; axis < 3; axis++) {
    const centre = ring.reduce((sum, point) => sum + (point[axis] as number), 0) / ring.length;
    for (const point of ring) point[axis] = lerp(centre, point[axis] as number, by);
  }
}

const [across, down] = [new Vector3(), new Vector3()];
const toward = (out: Vector3, from: Stitch, to: Stitch): Vector3 =>
  out.set(to[0] - from[0], to[1] - from[1], to[2] - from[2]);

export function normalAt(grid: Grid, i: number, j: number, closed: boolean): Vector3 {
  const { length } = grid[j];
  const column = (k: number): number => (closed ? (k + length) % length : clamp(k, 0, length - 1));
  const [above, below] = [grid[Math.max(j - 1, 0)], grid[Math.min(j + 1, grid.length - 1)]];
  // A row that has shrunk to a point has no direction of its own.
  for (const row of [grid[j], below, above])
    if (toward(across, row[column(i - 1)], row[column(i + 1)]).lengthSq() > 1e-12) break;
  toward(down, above[i], below[i]).cross(across);
  return down.lengthSq() > 0 ? down.normalize() : down.set(0, 1, 0);
}

/** How far along a line each of its points is, in metres. */
export function distances(line: readonly Stitch[]): number[] {
  let travelled = 0;
  return line.map((point, i) => (travelled += gap(point, line[i - 1] ?? point)));
}
