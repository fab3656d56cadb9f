import { DataTexture } from 'three';
import type { Bounds } from '../../core/colliders.ts';
import { fract, lerp, planar, spread, TURN, type Vec2 } from '../../core/math.ts';
import type { Position } from '../../core/push-out.ts';
import { cellsOver, WEATHER_CELL } from './shelter.ts';

/** From one print to the next, and from the line of the walk to each. */
export const STRIDE = { along: 0.72, aside: 0.11 };
/** A cell may hold a print whose middle is this far from its own, each way. */
export const PRINT_REACH = 0.25;
const PRINT_HALF_WIDTH = 0.09;
/** How far down the street the prints of someone who stands still begin. */
const APPROACH = 7;

const offsetByte = (metres: number): number => Math.round((metres / PRINT_REACH + 1) * 127.5);

interface Trail extends Position {
  foot: number;
}

/**
 * The prints in a street's snow. A cell holds no picture, only where the nearest print lies and which way it points,
 * so the shader draws it sharp from any distance.
 */
export class Footprints {
  readonly texture: DataTexture;
  private readonly cells: Uint8Array;
  private area: Bounds;
  private readonly trails = new WeakMap<Position, Trail>();

  constructor(area: Bounds) {
    const { columns, rows } = cellsOver(area);
    this.area = area;
    this.cells = new Uint8Array(columns * rows * 4);
    this.texture = new DataTexture(this.cells, columns, rows);
    this.texture.needsUpdate = true;
  }

  /** Maps other ground of the same size, a whole number of cells away. The prints that are in both stay. */
  moveTo(area: Bounds): void {
    const { width: columns, height: rows } = this.texture.image;
    const [right, down] = [area.minX - this.area.minX, area.minZ - this.area.minZ].map((by) =>
      Math.round(by / WEATHER_CELL),
    );
    const before = this.cells.slice();
    const [first, last] = [Math.max(0, right), Math.min(columns, columns + right)];
    this.cells.fill(0);
    for (let row = Math.max(0, down); row < Math.min(rows, rows + down) && first < last; row++)
      this.cells.set(
        before.subarray((row * columns + first) * 4, (row * columns + last) * 4),
        ((row - down) * columns + first - right) * 4,
      );
    this.area = area;
    this.texture.needsUpdate = true;
  }

  /** Call with the same object as it moves. A jump leaves no print. */
  follow(walker: Position): void {
    const trail = this.trails.get(walker);
    if (!trail) {
      this.trails.set(walker, { x: walker.x, z: walker.z, foot: 1 });
      return;
    }
    const covered = planar(walker.x - trail.x, walker.z - trail.z);
    if (covered < STRIDE.along) return;
    const heading = Math.atan2(walker.x - trail.x, walker.z - trail.z);
    const aside = trail.foot * STRIDE.aside;
    if (covered < STRIDE.along * 3)
      this.press(walker.x + Math.cos(heading) * aside, walker.z - Math.sin(heading) * aside, heading + aside);
    trail.x = walker.x;
    trail.z = walker.z;
    trail.foot *= -1;
  }

  /** The prints of someone who has already walked round a route of [x, z], or who has come to stand at its one point. */
  tread(stops: readonly Vec2[]): void {
    const [[x, z]] = stops;
    const route: readonly Vec2[] = stops.length > 1 ? stops : [[x * 0.6, z - APPROACH], ...stops];
    const walker = { x: 0, z: 0 };
    for (const [i, [fromX, fromZ]] of route.entries()) {
      const [toX, toZ] = route[(i + 1) % route.length];
      for (const share of spread(Math.ceil(Math.hypot(toX - fromX, toZ - fromZ) / 0.05), 0, 1)) {
        walker.z = lerp(fromZ, toZ, share);
        walker.x = lerp(fromX, toX, share) + Math.sin(walker.z * 0.8) * 0.14;
        this.follow(walker);
      }
    }
  }

  private press(x: number, z: number, heading: number): void {
    const { width: columns, height: rows } = this.texture.image;
    const atColumn = (x - this.area.minX) / WEATHER_CELL;
    const atRow = (z - this.area.minZ) / WEATHER_CELL;
    const reach = PRINT_REACH / WEATHER_CELL;
    for (let row = Math.max(0, Math.ceil(atRow - reach - 0.5)); row < Math.min(rows, atRow + reach - 0.5); row++) {
      for (
        let column = Math.max(0, Math.ceil(atColumn - reach - 0.5));
        column < Math.min(columns, atColumn + reach - 0.5);
        column++
      ) {
        const dx = (atColumn - column - 0.5) * WEATHER_CELL;
        const dz = (atRow - row - 0.5) * WEATHER_CELL;
        // Only the cells that it touches, so that it wipes out as little as it can of older prints.
        if (Math.abs(dx * Math.cos(heading) - dz * Math.sin(heading)) > PRINT_HALF_WIDTH + WEATHER_CELL * 0.71)
          continue;
        const at = (row * columns + column) * 4;
        this.cells[at] = offsetByte(dx);
        this.cells[at + 1] = offsetByte(dz);
        this.cells[at + 2] = fract(heading / TURN) * 255;
        this.cells[at + 3] = 255;
      }
    }
    this.texture.needsUpdate = true;
  }
}
