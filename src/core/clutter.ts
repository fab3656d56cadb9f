import type { Bounds } from './colliders.ts';
import type { Point } from './math.ts';

/** What a cell holds. A wire or a twig hides nobody, but still spoils a picture from close by. */
export const FILLING = { none: 0, thin: 1, broad: 2 };

/** Whatever is drawn where the camera may go, as a grid of small cells. Most of it has no collider. Pure. */
export class Clutter {
  static readonly CELL = 1 / 6;
  /** The lens never goes lower, nor higher. */
  static readonly HEIGHTS = { min: 0.7, max: 10 };
  readonly min: Point;
  readonly max: Point;
  private readonly counts: Point;
  private readonly cells: Uint8Array;

  constructor({ minX, maxX, minZ, maxZ }: Bounds) {
    const { CELL, HEIGHTS } = Clutter;
    const across = (span: number): number => Math.floor(span / CELL);
    this.min = { x: minX, y: HEIGHTS.min, z: minZ };
    this.max = { x: maxX, y: HEIGHTS.max, z: maxZ };
    this.counts = { x: across(maxX - minX), y: across(HEIGHTS.max - HEIGHTS.min), z: across(maxZ - minZ) };
    this.cells = new Uint8Array(this.counts.x * this.counts.y * this.counts.z);
  }

  private indexOf(point: Point): number {
    const { min, counts } = this;
    const i = Math.floor((point.x - min.x) / Clutter.CELL);
    const j = Math.floor((point.y - min.y) / Clutter.CELL);
    const k = Math.floor((point.z - min.z) / Clutter.CELL);
    const inside = i >= 0 && j >= 0 && k >= 0 && i < counts.x && j < counts.y && k < counts.z;
    return inside ? i + counts.x * (j + counts.y * k) : -1;
  }

  fill(point: Point, filling: number): void {
    const index = this.indexOf(point);
    if (index >= 0 && this.cells[index] < filling) this.cells[index] = filling;
  }

  at(point: Point): number {
    const index = this.indexOf(point);
    return index < 0 ? FILLING.none : this.cells[index];
  }
}
