export interface Range {
  start: number;
  count: number;
}

/** Lends runs of some slots, each from the first gap that is long enough. */
export class Ranges {
  private readonly capacity: number;
  /** In order. */
  private readonly lent: Range[] = [];

  constructor(capacity: number) {
    this.capacity = capacity;
  }

  lend(count: number): Range | undefined {
    const { lent } = this;
    const endOf = (i: number): number => (i < 0 ? 0 : lent[i].start + lent[i].count);
    const rank = [...lent, { start: this.capacity }].findIndex(({ start }, i) => start - endOf(i - 1) >= count);
    if (rank < 0) return undefined;
    lent.splice(rank, 0, { start: endOf(rank - 1), count });
    return lent[rank];
  }

  takeBack(range: Range | undefined): void {
    if (range) this.lent.splice(this.lent.indexOf(range), 1);
  }
}
