import { type Bounds, blocksWalker, type Collider, groundDistance } from '../../core/colliders.ts';
import { planar, type Vec2 } from '../../core/math.ts';
import type { Position } from '../../core/push-out.ts';

const CELL = 0.1;
/** The width of a way through: the traveler's own, and enough more that he need not aim. */
export const COMFORTABLE = 0.8;
/** How near he must come to where he would stand. */
export const NEAR_ENOUGH = { door: 0.4, gate: 0.85 };
const [FREE, BLOCKED, REACHED] = [0, 1, 2];

/** The ground that the traveler can walk to from a point, by ways of a given width, on a lattice of 10 cm. */
export class Reach {
  private readonly bounds: Bounds;
  private readonly columns: number;
  private readonly rows: number;
  private readonly cells: Uint8Array;

  /** A start within a metre of free ground counts, since the traveler is pushed out to there. */
  constructor(bounds: Bounds, colliders: readonly Collider[], start: Position, width: number) {
    const radius = width / 2;
    this.bounds = bounds;
    this.columns = Math.floor((bounds.maxX - bounds.minX) / CELL) + 1;
    this.rows = Math.floor((bounds.maxZ - bounds.minZ) / CELL) + 1;
    this.cells = new Uint8Array(this.columns * this.rows);
    for (const collider of colliders.filter(blocksWalker)) {
      const size = collider.kind === 'circle' ? collider.radius : planar(collider.halfX, collider.halfZ);
      this.around(collider, size + radius, (cell, x, z) => {
        if (groundDistance(collider, x, z) < radius) this.cells[cell] = BLOCKED;
      });
    }
    const first = this.nearest(start, 1, FREE);
    if (first !== undefined) this.flood(first);
  }

  /** Whether he can come this near to a point. */
  reaches(point: Position, within: number): boolean {
    return this.nearest(point, within, REACHED) !== undefined;
  }

  /** Where he comes nearest to a point, if he comes this near. */
  approach(point: Position, within: number): Vec2 | undefined {
    const cell = this.nearest(point, within, REACHED);
    if (cell === undefined) return undefined;
    return [this.bounds.minX + (cell % this.columns) * CELL, this.bounds.minZ + Math.floor(cell / this.columns) * CELL];
  }

  private around({ x, z }: Position, reach: number, visit: (cell: number, x: number, z: number) => void): void {
    const { minX, minZ } = this.bounds;
    const span = (from: number, count: number): number[] => [
      Math.max(0, Math.ceil((from - reach) / CELL)),
      Math.min(count - 1, Math.floor((from + reach) / CELL)),
    ];
    const [[left, right], [near, far]] = [span(x - minX, this.columns), span(z - minZ, this.rows)];
    for (let row = near; row <= far; row++)
      for (let column = left; column <= right; column++)
        visit(row * this.columns + column, minX + column * CELL, minZ + row * CELL);
  }

  private nearest(point: Position, within: number, state: number): number | undefined {
    let [found, least] = [undefined as number | undefined, within];
    this.around(point, within, (cell, x, z) => {
      const distance = planar(x - point.x, z - point.z);
      if (this.cells[cell] === state && distance <= least) [found, least] = [cell, distance];
    });
    return found;
  }

  private flood(first: number): void {
    const { cells, columns } = this;
    const edge: number[] = [];
    const enter = (cell: number): void => {
      if (cells[cell] !== FREE) return;
      cells[cell] = REACHED;
      edge.push(cell);
    };
    enter(first);
    for (let cell = edge.pop(); cell !== undefined; cell = edge.pop()) {
      if (cell % columns > 0) enter(cell - 1);
      if (cell % columns < columns - 1) enter(cell + 1);
      if (cell >= columns) enter(cell - columns);
      if (cell + columns < cells.length) enter(cell + columns);
    }
  }
}
