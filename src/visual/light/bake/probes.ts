import type { Vec3 } from '../../../core/math.ts';
import type { Grid } from '../../materials/light-volume.ts';
import { AIR, MARGIN, type Voxels } from './voxels.ts';

/** How many cells deep the values of open probes are carried into walls. */
const DILATIONS = 3;

/** The lattice of probes, and what can be done to a field of values over it. */
export class Probes {
  readonly count: number;
  /** Each probe's voxel, or -1 where it is buried. */
  readonly voxelOf: Int32Array;
  readonly strides: Vec3;
  readonly grid: Grid;
  readonly voxels: Voxels;

  constructor(grid: Grid, voxels: Voxels) {
    const [x, y, z] = grid.counts;
    this.grid = grid;
    this.voxels = voxels;
    this.count = x * y * z;
    this.strides = [1, x, x * y];
    this.voxelOf = Int32Array.from({ length: this.count }, (_, probe) => {
      let voxel = 0;
      for (let axis = 0; axis < 3; axis++) voxel += (2 * this.coordinate(probe, axis) + MARGIN) * voxels.strides[axis];
      return voxels.cells[voxel] === AIR ? voxel : -1;
    });
  }

  coordinate(probe: number, axis: number): number {
    return ((probe / this.strides[axis]) | 0) % this.grid.counts[axis];
  }

  /** The probe next to `probe` along an axis, or -1 at the edge of the grid. */
  private neighbour(probe: number, axis: number, side: number): number {
    const next = this.coordinate(probe, axis) + side;
    return next < 0 || next >= this.grid.counts[axis] ? -1 : probe + side * this.strides[axis];
  }

  /** Whether the voxel between an open probe and its neighbour is air. */
  private isClear(probe: number, axis: number, side: number): boolean {
    return this.voxels.cells[this.voxelOf[probe] + side * this.voxels.strides[axis]] === AIR;
  }

  /** The probe nearest to the face of `voxel` that a ray entered by `step`, on the ray's side of it. */
  before(voxel: number, step: number): number {
    const { strides } = this.voxels;
    let rest = voxel - step;
    let probe = 0;
    for (let axis = 2; axis >= 0; axis--) {
      const cell = (rest / strides[axis]) | 0;
      rest -= cell * strides[axis];
      const index = (cell - MARGIN + (step === -strides[axis] ? 1 : 0)) >> 1;
      probe += Math.max(0, Math.min(index, this.grid.counts[axis] - 1)) * this.strides[axis];
    }
    return probe;
  }

  /** Averages each open probe with the neighbours that it can see, so that nothing is carried through a wall. */
  blur(field: Float32Array): void {
    const channels = field.length / this.count;
    for (let axis = 0; axis < 3; axis++) {
      const source = field.slice();
      const visible = (probe: number, side: number): number => {
        const next = this.neighbour(probe, axis, side);

        return next >= 0 && this.voxelOf[next] >= 0 && this.isClear(probe, axis, side) ? next : probe;
      };
      for (let probe = 0; probe < this.count; probe++) {
        if (this.voxelOf[probe] < 0) continue;
        const [at, low, high] = [probe * channels, visible(probe, -1) * channels, visible(probe, 1) * channels];
        for (let c = 0; c < channels; c++)
          field[at + c] = source[at + c] / 2 + (source[low + c] + source[high + c]) / 4;
      }
    }
  }

  /** Gives buried probes the mean of their open neighbours: left black, they would blotch the surfaces near them. */
  dilate(field: Float32Array): void {
    const channels = field.length / this.count;
    const filledAt = Uint8Array.from(this.voxelOf, (voxel) => (voxel < 0 ? 255 : 0));
    for (let round = 1; round <= DILATIONS; round++) {
      for (let probe = 0; probe < this.count; probe++) {
        if (filledAt[probe] < round) continue;
        let found = 0;
        for (let side = 0; side < 6; side++) {
          const next = this.neighbour(probe, side >> 1, side & 1 ? 1 : -1);
          if (next < 0 || filledAt[next] >= round) continue;
          // A probe just under a surface belongs to that side of the wall alone.
          if (round === 1 && !this.isClear(next, side >> 1, side & 1 ? -1 : 1)) continue;
          found++;
          for (let c = 0; c < channels; c++)
            field[probe * channels + c] += (field[next * channels + c] - field[probe * channels + c]) / found;
        }
        if (found) filledAt[probe] = round;
      }
    }
  }
}
