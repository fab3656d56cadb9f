import type { Vec3 } from '../../../core/math.ts';
import type { Grid, Occluders } from '../../materials/light-volume.ts';

const SEALED = 0;
const SOLID = 1;
export const AIR = 2;
/** A shell around the grid, so that a ray needs no test of its bounds. */
const BEYOND = 3;

/** Two voxels from one probe to the next. Probe `i` is the centre of voxel `2 i + MARGIN`. */
export const MARGIN = 2;
/** Ropes, bars and twigs narrower than this would cast shadows as wide as a voxel. */
const THINNEST = 0.06;
const SAMPLES_PER_VOXEL = 2.2;

/** The street as solid and empty cells, through which a ray is far cheaper to follow than through triangles. */
export class Voxels {
  readonly cells: Uint8Array;
  readonly albedos: Uint8Array;
  readonly strides: Vec3;
  readonly size: number;
  /** After `trace`: the index step by which the ray entered the voxel that stopped it. */
  lastStep = 0;
  private readonly counts: Vec3;
  private readonly corner: Vec3;

  constructor(grid: Grid, occluders: Occluders, openAir: Vec3, alsoOpen: readonly Vec3[] = []) {
    this.size = grid.spacing / 2;
    const [x, y, z] = grid.counts.map((count) => 2 * count - 1 + 2 * MARGIN);
    const [left, low, near] = grid.origin.map((value) => value - (MARGIN + 0.5) * this.size);
    this.counts = [x, y, z];
    this.corner = [left, low, near];
    this.strides = [1, x, x * y];
    this.cells = new Uint8Array(x * y * z).fill(BEYOND);
    this.albedos = new Uint8Array(x * y * z * 3);
    for (let k = 1; k < z - 1; k++) {
      for (let j = 1; j < y - 1; j++) this.cells.fill(SEALED, (k * y + j) * x + 1, (k * y + j + 1) * x - 1);
    }
    for (let triangle = 0; triangle < occluders.corners.length / 9; triangle++) this.fill(occluders, triangle);
    this.flood(openAir, alsoOpen);
  }

  private indexAt(x: number, y: number, z: number): number {
    const i = Math.floor((x - this.corner[0]) / this.size);
    const j = Math.floor((y - this.corner[1]) / this.size);
    const k = Math.floor((z - this.corner[2]) / this.size);
    const inside =
      i > 0 && j > 0 && k > 0 && i < this.counts[0] - 1 && j < this.counts[1] - 1 && k < this.counts[2] - 1;
    return inside ? i + j * this.strides[1] + k * this.strides[2] : -1;
  }

  private fill({ corners, albedos }: Occluders, triangle: number): void {
    const at = triangle * 9;
    for (let axis = 0; axis < 3; axis++) {
      const [a, b, c] = [corners[at + axis], corners[at + 3 + axis], corners[at + 6 + axis]];
      if (
        Math.max(a, b, c) < this.corner[axis] ||
        Math.min(a, b, c) > this.corner[axis] + this.counts[axis] * this.size
      )
        return;
    }
    const [x, y, z] = [corners[at], corners[at + 1], corners[at + 2]];
    const [ux, uy, uz] = [corners[at + 3] - x, corners[at + 4] - y, corners[at + 5] - z];
    const [vx, vy, vz] = [corners[at + 6] - x, corners[at + 7] - y, corners[at + 8] - z];
    const lengthU = Math.hypot(ux, uy, uz);
    const lengthV = Math.hypot(vx, vy, vz);
    const doubleArea = Math.hypot(uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx);
    if (doubleArea <= THINNEST * Math.max(lengthU, lengthV)) return;

    const stepsU = Math.ceil((lengthU / this.size) * SAMPLES_PER_VOXEL);
    const stepsV = Math.ceil((lengthV / this.size) * SAMPLES_PER_VOXEL);
    for (let i = 0; i <= stepsU; i++) {
      const s = i / stepsU;
      const steps = Math.max(1, Math.ceil(stepsV * (1 - s)));
      for (let j = 0; j <= steps; j++) {
        const t = (j / steps) * (1 - s);
        const voxel = this.indexAt(x + ux * s + vx * t, y + uy * s + vy * t, z + uz * s + vz * t);
        if (voxel < 0 || this.cells[voxel] === SOLID) continue;
        this.cells[voxel] = SOLID;
        for (let c = 0; c < 3; c++) this.albedos[voxel * 3 + c] = Math.min(255, albedos[triangle * 3 + c] * 255);
      }
    }
  }

  private flood(openAir: Vec3, alsoOpen: readonly Vec3[]): void {
    const { cells } = this;
    let start = this.indexAt(...openAir);
    while (cells[start] === SOLID) start += this.strides[1];
    if (cells[start] !== SEALED)
      throw new RangeError(`bake: the point of open air [${openAir}] is not in the open, inside the grid.`);
    const steps = this.strides.flatMap((stride) => [stride, -stride]);
    const queue = new Int32Array(cells.length);
    let tail = 0;
    for (const seed of [start, ...alsoOpen.map((point) => this.indexAt(...point))]) {
      if (cells[seed] !== SEALED) continue;
      cells[seed] = AIR;
      queue[tail++] = seed;
    }
    for (let head = 0; head < tail; head++) {
      for (let side = 0; side < 6; side++) {
        const next = queue[head] + steps[side];
        if (cells[next] !== SEALED) continue;
        cells[next] = AIR;
        queue[tail++] = next;
      }
    }
  }

  /**
   * Walks from the centre of a voxel along a unit direction, for at most `reach` metres. Returns the solid voxel that
   * stops the ray, or -1.
   */
  trace(from: number, dx: number, dy: number, dz: number, reach: number): number {
    const { cells, strides } = this;
    const stepX = dx > 0 ? 1 : -1;
    const stepY = dy > 0 ? strides[1] : -strides[1];
    const stepZ = dz > 0 ? strides[2] : -strides[2];
    const spanX = this.size / Math.abs(dx);
    const spanY = this.size / Math.abs(dy);
    const spanZ = this.size / Math.abs(dz);
    let nextX = spanX / 2;
    let nextY = spanY / 2;
    let nextZ = spanZ / 2;
    let voxel = from;
    for (;;) {
      let step: number;
      let travelled: number;
      if (nextX < nextY && nextX < nextZ) {
        step = stepX;
        travelled = nextX;
        nextX += spanX;
      } else if (nextY < nextZ) {
        step = stepY;
        travelled = nextY;
        nextY += spanY;
      } else {
        step = stepZ;
        travelled = nextZ;
        nextZ += spanZ;
      }
      if (travelled > reach) return -1;
      voxel += step;
      if (cells[voxel] === AIR) continue;
      this.lastStep = step;
      return cells[voxel] === BEYOND ? -1 : voxel;
    }
  }
}
