import type { Bounds } from '../../core/colliders.ts';
import { clamp, lerp } from '../../core/math.ts';

const SPACING = 4;
/** The land runs on so far round a town, and comes down there to the level of the plain. */
const OUTSKIRTS = 48;
const SMOOTHINGS = 12;

/** The lie of the land, as a smooth surface through the levels of the open ground. It has no kerb and no step. */
export class Terrain {
  readonly spacing = SPACING;
  /** Its first sample lies on the least corner. */
  readonly bounds: Bounds;
  readonly columns: number;
  readonly rows: number;
  /** Row by row along z. */
  readonly levels: Float32Array;
  /** The level of the plain round it. */
  readonly lowest: number;

  /** `known` is the level of the open ground at or near a point. */
  constructor(town: Bounds, known: (x: number, z: number, within: number) => number | undefined) {
    const [minX, minZ] = [town.minX, town.minZ].map((least) => Math.floor((least - OUTSKIRTS) / SPACING) * SPACING);
    this.columns = Math.ceil((town.maxX + OUTSKIRTS - minX) / SPACING) + 1;
    this.rows = Math.ceil((town.maxZ + OUTSKIRTS - minZ) / SPACING) + 1;
    const { columns, rows } = this;
    this.bounds = { minX, minZ, maxX: minX + (columns - 1) * SPACING, maxZ: minZ + (rows - 1) * SPACING };
    this.levels = new Float32Array(columns * rows).map(
      (_, cell) =>
        known(minX + (cell % columns) * SPACING, minZ + Math.floor(cell / columns) * SPACING, SPACING) ?? NaN,
    );
    this.lowest = this.levels.filter(Number.isFinite).reduce((least, level) => Math.min(least, level));
    for (let row = 0; row < rows; row++)
      for (let column = 0; column < columns; column += row % (rows - 1) ? columns - 1 : 1)
        this.levels[row * columns + column] = this.lowest;
    this.fill();
  }

  /** Spreads the known levels outward, then evens out the cliffs where they have met. */
  private fill(): void {
    const { levels, columns } = this;
    const steps = [-1, 1, -columns, columns];
    const waiting = [...levels.keys()].filter((cell) => !Number.isNaN(levels[cell]));
    const known = waiting.length;
    for (const cell of waiting)
      for (const step of steps) {
        if (!Number.isNaN(levels[cell + step] ?? 0)) continue;
        levels[cell + step] = levels[cell];
        waiting.push(cell + step);
      }
    for (let round = 0; round < SMOOTHINGS; round++)
      for (let i = known; i < waiting.length; i++) {
        const cell = waiting[i];
        levels[cell] = (levels[cell - 1] + levels[cell + 1] + levels[cell - columns] + levels[cell + columns]) / 4;
      }
  }

  levelAt(x: number, z: number): number {
    const { levels, columns, rows, bounds } = this;
    const across = clamp((x - bounds.minX) / SPACING, 0, columns - 1.001);
    const along = clamp((z - bounds.minZ) / SPACING, 0, rows - 1.001);
    const cell = (along | 0) * columns + (across | 0);
    const near = lerp(levels[cell], levels[cell + 1], across % 1);
    return lerp(near, lerp(levels[cell + columns], levels[cell + columns + 1], across % 1), along % 1);
  }
}
