import { Box3, type TypedArray } from 'three';
import { doubled } from '../../geometry/vertex-batch.ts';
import { GONE } from './scale.ts';

/** The triangles of every level of a cell. Those that last longest come first, so a far cell is read only in part. */
export interface Triangles {
  corners: Uint32Array;
  /** A unit normal and an offset for each. */
  planes: Float32Array;
  /** Each is drawn from one level, and until another. */
  from: Uint8Array;
  until: Uint8Array;
  bounds: Box3;
}

const FIELDS = 5;

const places = new Int32Array(GONE + 2);
const measured = new Float64Array(4);

/** A triangle's unit normal, then its area. Good until the next call. */
export function measureTriangle(points: TypedArray, a: number, b: number, c: number): Float64Array {
  const ux = points[b * 3] - points[a * 3];
  const uy = points[b * 3 + 1] - points[a * 3 + 1];
  const uz = points[b * 3 + 2] - points[a * 3 + 2];
  const vx = points[c * 3] - points[a * 3];
  const vy = points[c * 3 + 1] - points[a * 3 + 1];
  const vz = points[c * 3 + 2] - points[a * 3 + 2];
  const x = uy * vz - uz * vy;
  const y = uz * vx - ux * vz;
  const z = ux * vy - uy * vx;
  const length = Math.sqrt(x * x + y * y + z * z);
  const toUnit = length > 0 ? 1 / length : 0;
  measured[0] = x * toUnit;
  measured[1] = y * toUnit;
  measured[2] = z * toUnit;
  measured[3] = length / 2;
  return measured;
}

/** The area of a run of an index. */
export function areaOf(points: TypedArray, index: TypedArray, start: number, end: number): number {
  let sum = 0;
  for (let i = start; i < end; i += 3) sum += measureTriangle(points, index[i], index[i + 1], index[i + 2])[3];
  return sum;
}

function writePlane(planes: Float32Array, at: number, points: TypedArray, a: number, b: number, c: number): void {
  const { 0: x, 1: y, 2: z } = measureTriangle(points, a, b, c);
  planes[at] = x;
  planes[at + 1] = y;
  planes[at + 2] = z;
  planes[at + 3] = -(x * points[a * 3] + y * points[a * 3 + 1] + z * points[a * 3 + 2]);
}

function boundsOf(corners: Uint32Array, points: TypedArray): Box3 {
  const bounds = new Box3();
  for (let axis = 0; axis < 3; axis++) {
    let least = Infinity;
    let most = -Infinity;
    for (let i = 0; i < corners.length; i++) {
      const value = points[corners[i] * 3 + axis];
      if (value < least) least = value;
      if (value > most) most = value;
    }
    bounds.min.setComponent(axis, least);
    bounds.max.setComponent(axis, most);
  }
  return bounds;
}

/** Collects triangles, each with the levels that draw it. */
export class TriangleList {
  /** Those of the next triangles. */
  from = 0;
  until = GONE;
  private fields = new Uint32Array(FIELDS * 1024);
  private length = 0;

  between(from: number, until: number): this {
    this.from = from;
    this.until = until;
    return this;
  }

  add(a: number, b: number, c: number): void {
    if (this.from >= this.until) return;
    if (this.length === this.fields.length) this.fields = doubled(this.fields);
    const { fields, length } = this;
    fields[length] = a;
    fields[length + 1] = b;
    fields[length + 2] = c;
    fields[length + 3] = this.from;
    fields[length + 4] = this.until;
    this.length += FIELDS;
  }

  addRun(index: TypedArray, start: number, end: number): void {
    for (let i = start; i < end; i += 3) this.add(index[i], index[i + 1], index[i + 2]);
  }

  clear(): void {
    this.length = 0;
  }

  /** Sorts what has been added, and starts again. */
  take(points: TypedArray): Triangles {
    const { fields, length } = this;
    const count = length / FIELDS;
    // One buffer, since each costs more to make than to fill.
    const buffer = new ArrayBuffer(30 * count);
    const corners = new Uint32Array(buffer, 0, 3 * count);
    const planes = new Float32Array(buffer, 12 * count, 4 * count);
    const from = new Uint8Array(buffer, 28 * count, count);
    const until = new Uint8Array(buffer, 29 * count, count);
    places.fill(0);
    for (let at = 0; at < length; at += FIELDS) places[GONE + 1 - fields[at + 4]]++;
    for (let level = 1; level < places.length; level++) places[level] += places[level - 1];
    for (let at = 0; at < length; at += FIELDS) {
      const place = places[GONE - fields[at + 4]]++;
      for (let k = 0; k < 3; k++) corners[3 * place + k] = fields[at + k];
      writePlane(planes, 4 * place, points, fields[at], fields[at + 1], fields[at + 2]);
      from[place] = fields[at + 3];
      until[place] = fields[at + 4];
    }
    this.clear();
    return { corners, planes, from, until, bounds: boundsOf(corners, points) };
  }
}
