import type { TypedArray } from 'three';
import { type Shape, WHOLE } from '../../geometry/shape.ts';
import { KitGeometry } from '../../geometry/vertex-batch.ts';
import type { Piece } from '../../merge/concatenate.ts';
import { areaOf } from './triangles.ts';

/** A shape in a merged geometry, and where it is. */
export interface Part extends Shape {
  centre: [number, number, number];
  area: number;
}

/**
 * Parts are halved until they have few triangles, or lie close together, in metres. Broad ones are halved further,
 * since a wall that a house hides would cost its pixels.
 */
const CELL = { triangles: 320, narrowest: 2.5, widest: 14, fewest: 48, area: 400 };

/** Where a run of triangles that share their vertices ends. */
function endOfPatch(index: TypedArray, start: number, limit: number): number {
  let newest = Math.max(index[start], index[start + 1], index[start + 2]);
  let end = start + 3;
  for (; end < limit && Math.min(index[end], index[end + 1], index[end + 2]) <= newest; end += 3)
    newest = Math.max(newest, index[end], index[end + 1], index[end + 2]);
  return end;
}

function centreOf(points: TypedArray, index: TypedArray, start: number, end: number): Part['centre'] {
  let [x, y, z] = [0, 0, 0];
  for (let i = start; i < end; i++) {
    x += points[index[i] * 3];
    y += points[index[i] * 3 + 1];
    z += points[index[i] * 3 + 2];
  }
  return [x / (end - start), y / (end - start), z / (end - start)];
}

/**
 * Finds the shapes of one mesh, which was merged from the vertex `base` and from `offset` in the index. What its
 * builder did not describe is split into its separate patches.
 */
export function partsOf(source: Piece, points: TypedArray, index: TypedArray, base: number, offset: number): Part[] {
  const parts: Part[] = [];
  const flipped = source.matrix.determinantAffine() < 0;
  let at = offset;
  const add = (form: Shape['form'], first: number, end: number, mirrored: boolean): void => {
    const tied = 'tied' in form && form.tied ? parts.at(-1) : undefined;
    const area = areaOf(points, index, at, end);
    parts.push({
      form,
      first,
      start: at,
      end,
      mirrored,
      area,
      centre: tied?.centre ?? centreOf(points, index, at, end),
    });
    at = end;
  };
  const addPatches = (limit: number): void => {
    while (at < limit) add(WHOLE, index[at], endOfPatch(index, at, Math.min(limit, at + 3 * CELL.triangles)), flipped);
  };
  for (const { form, first, start, end, mirrored } of source.geometry instanceof KitGeometry
    ? source.geometry.shapes
    : []) {
    addPatches(offset + start);
    add(form, base + first, offset + end, mirrored !== flipped);
  }
  addPatches(offset + source.count);
  return parts;
}

/** Sorts parts into groups that are small enough to be culled, and to take a level, as one. */
export function clusterParts(parts: Part[]): Part[][] {
  const [least, most] = [
    [Infinity, Infinity, Infinity],
    [-Infinity, -Infinity, -Infinity],
  ];
  let [triangles, surface] = [0, 0];
  for (const { centre, start, end, area } of parts) {
    surface += area;
    triangles += (end - start) / 3;
    for (let axis = 0; axis < 3; axis++) {
      least[axis] = Math.min(least[axis], centre[axis]);
      most[axis] = Math.max(most[axis], centre[axis]);
    }
  }
  const sizes = most.map((value, axis) => value - least[axis]);
  const size = Math.max(...sizes);
  const isLight = triangles <= (size > CELL.widest ? CELL.fewest : CELL.triangles) && surface <= CELL.area;
  if (isLight || !(size > CELL.narrowest)) return [parts];
  const axis = sizes.indexOf(size);
  const isLow = ({ centre }: Part): boolean => centre[axis] < least[axis] + size / 2;
  return [...clusterParts(parts.filter(isLow)), ...clusterParts(parts.filter((part) => !isLow(part)))];
}
