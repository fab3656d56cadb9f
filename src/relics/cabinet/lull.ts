/** In seconds: the shortest pause that ends a run of presses, and the longest gap that is still part of a rhythm. */
const PAUSE = { shortest: 0.8, slowestBeat: 1.5 };
/** A pause ends a rhythm once it is this many beats long. */
const BEATS = 1.5;

/** Hands are timed by the wall clock, and a gamepad by the steps in which it is read. */
export type Source = 'hands' | 'pad';

/** Follows a run of presses, and tells when it has stopped. */
export class Lull {
  private readonly now: () => number;
  private stepped = 0;
  /** When the lull comes, in the time of the steps. */
  private due = Infinity;
  private last = { source: 'hands' as Source, at: -Infinity, pause: PAUSE.shortest };
  private timer: ReturnType<typeof setTimeout> | undefined;
  private onLull: (() => void) | undefined;

  /** `now` gives the wall clock, in seconds. */
  constructor(now: () => number) {
    this.now = now;
  }

  private timeOf(source: Source): number {
    return source === 'pad' ? this.stepped : this.now();
  }

  get isRunning(): boolean {
    return this.timeOf(this.last.source) - this.last.at < this.last.pause;
  }

  get isExpected(): boolean {
    return this.onLull !== undefined;
  }

  press(source: Source): void {
    const beat = source === this.last.source ? this.timeOf(source) - this.last.at : Infinity;
    const pause = Math.max(PAUSE.shortest, beat < PAUSE.slowestBeat ? beat * BEATS : 0);
    this.last = { source, at: this.timeOf(source), pause };
    if (this.onLull) this.wait(pause);
  }

  /** Calls back after a whole pause with no press, counted from now. */
  expect(onLull: () => void): void {
    this.onLull = onLull;
    this.wait(this.isRunning ? this.last.pause : PAUSE.shortest);
  }

  private wait(pause: number): void {
    this.due = this.last.source === 'pad' ? this.stepped + pause : Infinity;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.end(), pause * 1000);
  }

  step(seconds: number): void {
    this.stepped += seconds;
    if (this.stepped >= this.due) this.end();
  }

  /** Waits no longer. */
  end(): void {
    const { onLull } = this;
    this.onLull = undefined;
    this.due = Infinity;
    clearTimeout(this.timer);
    onLull?.();
  }
}
