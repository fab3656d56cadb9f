import { Vector3 } from 'three';
import { GONE } from '../levels/scale.ts';
import type { Triangles } from '../levels/triangles.ts';

let stamps = 0;

/**
 * Those of a cell's triangles that one pass draws: of the right level, and facing the eye. It holds for any eye within
 * `slack` of the one that it was made for, so most frames find it done.
 */
export class Sieve {
  triangles: Triangles | undefined;
  /** In the frame of the triangles. */
  readonly eye = new Vector3();
  slack = 0;
  /** Whether those that face away are kept too. */
  twoSided = false;
  /** The level that the cell's distance allows, before the budget has had its say. */
  rank = 0;
  /** Of the pass, which changes it when it asks for something else. */
  epoch = -1;
  level = 0;
  /** How many would be kept at each level, from that of `rank` up. */
  readonly counts = new Int32Array(GONE + 1);
  kept: Uint16Array | Uint32Array = new Uint16Array(0);
  length = 0;
  /** Changes whenever `kept` may have. */
  stamp = 0;

  load(triangles: Triangles): void {
    this.triangles = triangles;
    const { length } = triangles.from;
    if (this.kept.length < length) this.kept = length > 0xffff ? new Uint32Array(length) : new Uint16Array(length);
  }

  sift(level: number): void {
    const { planes, from, until } = this.triangles as Triangles;
    const { counts, kept } = this;
    const { x, y, z } = this.eye;
    const behind = this.twoSided ? -Infinity : -this.slack;
    const least = this.rank | 0;
    let length = 0;
    for (let each = 0; each <= GONE; each++) counts[each] = 0;
    for (let i = 0; i < until.length && until[i] > least; i++) {
      // As a number: half of all triangles face away, and no branch could be foretold.
      const faces = +(planes[4 * i] * x + planes[4 * i + 1] * y + planes[4 * i + 2] * z + planes[4 * i + 3] > behind);
      counts[from[i]] += faces;
      counts[until[i]] -= faces;
      kept[length] = i;
      length += faces & +(from[i] <= level) & +(level < until[i]);
    }
    for (let each = 1; each <= GONE; each++) counts[each] += counts[each - 1];
    this.length = length;
    this.level = level;
    stamps = (stamps + 1) & 0x3fffffff;
    this.stamp = stamps;
  }

  /** Writes the corners of what is kept. */
  copyTo(index: Uint32Array, start: number): void {
    const { corners } = this.triangles as Triangles;
    const { kept, length } = this;
    for (let i = 0, at = start; i < length; i++, at += 3) {
      const corner = 3 * kept[i];
      index[at] = corners[corner];
      index[at + 1] = corners[corner + 1];
      index[at + 2] = corners[corner + 2];
    }
  }
}
