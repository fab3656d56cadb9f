import type { Gate } from '../../street/street.ts';

const FADE_SECONDS = 0.3;
const CLEARING_SECONDS = 1.6;

/** The passage from one age to another: a fade, a wait if the street is not ready, then a mist that clears. Pure. */
export class Crossing {
  /** From 0, clear, to 1, where nothing shows. */
  mist = 0;
  /** Where the traveler is bound, until he arrives. */
  bound: { tableau: number; through?: Gate['leads'] } | undefined;

  begin(tableau: number, through?: Gate['leads']): void {
    this.bound = { tableau, through };
  }

  /** Returns true while the mist is full and waits for the street to change. */
  advance(dt: number): boolean {
    this.mist = this.bound
      ? Math.min(1, this.mist + dt / FADE_SECONDS)
      : Math.max(0, this.mist - dt / CLEARING_SECONDS);
    return this.bound !== undefined && this.mist > 1 - 1e-9;
  }

  end(): void {
    this.bound = undefined;
  }
}
