import type { Cell, Stops, Turning, Win } from './template.ts';

export interface State {
  readonly score: number;
  /** Notches left. */
  readonly spring: number;
  readonly pins: number;
  /** The reels that were pinned for the last move, and cannot be for the next. */
  readonly resting: readonly number[];
  readonly stops: Stops;
  /** The place on the multiplier's ladder. */
  readonly rung: number;
  /** How many are still to come, or null outside free spins. */
  readonly freeSpins: number | null;
}

export type BookEvent =
  | { type: 'unwind'; notches: number; pinned: number[] }
  | { type: 'reveal'; stops: Stops; turning: Turning }
  | { type: 'score'; wins: Win[]; multiplier: number; points: number }
  | { type: 'multiplier'; rung: number }
  | { type: 'freeSpinsStart'; spins: number; keys: Cell[] }
  | { type: 'freeSpinsEnd'; points: number };

/** All that a move leads to, in order, decided before any of it is shown. */
export type Book = readonly BookEvent[];

/** The only way in which the state changes. */
export function apply(state: State, event: BookEvent): State {
  switch (event.type) {
    case 'unwind': {
      const { notches, pinned } = event;
      return { ...state, spring: state.spring - notches, pins: state.pins - pinned.length, resting: pinned };
    }
    case 'reveal':
      return { ...state, stops: event.stops, freeSpins: state.freeSpins && state.freeSpins - 1 };
    case 'score':
      return { ...state, score: state.score + event.points };
    case 'multiplier':
      return { ...state, rung: event.rung };
    case 'freeSpinsStart':
      return { ...state, freeSpins: event.spins, resting: [] };
    case 'freeSpinsEnd':
      return { ...state, freeSpins: null, rung: 0 };
  }
}
