import type { BufferAttribute } from 'three';
import type { Sieves } from './sieves.ts';

/** The stretch of an index that one pass draws. What the last frame drew is moved along, not gathered again. */
export class Stretch {
  readonly start: number;
  end: number;
  private readonly index: BufferAttribute;
  /** The index, then room for a copy of any stretch. */
  private readonly memory: Uint32Array;
  private frame = 0;
  private lastEnd = 0;
  /** Where this frame began to differ from the last, if it has. */
  private changedFrom = -1;
  /** The corners before `end` that are still to be moved there, and by how much. Neighbours move as one. */
  private moving = 0;
  private shift = 0;
  private readonly upload = { start: 0, count: 0 };

  constructor(index: BufferAttribute, memory: Uint32Array, start: number) {
    this.index = index;
    this.memory = memory;
    this.start = this.end = start;
  }

  begin(): void {
    this.lastEnd = this.end;
    this.end = this.start;
    this.changedFrom = -1;
    this.frame++;
  }

  add(sieves: Sieves, cell: number): void {
    const { end } = this;
    const corners = 3 * sieves.lengths[cell];
    const wasDrawn = sieves.frames[cell] === this.frame - 1;
    const shift = end - sieves.places[cell];
    if (!wasDrawn || shift !== this.shift) this.move();
    if (!wasDrawn || shift !== 0) this.startChanging();
    if (!wasDrawn) sieves.gather(cell, this.memory, end);
    else if (shift !== 0) this.moving += corners;
    this.shift = shift;
    this.end += corners;
    sieves.frames[cell] = this.frame;
    sieves.places[cell] = end;
  }

  finish(): void {
    const { index, upload, changedFrom } = this;
    if (changedFrom < 0) return;
    this.move();
    // The renderer empties this list when it uploads.
    const waiting = index.updateRanges.includes(upload);
    upload.start = waiting ? Math.min(upload.start, changedFrom) : changedFrom;
    upload.count = this.end - upload.start;
    if (!waiting) index.updateRanges.push(upload);
    index.needsUpdate = true;
  }

  /** From a place in the stretch to the same in its copy. */
  private get toCopy(): number {
    return this.index.count - this.start;
  }

  private startChanging(): void {
    if (this.changedFrom >= 0) return;
    this.changedFrom = this.end;
    this.memory.copyWithin(this.end + this.toCopy, this.end, this.lastEnd);
  }

  private move(): void {
    if (this.moving === 0) return;
    const sourceEnd = this.end - this.shift + this.toCopy;
    this.memory.copyWithin(this.end - this.moving, sourceEnd - this.moving, sourceEnd);
    this.moving = 0;
  }
}
