import FlatQueue from 'flatqueue';
import { type Bounds, type Collider, groundDistance, spanOf } from '../../core/colliders.ts';
import { clamp, lerp, planar } from '../../core/math.ts';
import type { Position } from '../../core/push-out.ts';
import type { Steps } from '../../core/steps.ts';

const CELL = 0.25;
/** Room is measured up to this. */
const AMPLE = 1;
/** With less room than this, a cell cannot be walked. */
const TIGHT = 0.33;
/** What a metre costs, beside 1 for open paving. */
export const TOLLS = { shunned: 3, forbidden: 40, crowded: 25 };
/** A search that is this greedy is several times quicker, and straightening hides its detours. */
const GREED = 1.6;
const MOST_VISITS = 6000;
const COLLIDERS_A_STEP = 32;

/** The ground as a grid: how much room there is at each place, what it costs to cross, and the way between two. */
export class Floor {
  private readonly bounds: Bounds;
  private readonly columns: number;
  private readonly rows: number;
  private readonly room: Float32Array;
  private readonly tolls: Uint8Array;
  private readonly reached: Uint8Array;
  /** For one search: which search last came to each cell, at what cost and from where; and where people stand. */
  private readonly visits: Int32Array;
  private readonly costs: Float32Array;
  private readonly parents: Int32Array;
  private readonly taken: Int32Array;
  private readonly queue = new FlatQueue<number>();
  private search = 0;

  /** Only what can be reached from `entrance` is open. */
  static *among(colliders: readonly Collider[], bounds: Bounds, entrance: Position): Steps<Floor> {
    const floor = new Floor(bounds);
    for (const [i, collider] of colliders.entries()) {
      floor.about(collider, AMPLE, (cell, distance) => {
        floor.room[cell] = Math.min(floor.room[cell], distance);
      });
      if ((i + 1) % COLLIDERS_A_STEP === 0) yield;
    }
    yield;
    floor.flood(entrance);
    return floor;
  }

  private constructor(bounds: Bounds) {
    this.bounds = bounds;
    this.columns = Math.ceil((bounds.maxX - bounds.minX) / CELL) + 2;
    this.rows = Math.ceil((bounds.maxZ - bounds.minZ) / CELL) + 2;
    const size = this.columns * this.rows;
    this.room = new Float32Array(size);
    [this.tolls, this.reached] = [new Uint8Array(size), new Uint8Array(size)];
    [this.visits, this.parents, this.taken] = [new Int32Array(size), new Int32Array(size), new Int32Array(size)];
    this.costs = new Float32Array(size);
    // The rim has no room, so that a cell's neighbours need no check.
    for (let row = 1; row < this.rows - 1; row++)
      this.room.fill(AMPLE, row * this.columns + 1, (row + 1) * this.columns - 1);
  }

  private flood(entrance: Position): void {
    const waiting = [this.nearest(entrance, (cell) => this.room[cell] >= TIGHT)];
    for (const cell of waiting) {
      if (this.reached[cell] || this.room[cell] < TIGHT) continue;
      this.reached[cell] = 1;
      waiting.push(cell - 1, cell + 1, cell - this.columns, cell + this.columns);
    }
  }

  /** Makes the ground under a shape, and within `margin` of it, dearer to cross. Nobody chooses to stand there. */
  tax(shape: Collider, toll: number, margin = 0): void {
    this.about(shape, margin, (cell) => {
      this.tolls[cell] = Math.max(this.tolls[cell], toll);
    });
  }

  taxWhere(test: (x: number, z: number) => boolean, toll: number): void {
    for (let cell = 0; cell < this.tolls.length; cell++)
      if (this.reached[cell] && test(this.xOf(cell), this.zOf(cell)))
        this.tolls[cell] = Math.max(this.tolls[cell], toll);
  }

  /** Whether someone may choose to stand at a place, with so much room round them. */
  isFree(place: Position, room = TIGHT): boolean {
    const cell = this.cellAt(place.x, place.z);
    return this.reached[cell] === 1 && this.tolls[cell] === 0 && this.room[cell] >= room;
  }

  /** The corners of a way, last first, round those who stand in it if there is room. With none to be found, the goal alone. */
  wayBetween(from: Position, to: Position, standing: readonly Collider[]): Position[] {
    const { columns, room, visits, costs, parents, queue } = this;
    const search = ++this.search;
    for (const disc of standing)
      this.about(disc, TIGHT, (cell) => {
        this.taken[cell] = search;
      });
    const [start, goal] = [from, to].map((place) => this.nearest(place, (cell) => this.reached[cell] === 1));
    const steps = [-1, 1, -columns, columns, -columns - 1, -columns + 1, columns - 1, columns + 1];
    queue.clear();
    queue.push(start, 0);
    [visits[start], costs[start], parents[start]] = [search, 0, start];
    for (let left = MOST_VISITS; queue.length > 0 && visits[goal] !== search && left > 0; left--) {
      const cell = queue.pop() as number;
      for (let i = 0; i < steps.length; i++) {
        const next = cell + steps[i];
        if (!(room[next] >= TIGHT) || visits[next] === search) continue;
        visits[next] = search;
        costs[next] = costs[cell] + (i < 4 ? CELL : CELL * Math.SQRT2) * this.priceOf(next);
        parents[next] = cell;
        queue.push(next, costs[next] + GREED * planar(this.xOf(next) - to.x, this.zOf(next) - to.z));
      }
    }
    const way = [{ x: to.x, z: to.z }];
    if (visits[goal] !== search) return way;
    for (let [corner, cell] = [goal, goal]; cell !== start; cell = parents[cell]) {
      if (this.straightCost(parents[cell], corner) <= costs[corner] - costs[parents[cell]] + CELL) continue;
      corner = cell;
      way.push({ x: this.xOf(cell), z: this.zOf(cell) });
    }
    return way;
  }

  /** People keep off walls, as off what is taxed. */
  private priceOf(cell: number): number {
    if (this.room[cell] < TIGHT) return Infinity;
    return (
      1 +
      this.tolls[cell] +
      Math.max(0.7 - this.room[cell], 0) * 4 +
      (this.taken[cell] === this.search ? TOLLS.crowded : 0)
    );
  }

  private straightCost(from: number, to: number): number {
    const [x, z, endX, endZ] = [this.xOf(from), this.zOf(from), this.xOf(to), this.zOf(to)];
    const length = planar(endX - x, endZ - z);
    const count = Math.ceil((length / CELL) * 1.5);
    let sum = 0;
    for (let i = 1; i <= count; i++)
      sum += this.priceOf(this.cellAt(lerp(x, endX, i / count), lerp(z, endZ, i / count)));
    return (sum * length) / count;
  }

  private nearest({ x, z }: Position, accepts: (cell: number) => boolean): number {
    let [best, least] = [this.cellAt(x, z), Infinity];
    if (accepts(best)) return best;
    this.about({ kind: 'circle', x, z, radius: 0, height: 0 }, AMPLE, (cell, distance) => {
      if (distance < least && accepts(cell)) [best, least] = [cell, distance];
    });
    return best;
  }

  private about(shape: Collider, margin: number, visit: (cell: number, distance: number) => void): void {
    const reach = spanOf(shape) + margin;
    const [first, last] = [
      this.cellAt(shape.x - reach, shape.z - reach),
      this.cellAt(shape.x + reach, shape.z + reach),
    ];
    const width = (last - first) % this.columns;
    for (let start = first; start <= last; start += this.columns) {
      for (let cell = start; cell <= start + width; cell++) {
        const distance = groundDistance(shape, this.xOf(cell), this.zOf(cell));
        if (distance < margin) visit(cell, distance);
      }
    }
  }

  private cellAt(x: number, z: number): number {
    const { bounds, columns, rows } = this;
    const row = clamp(Math.floor((z - bounds.minZ) / CELL) + 1, 0, rows - 1);
    return row * columns + clamp(Math.floor((x - bounds.minX) / CELL) + 1, 0, columns - 1);
  }

  private xOf(cell: number): number {
    return this.bounds.minX + ((cell % this.columns) - 0.5) * CELL;
  }

  private zOf(cell: number): number {
    return this.bounds.minZ + (Math.floor(cell / this.columns) - 0.5) * CELL;
  }
}
