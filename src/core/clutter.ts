import type { Point } from './math.ts';

/** What a cell holds. A wire or a twig hides nobody, but still spoils a picture from close by. */
export const FILLING = { none: 0, thin: 1, broad: 2 };

/** Whatever is drawn where the camera may go. Most of it has no collider. */
export interface Clutter {
  at(point: Point): number;
}

export const CLUTTER_CELL = 1 / 6;
/** Cells are kept in bricks, 2 to this power each way, and only where there is something. */
const BRICK = 3;
const IN_BRICK = 2 ** BRICK - 1;

/** The clutter of a box, as a grid of small cells. Pure. */
export class ClutterGrid implements Clutter {
  readonly min: Point;
  readonly max: Point;
  private readonly counts: Point;
  private readonly bricks: (Uint8Array | undefined)[];
  /** Where `locate` last found a point. */
  private brick = 0;
  private cell = 0;

  constructor(min: Point, max: Point) {
    const across = (span: number): number => Math.floor(span / CLUTTER_CELL);
    this.min = min;
    this.max = max;
    this.counts = { x: across(max.x - min.x), y: across(max.y - min.y), z: across(max.z - min.z) };
    this.bricks = new Array(Object.values(this.counts).reduce((all, count) => all * ((count >> BRICK) + 1), 1)).fill(
      undefined,
    );
  }

  /** False outside the box. */
  private locate(point: Point): boolean {
    const { min, counts } = this;
    const i = Math.floor((point.x - min.x) / CLUTTER_CELL);
    const j = Math.floor((point.y - min.y) / CLUTTER_CELL);
    const k = Math.floor((point.z - min.z) / CLUTTER_CELL);
    this.brick = (i >> BRICK) + ((counts.x >> BRICK) + 1) * ((j >> BRICK) + ((counts.y >> BRICK) + 1) * (k >> BRICK));
    this.cell = (i & IN_BRICK) | ((j & IN_BRICK) << BRICK) | ((k & IN_BRICK) << (2 * BRICK));
    return i >= 0 && j >= 0 && k >= 0 && i < counts.x && j < counts.y && k < counts.z;
  }

  fill(point: Point, filling: number): void {
    if (!this.locate(point)) return;
    const cells = this.bricks[this.brick] ?? new Uint8Array(2 ** (3 * BRICK));
    this.bricks[this.brick] = cells;
    cells[this.cell] = Math.max(cells[this.cell], filling);
  }

  at(point: Point): number {
    return (this.locate(point) && this.bricks[this.brick]?.[this.cell]) || FILLING.none;
  }
}
