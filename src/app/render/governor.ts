/** Slower than 40 frames a second steps down; steadily faster than 55 may step up. */
const FRAME_MS = { slow: 25, fast: 18 };
/** A verdict needs this long, and this many frames. */
const TRIAL = { ms: 1500, frames: 4 };
const FAST_TRIALS_TO_CLIMB = 2;
/** The share of a trial's frames that may be stalls. */
const STALLS = 0.04;
/** Ratios to the best pace that the device has shown: as good, too slow, and proof that the limit has gone. */
const OF_PACE = { same: 1.1, slow: 1.25, lifted: 0.7 };

/** A mean and not a median: a screen rounds each frame up, so at 43 a second most frames still take 16.7 ms. */
function meanWithoutStalls(times: number[]): number {
  const kept = times.sort((a, b) => a - b).slice(0, -Math.ceil(times.length * STALLS));
  return kept.reduce((sum, time) => sum + time) / kept.length;
}

/** Finds the best rung of a ladder of qualities from frame times. Pure. */
export class Governor {
  rung: number;
  private readonly top: number;
  /** What lies above it has proved too slow. */
  private ceiling: number;
  /** The frame time that no rung can beat, where something else holds the frames back, such as a screen at 30 Hz. */
  private pace = 0;
  /** The rungs that the present descent has gone through, from the highest. */
  private descent: { rung: number; frameMs: number }[] = [];
  /** Whether the foot of the ladder has been compared with a rung above it, in this street. */
  private compared = false;
  private readonly times: number[] = [];
  private elapsed = 0;
  private fastTrials = 0;

  constructor(rung: number, rungs: number) {
    this.rung = rung;
    this.ceiling = this.top = rungs - 1;
  }

  /** Forgets the trial in hand: its frames were slowed by something else, such as a street being built. */
  discard(): void {
    this.times.length = this.elapsed = 0;
  }

  /** Another street costs something else, so the rungs that were too slow get another chance. */
  tryAgain(): void {
    this.ceiling = this.top;
    this.compared = false;
  }

  /** Returns true if the rung has changed. */
  record(frameMs: number): boolean {
    const { times, rung } = this;
    times.push(frameMs);
    this.elapsed += frameMs;
    if (this.elapsed < TRIAL.ms || times.length < TRIAL.frames) return false;
    this.judge(meanWithoutStalls(times));
    this.discard();
    if (this.rung !== rung) this.fastTrials = 0;
    return this.rung !== rung;
  }

  private judge(frameMs: number): void {
    if (frameMs < this.pace * OF_PACE.lifted) this.pace = 0;
    this.fastTrials = frameMs < Math.max(FRAME_MS.fast, this.pace * OF_PACE.same) ? this.fastTrials + 1 : 0;
    if (frameMs > Math.max(FRAME_MS.slow, this.pace * OF_PACE.slow)) this.descend(frameMs);
    else {
      this.descent = [];
      if (this.fastTrials >= FAST_TRIALS_TO_CLIMB) this.rung = Math.min(this.rung + 1, this.ceiling);
    }
  }

  /** A step that gains nothing may hide one that does, so only the foot of the ladder tells which were in vain. */
  private descend(frameMs: number): void {
    if (this.rung > 0) {
      this.descent.push({ rung: this.rung, frameMs });
      this.ceiling = --this.rung;
      return;
    }
    const asGood = this.descent.find((step) => step.frameMs < frameMs * OF_PACE.same);
    this.descent = [];
    if (asGood) {
      this.pace = frameMs;
      this.rung = asGood.rung;
      this.ceiling = this.compared ? this.top : asGood.rung;
    } else if (!this.compared) {
      // The descent may have been timed in a harder view or another street: time the next rung again, once.
      this.rung = Math.min(1, this.top);
    }
    this.compared = true;
  }
}
