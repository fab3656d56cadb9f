import type { Vec3 } from '../../core/math.ts';
import { face } from './faces.ts';
import type { MeshBuilder } from './mesh-builder.ts';
import { archOutline } from './outlines.ts';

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
const REVEAL_SHADES = [1, 1, 0.5, 0.5];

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
  for (const hole of openings) lineOpening(b, hole);
}

function lineOpening(b: MeshBuilder, { x, y, width, height, rise, reveal, open }: Opening): void {
  const outline = archOutline(width, height, rise);
  const corner = (i: number, z: number): Vec3 => {
    const point = outline[i % outline.length];
    return [x + point[0], y + point[1], z];
  };
  for (let i = open ? 1 : 0; i < outline.length; i++) {
    const from = corner(i, 0);
    const to = corner(i + 1, 0);
    face(b, [from, to, corner(i + 1, -reveal), corner(i, -reveal)], REVEAL_SHADES);
    const onArch = rise > 0 && i >= 2 && i < outline.length - 1;
    if (onArch) face(b, [to, from, [x + (Math.sign(from[0] + to[0] - 2 * x) * width) / 2, y + height, 0]]);
  }
}
