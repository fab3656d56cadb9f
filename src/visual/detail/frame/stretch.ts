import type { BufferAttribute } from 'three';
import { upload } from '../uploads.ts';

/**
 * The stretch of an index that one pass draws, written from its start at each frame. Most runs are the last frame's,
 * pushed along by a change before them, and moving one is far quicker than gathering it again. They are moved from a
 * copy, which is made at the first change and is never uploaded:
 *
 *     memory:  | main | reflection | shadow | copy |
 *              '--------- the index --------'
 */
export class Stretch {
  readonly start: number;
  end: number;
  private readonly index: BufferAttribute;
  private readonly memory: Uint32Array;
  /** From a place in the stretch to the same in its copy. */
  private readonly toCopy: number;
  private lastEnd = 0;
  /** Where this frame began to differ from the last, if it has. */
  private changedFrom = -1;
  /** Runs that were neighbours move as one: these are the corners before `end` that wait, and how far they go. */
  private readonly waiting = { corners: 0, shift: 0 };
  private readonly range = { start: 0, count: 0 };

  constructor(index: BufferAttribute, memory: Uint32Array, start: number) {
    this.index = index;
    this.memory = memory;
    this.start = this.end = start;
    this.toCopy = index.count - start;
  }

  begin(): void {
    this.lastEnd = this.end;
    this.end = this.start;
    this.changedFrom = -1;
  }

  /** Adds a run that the last frame had at some place. */
  keep(place: number, corners: number): void {
    const { waiting } = this;
    const shift = this.end - place;
    if (shift !== waiting.shift) this.move();
    waiting.shift = shift;
    if (shift !== 0) {
      this.startChanging();
      waiting.corners += corners;
    }
    this.end += corners;
  }

  /** Adds room for a new run, and returns the array to write it in. */
  extend(corners: number): Uint32Array {
    this.move();
    this.startChanging();
    this.end += corners;
    return this.memory;
  }

  finish(): void {
    const { index, range, changedFrom } = this;
    if (changedFrom < 0) return;
    this.move();
    // An earlier choice may not have been drawn.
    range.start = index.updateRanges.includes(range) ? Math.min(range.start, changedFrom) : changedFrom;
    range.count = this.end - range.start;
    upload(index, range);
  }

  private startChanging(): void {
    if (this.changedFrom >= 0) return;
    this.changedFrom = this.end;
    this.memory.copyWithin(this.end + this.toCopy, this.end, this.lastEnd);
  }

  private move(): void {
    const { corners, shift } = this.waiting;
    if (corners === 0) return;
    const sourceEnd = this.end - shift + this.toCopy;
    this.memory.copyWithin(this.end - corners, sourceEnd - corners, sourceEnd);
    this.waiting.corners = 0;
  }
}
