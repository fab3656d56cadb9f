import type { TypedArray } from 'three';
import { clamp } from '../../../core/math.ts';
import type { Grid, Shape } from '../../geometry/shape.ts';
import { distanceBetween, Lattice, TOUCHING } from './lattice.ts';
import { levelFor } from './scale.ts';
import type { TriangleList } from './triangles.ts';

/** A cell spans at most this many allowed errors, since its corners carry tints, wind and light too. */
const LONGEST_CELL = { round: 40, flat: 14 };
/** A level is worth its memory if it keeps no more than this share of the one before. */
const WORTHWHILE = 0.7;
const FEWEST_TRIANGLES = 12;

/** How far a point lies from the segment between two others. */
function distanceFromChord(points: TypedArray, from: number, point: number, to: number): number {
  const chord = distanceBetween(points, from, to);
  const near = distanceBetween(points, from, point);
  const far = distanceBetween(points, point, to);
  const along = chord > 0 ? clamp((near * near - far * far + chord * chord) / (2 * chord), 0, chord) : 0;
  return along === chord ? far : Math.sqrt(Math.max(near * near - along * along, 0));
}

/**
 * For each line, the level from which it can be left out. Lines go one at a time, the least missed first, as measured
 * along a few of those that cross them.
 */
function levelsOfLines(
  points: TypedArray,
  lines: number[],
  probes: number[],
  fewest: number,
  longest: number,
): number[] {
  const levels = lines.map(() => Infinity);
  const left = lines.map((_, i) => i);
  const lossAt = (place: number): number => {
    if (place === 0 || place === left.length - 1) return Infinity;
    let loss = 0;
    for (const probe of probes) {
      const from = lines[left[place - 1]] + probe;
      const to = lines[left[place + 1]] + probe;
      const stray = distanceFromChord(points, from, lines[left[place]] + probe, to);
      loss = Math.max(loss, stray, distanceBetween(points, from, to) / longest);
    }
    return loss;
  };
  const losses = left.map(lossAt);
  for (let level = 0; left.length > fewest + 1; ) {
    const place = losses.indexOf(Math.min(...losses));
    level = Math.max(level, levelFor(losses[place]));
    levels[left[place]] = level;
    left.splice(place, 1);
    losses.splice(place, 1);
    losses[place - 1] = lossAt(place - 1);
    losses[place] = lossAt(place);
  }
  return levels;
}

const keptAt = (levels: readonly number[], level: number): number[] =>
  levels.map((_, line) => line).filter((line) => levels[line] > level);

function cellsAt(levels: readonly number[], level: number): number {
  let lines = 0;
  for (const leaves of levels) if (leaves > level) lines++;
  return lines - 1;
}

/**
 * Adds a grid with fewer and fewer of its own rows and columns, for the levels from `least` until `until`. It needs no
 * new vertex. Returns the level at which the first of them takes over.
 */
export function addCoarser(list: TriangleList, points: TypedArray, shape: Shape, least: number, until: number): number {
  const grid = shape.form as Grid;
  if (grid.outline || shape.end - shape.start < 3 * FEWEST_TRIANGLES) return until;
  const lattice = new Lattice(points, shape, grid);
  const { rows, columns } = lattice;
  const widest = lattice.longest(rows, columns);
  const closed = distanceBetween(points, widest, widest + grid.columns) < TOUCHING;
  const longest = grid.round ? LONGEST_CELL.round : LONGEST_CELL.flat;
  const [rowProbes, columnProbes] = grid.round
    ? [[widest], [0, grid.columns >> 1]]
    : [
        [rows[0], widest, rows[grid.rows]],
        [0, grid.columns >> 1, grid.columns],
      ];
  // What is closed keeps a volume.
  const columnLevels = levelsOfLines(points, columns, rowProbes, closed ? 3 : 1, longest);
  const rowLevels = levelsOfLines(points, rows, columnProbes, closed ? 2 : 1, longest);

  const starts: number[] = [];
  for (let level = least, cells = grid.columns * grid.rows; level < until; level++) {
    const fewer = cellsAt(columnLevels, level) * cellsAt(rowLevels, level);
    if (fewer > cells * WORTHWHILE) continue;
    starts.push(level);
    cells = fewer;
  }
  for (const [i, level] of starts.entries()) {
    list.between(level, starts[i + 1] ?? until);
    const [across, up] = [keptAt(columnLevels, level), keptAt(rowLevels, level)];
    for (let row = 1; row < up.length; row++) {
      const [low, high] = [rows[up[row - 1]], lattice.topOf(up[row] - 1)];
      for (let column = 1; column < across.length; column++)
        lattice.join(
          list,
          low + across[column - 1],
          low + across[column],
          high + across[column],
          high + across[column - 1],
        );
    }
  }
  return starts[0] ?? until;
}
