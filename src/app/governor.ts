/** Slower than 40 frames a second steps down; steadily faster than 55 may step up. */
const FRAME_MS = { slow: 25, fast: 18 };
/** A verdict needs this long, and this many frames. */
const TRIAL = { ms: 1500, frames: 4 };
const FAST_TRIALS_TO_CLIMB = 2;

/** Finds the best rung of a ladder of qualities from frame times. It never returns to a rung that was too slow. Pure. */
export class Governor {
  rung: number;
  private ceiling: number;
  private readonly times: number[] = [];
  private elapsed = 0;
  private fastTrials = 0;

  constructor(rung: number, rungs: number) {
    this.rung = rung;
    this.ceiling = rungs - 1;
  }

  /** Forgets the trial in hand: its frames were slowed by something else, such as a street being built. */
  discard(): void {
    this.times.length = this.elapsed = 0;
  }

  /** Returns true if the rung has changed. */
  record(frameMs: number): boolean {
    const { times, rung } = this;
    times.push(frameMs);
    this.elapsed += frameMs;
    if (this.elapsed < TRIAL.ms || times.length < TRIAL.frames) return false;
    // The median, so that one stall decides nothing.
    const typical = times.sort((a, b) => a - b)[times.length >> 1];
    this.discard();
    this.fastTrials = typical < FRAME_MS.fast ? this.fastTrials + 1 : 0;
    if (typical > FRAME_MS.slow) this.ceiling = this.rung = Math.max(rung - 1, 0);
    else if (this.fastTrials >= FAST_TRIALS_TO_CLIMB) this.rung = Math.min(rung + 1, this.ceiling);
    if (this.rung !== rung) this.fastTrials = 0;
    return this.rung !== rung;
  }
}
