import { CatmullRomCurve3, Vector3 } from 'three';
import { magnitude, planar, subtract, type Vec2, type Vec3 } from '../../core/math.ts';
import type { MeshBuilder } from './mesh-builder.ts';
import { endNormal } from './profile.ts';
import { type Grid, WHOLE } from './shape.ts';
import { edgeSpokes, latitudes, spokes } from './spokes.ts';
import { between, toUnit } from './vectors.ts';

/** A surface as long as a street is described in lengths of so many rows, which take their levels apart. */
const LONGEST_GRID = 24;

function joinCells(b: MeshBuilder, first: number, columns: number, rows: number): void {
  const above = columns + 1;
  for (let row = 0; row < rows; row++) {
    for (let at = first + row * above, end = at + columns; at < end; at++)
      b.quad(at, at + 1, at + above + 1, at + above);
  }
}

/**
 * Joins a grid of cells whose vertices were written row by row, from `first`. Seen from outside, a row runs to the
 * right and the next lies above it.
 */
export function stitch(b: MeshBuilder, first: number, columns: number, rows: number, round?: Grid['round']): void {
  const step = round ? rows : LONGEST_GRID;
  for (let row = 0; row < rows; row += step) {
    const grid: Grid = { kind: 'grid', columns, rows: Math.min(step, rows - row), round };
    const from = first + row * (columns + 1);
    const start = b.indexCount;
    joinCells(b, from, columns, grid.rows);
    b.describe(grid, from, start);
  }
}

/** With fewer sides, a lathe is meant to be square. */
const FEWEST_ROUND = 5;

interface LatheOptions {
  /** Keeps each side flat: an octagonal basin, a square spire. */
  faceted?: boolean;
  /** Varies the radius by angle and height: folds, lobes, lumps. */
  swell?(angle: number, y: number): number;
}

/** Turns a profile of [radius, height] about y. The profile climbs the outside, and may go on down the inside. */
export function lathe(
  b: MeshBuilder,
  profile: readonly Vec2[],
  sides: number,
  { faceted, swell }: LatheOptions = {},
): void {
  let girth = 0;
  for (const point of profile) girth = Math.max(girth, point[0]);
  const shift = b.random.range(0, 9);
  const edges = edgeSpokes(sides);
  const middles = spokes(sides);
  // A smooth side shares its corners with the next; a facet has two columns of its own.
  const columnsEach = faceted ? 2 : 1;
  const columns = faceted ? 2 * sides : sides + 1;

  const { vertexCount, indexCount } = b;
  let climbed = profile[0][1];
  for (let j = 0; j < profile.length - 1; j++) {
    const low = profile[j];
    const high = profile[j + 1];
    const lowNormal = endNormal(profile, j, j - 1);
    const highNormal = endNormal(profile, j, j + 1);
    const length = planar(high[0] - low[0], high[1] - low[1]);
    const level = Math.abs(high[1] - low[1]) < length * 0.3;
    const first = b.vertexCount;
    for (let end = 0; end < 2; end++) {
      const { 0: radius, 1: y } = end ? high : low;
      const { 0: out, 1: up } = end ? highNormal : lowNormal;
      for (let column = 0; column < columns; column++) {
        const edge = edges[faceted ? (column + 1) >> 1 : column];
        const heading = faceted ? middles[column >> 1] : edge;
        const reach = swell ? radius * swell(edge.angle, y) : radius;
        const x = edge.sin * reach;
        const z = edge.cos * reach;
        const around = heading.angle * girth + (edge.sin * heading.cos - edge.cos * heading.sin) * radius;
        const u = shift + (level ? x : around);
        b.put(x, y, z, heading.sin * out, up, heading.cos * out, u, level ? z : climbed + end * length);
      }
    }
    for (let side = 0, at = first; side < sides; side++, at += columnsEach) {
      if (low[0] > 0) b.triangle(at, at + 1, at + columns + 1);
      if (high[0] > 0) b.triangle(at, at + columns + 1, at + columns);
    }
    climbed += length;
  }
  const round = sides < FEWEST_ROUND ? undefined : 'around';
  const form = faceted
    ? WHOLE
    : ({ kind: 'grid', columns: sides, rows: profile.length - 1, split: true, round } as const);
  b.describe(form, vertexCount, indexCount);
}

function unitSphere(b: MeshBuilder, sides: number, rings: number, radii: Vec3): void {
  const longitudes = spokes(sides);
  for (const latitude of latitudes(rings)) {
    for (const longitude of longitudes) {
      const x = longitude.sin * latitude.cos;
      const z = longitude.cos * latitude.cos;
      b.put(x, latitude.sin, z, x, latitude.sin, z, longitude.angle * radii[0], latitude.angle * radii[1]);
    }
  }
}

/** A rounded lump with three radii: a loaf, a fruit, a head. */
export function lump(b: MeshBuilder, radii: Vec3, centre: Vec3 = [0, 0, 0], sides = 6): void {
  const rings = Math.ceil(sides / 2);
  const { vertexCount: first, indexCount: start } = b;
  b.at({ x: centre[0], y: centre[1], z: centre[2], scale: radii }, () => unitSphere(b, sides, rings, radii));
  const row = sides + 1;
  joinCells(b, first + row, sides, rings - 2);
  for (let i = 0; i < sides; i++) {
    const bottom = first + i;
    const top = bottom + rings * row;
    b.triangle(bottom, bottom + row + 1, bottom + row);
    b.triangle(top - row, top - row + 1, top);
  }
  b.describe({ kind: 'grid', columns: sides, rows: rings, round: 'all over' }, first, start);
}

const [ahead, side, other, across, upward] = [0, 1, 2, 3, 4].map(() => new Vector3());

/** An open tube along a path: a rope, a scroll of iron, a limb. It takes one radius, or one for each point. */
export function tube(b: MeshBuilder, path: readonly Vec3[], radius: number | readonly number[], sides = 4): void {
  const first = b.vertexCount;
  const wheel = spokes(sides);
  let travelled = b.random.range(0, 9);
  side.set(0.31, 0.13, 0.94);
  for (let i = 0; i < path.length; i++) {
    const point = path[i];
    const before = path[Math.max(i - 1, 0)];
    travelled += between(ahead, before, point).length();
    toUnit(between(ahead, before, path[Math.min(i + 1, path.length - 1)]));
    // Carrying the last ring's frame along keeps the tube from twisting.
    toUnit(other.crossVectors(ahead, side));
    side.crossVectors(other, ahead);
    const reach = typeof radius === 'number' ? radius : radius[i];
    for (const { angle, sin, cos } of wheel) {
      const x = side.x * cos + other.x * sin;
      const y = side.y * cos + other.y * sin;
      const z = side.z * cos + other.z * sin;
      b.put(point[0] + x * reach, point[1] + y * reach, point[2] + z * reach, x, y, z, angle * reach, travelled);
    }
  }
  stitch(b, first, sides, path.length - 1, 'around');
}

/** A straight tube. With two radii, it tapers. */
export const rod = (b: MeshBuilder, from: Vec3, to: Vec3, radius: number | Vec2, sides = 4): void =>
  tube(b, [from, to], radius, sides);

/** A closed cylinder along y, between two heights. */
export const drum = (b: MeshBuilder, radius: number, from: number, to: number, sides = 8): void =>
  lathe(
    b,
    [
      [0, from],
      [radius, from],
      [radius, to],
      [0, to],
    ],
    sides,
  );

/** One open band of a lathe, between two points of [radius, height]: a hoop, a funnel or a cone. */
export const sleeve = (b: MeshBuilder, from: Vec2, to: Vec2, sides: number): void => lathe(b, [from, to], sides);

/** A smooth path through some points, in `steps` steps. */
export const spline = (points: readonly Vec3[], steps: number): Vec3[] =>
  new CatmullRomCurve3(points.map((point) => new Vector3(...point))).getPoints(steps).map((point) => point.toArray());

export interface SheetOptions {
  /** Overrides the UVs, which are otherwise in metres. */
  uv?(u: number, v: number): Vec2;
  /** Called before each vertex, to set the builder's shade or sway. */
  dress?(u: number, v: number): void;
  /** A cell is left out if this holds at its four corners. */
  omit?(u: number, v: number): boolean;
}

/** As `stitch`, without some cells. The rows that lose none are still grids. */
function stitchExcept(
  b: MeshBuilder,
  first: number,
  columns: number,
  rows: number,
  omit: (u: number, v: number) => boolean,
): void {
  const isKept = (i: number, j: number): boolean =>
    [0, 1, 2, 3].some((corner) => !omit((i + (corner & 1)) / columns, (j + (corner >> 1)) / rows));
  let wholeFrom = 0;
  for (let j = 0; j < rows; j++) {
    const kept = Array.from({ length: columns }, (_, i) => i).filter((i) => isKept(i, j));
    if (kept.length === columns) continue;
    stitch(b, first + wholeFrom * (columns + 1), columns, j - wholeFrom);
    for (const at of kept.map((i) => first + j * (columns + 1) + i))
      b.quad(at, at + 1, at + columns + 2, at + columns + 1);
    wholeFrom = j + 1;
  }
  stitch(b, first + wholeFrom * (columns + 1), columns, rows - wholeFrom);
}

/** A smooth surface over the unit square; u runs to the right and v up, seen from outside. */
export function sheet(
  b: MeshBuilder,
  columns: number,
  rows: number,
  pointAt: (u: number, v: number) => Vec3,
  { uv, dress, omit }: SheetOptions = {},
): void {
  // In two halves, since a closed surface ends where it starts.
  const middle = pointAt(0.5, 0.5);
  const width = magnitude(subtract(pointAt(1, 0.5), middle)) + magnitude(subtract(middle, pointAt(0, 0.5)));
  const height = magnitude(subtract(pointAt(0.5, 1), pointAt(0.5, 0)));
  // Just over half a cell, so that a surface read from a table of points has a slope at its last row too.
  const du = 0.501 / columns;
  const dv = 0.501 / rows;
  const first = b.vertexCount;
  for (let j = 0; j <= rows; j++) {
    for (let i = 0; i <= columns; i++) {
      const u = i / columns;
      const v = j / rows;
      dress?.(u, v);
      between(across, pointAt(Math.max(u - du, 0), v), pointAt(Math.min(u + du, 1), v));
      between(upward, pointAt(u, Math.max(v - dv, 0)), pointAt(u, Math.min(v + dv, 1)));
      const { x, y, z } = toUnit(across.cross(upward));
      const point = pointAt(u, v);
      const mapped = uv?.(u, v);
      b.put(point[0], point[1], point[2], x, y, z, mapped ? mapped[0] : u * width, mapped ? mapped[1] : v * height);
    }
  }
  if (omit) stitchExcept(b, first, columns, rows, omit);
  else stitch(b, first, columns, rows);
}
