import type { Vector3 } from 'three';
import { GONE } from '../levels/scale.ts';
import type { Triangles } from '../levels/triangles.ts';

const LEVELS = GONE + 1;
const NONE = new Uint16Array(0);

/**
 * For each cell, those of its triangles that one pass draws: of the right level, and facing the eye. A sieve holds for
 * any eye within its slack of the one that it was made for, so most frames find it done.
 */
export class Sieves {
  /** The eye, in the frame of the triangles, then the slack. */
  readonly eyes: Float32Array;
  /** The level that a cell's distance allows, with its fraction. */
  readonly ranks: Float32Array;
  /** How much of the budget's coarseness it takes on top of that. */
  readonly shares: Float32Array;
  /** Sums up what else it was made for. Its last bit is set if it keeps what faces away too. */
  readonly keys: Int32Array;
  readonly levels: Uint8Array;
  readonly lengths: Int32Array;
  /** Where in its stretch of the index it was last written, and in which frame; in none, once sifted again. */
  readonly places: Int32Array;
  readonly frames: Int32Array;
  /** How many would be kept at each level, from that of the rank up. */
  private readonly counts: Int32Array;
  private readonly sifted: Triangles[];
  private readonly kept: (Uint16Array | Uint32Array)[];

  constructor(cells: number) {
    this.eyes = new Float32Array(4 * cells);
    this.ranks = new Float32Array(cells);
    this.shares = new Float32Array(cells);
    this.keys = new Int32Array(cells).fill(-1);
    this.levels = new Uint8Array(cells);
    this.lengths = new Int32Array(cells);
    this.places = new Int32Array(cells);
    this.frames = new Int32Array(cells);
    this.counts = new Int32Array(LEVELS * cells);
    this.sifted = new Array(cells);
    this.kept = new Array(cells).fill(NONE);
  }

  holdsFor(cell: number, eye: Vector3): boolean {
    const { eyes } = this;
    const x = eye.x - eyes[4 * cell];
    const y = eye.y - eyes[4 * cell + 1];
    const z = eye.z - eyes[4 * cell + 2];
    return x * x + y * y + z * z <= eyes[4 * cell + 3] * eyes[4 * cell + 3];
  }

  load(cell: number, triangles: Triangles, eye: Vector3): void {
    const { length } = triangles.from;
    this.sifted[cell] = triangles;
    if (this.kept[cell].length < length)
      this.kept[cell] = length > 0xffff ? new Uint32Array(length) : new Uint16Array(length);
    this.eyes[4 * cell] = eye.x;
    this.eyes[4 * cell + 1] = eye.y;
    this.eyes[4 * cell + 2] = eye.z;
  }

  countAt(cell: number, level: number): number {
    return level === this.levels[cell] ? this.lengths[cell] : this.counts[LEVELS * cell + level];
  }

  sift(cell: number, level: number): void {
    const { planes, from, until } = this.sifted[cell];
    const { counts, eyes } = this;
    const kept = this.kept[cell];
    const x = eyes[4 * cell];
    const y = eyes[4 * cell + 1];
    const z = eyes[4 * cell + 2];
    const behind = this.keys[cell] & 1 ? -Infinity : -eyes[4 * cell + 3];
    const least = this.ranks[cell] | 0;
    const first = LEVELS * cell;
    let length = 0;
    for (let at = first; at < first + LEVELS; at++) counts[at] = 0;
    for (let i = 0; i < until.length && until[i] > least; ) {
      // Triangles come in runs of the same levels.
      const start = from[i];
      const end = until[i];
      let facing = length;
      for (; i < until.length && until[i] === end && from[i] === start; i++) {
        kept[facing] = i;
        // As a number: half of all triangles face away, and no branch could be foretold.
        facing += +(planes[4 * i] * x + planes[4 * i + 1] * y + planes[4 * i + 2] * z + planes[4 * i + 3] > behind);
      }
      counts[first + start] += facing - length;
      counts[first + end] -= facing - length;
      if (start <= level && level < end) length = facing;
    }
    for (let at = first + 1; at < first + LEVELS; at++) counts[at] += counts[at - 1];
    this.lengths[cell] = length;
    this.levels[cell] = level;
    this.frames[cell] = -1;
  }

  /** Writes the corners of what a cell keeps. */
  gather(cell: number, index: Uint32Array, start: number): void {
    const { corners } = this.sifted[cell];
    const kept = this.kept[cell];
    for (let i = 0, at = start, length = this.lengths[cell]; i < length; i++, at += 3) {
      const corner = 3 * kept[i];
      index[at] = corners[corner];
      index[at + 1] = corners[corner + 1];
      index[at + 2] = corners[corner + 2];
    }
  }
}
