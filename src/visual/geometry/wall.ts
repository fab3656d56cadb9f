import type { Vec3 } from '../../core/math.ts';
import { face, putFlat } from './faces.ts';
import type { MeshBuilder } from './mesh-builder.ts';
import { archOutline } from './outlines.ts';
import { type Grid, WHOLE } from './shape.ts';

/** A hole in a wall. `x` is its middle, `y` its sill, and `rise` the part of its height that is arch. */
export interface Opening {
  x: number;
  y: number;
  width: number;
  height: number;
  rise: number;
  /** How deep its sides go into the wall. */
  reveal: number;
  /** It has no sill: an arch of an arcade. */
  open?: boolean;
}

export interface Wall {
  width: number;
  bottom?: number;
  top: number;
  openings?: readonly Opening[];
}

/** The back of a reveal is darker than its mouth. */
const [MOUTH, BACK] = [1, 0.5];

/** Adds a value to a rising list, unless it is all but there already. */
function insert(values: number[], value: number): void {
  let at = 0;
  while (at < values.length && values[at] < value - 1e-6) at++;
  if (at === values.length || values[at] > value + 1e-6) values.splice(at, 0, value);
  else values[at] = Math.min(values[at], value);
}

/** A wall in the plane z = 0, centred on x = 0: what its openings leave, and their reveals. */
export function wall(b: MeshBuilder, { width, bottom = 0, top, openings = [] }: Wall): void {
  // One grid for the whole wall, so that no vertex lies on another face's edge and opens a crack.
  const columns = [-width / 2];
  const rows = [bottom];
  insert(columns, width / 2);
  insert(rows, top);
  for (const hole of openings) {
    insert(columns, hole.x - hole.width / 2);
    insert(columns, hole.x + hole.width / 2);
    insert(rows, hole.y);
    insert(rows, hole.y + hole.height);
  }
  const { vertexCount, indexCount } = b;
  for (let i = 1; i < columns.length; i++) {
    const left = columns[i - 1];
    const right = columns[i];
    const above = openings.filter((hole) => Math.abs((left + right) / 2 - hole.x) < hole.width / 2);
    for (let j = 1; j < rows.length; j++) {
      const low = rows[j - 1];
      const high = rows[j];
      const middle = (low + high) / 2;
      if (above.some((hole) => middle > hole.y && middle < hole.y + hole.height)) continue;
      const first = b.vertexCount;
      b.grime = low === top ? 0.55 : 0;
      b.put(left, low, 0, 0, 0, 1, left, low);
      b.put(right, low, 0, 0, 0, 1, right, low);
      b.grime = above.some((hole) => Math.abs(hole.y - high) < 1e-4) ? 1 : high === top ? 0.55 : 0;
      b.put(right, high, 0, 0, 0, 1, right, high);
      b.put(left, high, 0, 0, 0, 1, left, high);
      b.quad(first, first + 1, first + 2, first + 3);
    }
  }
  b.grime = 0;
  b.describe(WHOLE, vertexCount, indexCount);
  for (const hole of openings) lineOpening(b, hole);
}

const behind = ([x, y]: Vec3, depth: number): Vec3 => [x, y, -depth];

function lineOpening(b: MeshBuilder, opening: Opening): void {
  const { x, y, width, height, rise, reveal, open } = opening;
  const mouth = archOutline(width, height, rise).map((point): Vec3 => [x + point[0], y + point[1], 0]);
  const last = mouth.length - 1;
  for (let i = open ? 1 : 0; i <= last; i++) {
    if (rise > 0 && i >= 2 && i < last) continue;
    const [from, to] = [mouth[i], mouth[(i + 1) % mouth.length]];
    face(b, [from, to, behind(to, reveal), behind(from, reveal)], [MOUTH, MOUTH, BACK, BACK]);
  }
  if (rise > 0) lineArch(b, mouth.slice(2), opening);
}

/** The underside of an arch, then the wall between it and the corners above. Both are grids along its curve. */
function lineArch(b: MeshBuilder, curve: readonly Vec3[], { x, y, width, height, reveal }: Opening): void {
  const grid: Grid = { kind: 'grid', columns: 1, rows: curve.length - 1, split: true, outline: true };
  const follow = (form: Grid, draw: (from: Vec3, to: Vec3) => void): void => {
    const { vertexCount, indexCount } = b;
    for (let i = 1; i < curve.length; i++) draw(curve[i - 1], curve[i]);
    b.describe(form, vertexCount, indexCount);
  };
  follow(grid, (from, to) => {
    const [deepFrom, deepTo] = [behind(from, reveal), behind(to, reveal)];
    const at = putFlat(b, [from, to, deepTo], [deepFrom, from, deepTo, to], [BACK, MOUTH, BACK, MOUTH]);
    b.quad(at + 1, at + 3, at + 2, at);
  });
  follow({ ...grid, tied: true }, (from, to) => {
    const corner: Vec3 = [x + (Math.sign(from[0] + to[0] - 2 * x) * width) / 2, y + height, 0];
    const at = putFlat(b, [to, from, corner], [from, corner, to, corner]);
    b.triangle(at + 2, at, at + 1);
  });
}
