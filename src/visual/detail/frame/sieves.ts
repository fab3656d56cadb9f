import type { Vector3 } from 'three';
import { GONE } from '../levels/scale.ts';
import type { Triangles } from '../levels/triangles.ts';

const LEVELS = GONE + 1;
const NONE = new Uint16Array(0);
const NO_VERSION = -1;

/** What a sieve is made for. A pass fills in one such record again for each cell. */
export interface Order {
  /** Of the cell's triangles. */
  version: number;
  /** Whether those that face away are kept too. */
  twoSided: boolean;
  /** In the frame of the triangles. */
  eye: Vector3;
  /** How far the eye may move before it is made again. */
  slack: number;
  /** The level that the cell's distance allows, with its fraction. */
  rank: number;
  /** How much of the budget's coarseness it takes on top of that. */
  weight: number;
}

/** For each cell, those of its triangles that one pass draws: of the right level, and facing the eye. */
export class Sieves {
  /** How many each keeps. */
  readonly lengths: Int32Array;
  /** The eye, then the slack. */
  private readonly eyes: Float32Array;
  private readonly ranks: Float32Array;
  private readonly weights: Float32Array;
  private readonly versions: Int32Array;
  private readonly twoSided: Uint8Array;
  private readonly levels: Uint8Array;
  /** Whether what it keeps is the same as when it was last gathered. */
  private readonly gathered: Uint8Array;
  /** How many would be kept at each level, from that of the rank up. */
  private readonly counts: Int32Array;
  private readonly sifted: Triangles[];
  private readonly kept: (Uint16Array | Uint32Array)[];

  constructor(cells: number) {
    this.lengths = new Int32Array(cells);
    this.eyes = new Float32Array(4 * cells);
    this.ranks = new Float32Array(cells);
    this.weights = new Float32Array(cells);
    this.versions = new Int32Array(cells).fill(NO_VERSION);
    this.twoSided = new Uint8Array(cells);
    this.levels = new Uint8Array(cells);
    this.gathered = new Uint8Array(cells);
    this.counts = new Int32Array(LEVELS * cells);
    this.sifted = new Array(cells);
    this.kept = new Array(cells).fill(NONE);
  }

  forget(): void {
    this.versions.fill(NO_VERSION);
  }

  /** Takes over what others have for a cell that they number `theirs`, if they made it of these triangles. */
  adopt(others: Sieves, theirs: number, cell: number, triangles: Triangles, version: number): void {
    if (others.versions[theirs] === NO_VERSION || others.sifted[theirs] !== triangles) return;
    this.versions[cell] = version;
    this.sifted[cell] = triangles;
    this.kept[cell] = others.kept[theirs];
    for (const key of ['lengths', 'ranks', 'weights', 'twoSided', 'levels'] as const)
      this[key][cell] = others[key][theirs];
    for (let i = 0; i < 4; i++) this.eyes[4 * cell + i] = others.eyes[4 * theirs + i];
    for (let i = 0; i < LEVELS; i++) this.counts[LEVELS * cell + i] = others.counts[LEVELS * theirs + i];
  }

  /** Whether a sieve still does for an order's version, sides and eye. Most frames find that it does. */
  holds(cell: number, { version, twoSided, eye }: Order): boolean {
    const { eyes } = this;
    const x = eye.x - eyes[4 * cell];
    const y = eye.y - eyes[4 * cell + 1];
    const z = eye.z - eyes[4 * cell + 2];
    const isNear = x * x + y * y + z * z <= eyes[4 * cell + 3] * eyes[4 * cell + 3];
    return isNear && this.versions[cell] === version && this.twoSided[cell] === +twoSided;
  }

  make(cell: number, triangles: Triangles, order: Order, steps: number): void {
    const { length } = triangles.from;
    if (this.kept[cell].length < length)
      this.kept[cell] = length > 0xffff ? new Uint32Array(length) : new Uint16Array(length);
    this.sifted[cell] = triangles;
    this.versions[cell] = order.version;
    this.twoSided[cell] = +order.twoSided;
    this.eyes[4 * cell] = order.eye.x;
    this.eyes[4 * cell + 1] = order.eye.y;
    this.eyes[4 * cell + 2] = order.eye.z;
    this.eyes[4 * cell + 3] = order.slack;
    this.ranks[cell] = order.rank;
    this.weights[cell] = order.weight;
    this.sift(cell, this.levelAt(cell, steps));
  }

  /** How many it would keep if the budget asked for so many steps of coarseness. */
  countAt(cell: number, steps: number): number {
    const level = this.levelAt(cell, steps);
    return level === this.levels[cell] ? this.lengths[cell] : this.counts[LEVELS * cell + level];
  }

  /** Has it keep those. Returns whether they are the same as it last gathered. */
  keepAt(cell: number, steps: number): boolean {
    const level = this.levelAt(cell, steps);
    if (level !== this.levels[cell]) this.sift(cell, level);
    return this.gathered[cell] === 1;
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
    this.gathered[cell] = 1;
  }

  /** What is nowhere has no level that is a number, and is gone. */
  private levelAt(cell: number, steps: number): number {
    const level = this.ranks[cell] + steps * this.weights[cell];
    return level < GONE ? level | 0 : GONE;
  }

  private sift(cell: number, level: number): void {
    const { planes, from, until } = this.sifted[cell];
    const { counts, eyes } = this;
    const kept = this.kept[cell];
    const x = eyes[4 * cell];
    const y = eyes[4 * cell + 1];
    const z = eyes[4 * cell + 2];
    const behind = this.twoSided[cell] ? -Infinity : -eyes[4 * cell + 3];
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
    this.gathered[cell] = 0;
  }
}
