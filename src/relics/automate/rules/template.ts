import type { AutomateVersion } from '../schema.ts';
import type { State } from './book.ts';

/** The bands that a move turns, in rising order. */
export type Turning = readonly number[];
/** Where each band has stopped. */
export type Stops = readonly number[];
export type Cell = readonly [band: number, row: number];

export interface Win {
  symbol: string;
  cells: Cell[];
  points: number;
}

/** All that one turn can give, in whole numbers. */
export interface Odds {
  /** How many equally likely ways it can stop. */
  outcomes: number;
  /** The sum of their points, before any multiplier. */
  points: number;
  /** The same outcomes, by whether they score and by the keys that they show. */
  tally: { scores: boolean; keys: number; count: number }[];
}

/** What tells lines, ways and the dial apart. */
export interface Template {
  /** What the player may turn now. The first choice takes no pin. */
  choices(state: State): Turning[];
  /** The bands that a choice holds still with a pin. */
  pinned(turning: Turning): number[];
  /** What free spins turn, after this choice. */
  unpinned(turning: Turning): Turning;
  judge(stops: Stops, turning: Turning): { wins: Win[]; keys: Cell[] };
  /** Counts reel by reel where `judge` reads one outcome. They share only the routes and what lies on them. */
  odds(stops: Stops, turning: Turning): Odds;
}

export const upTo = (length: number): number[] => Array.from({ length }, (_, i) => i);
export const total = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

/** A band is a loop. */
export const markAt = (band: string, place: number): string => band.at(place % band.length) as string;

/** A mark that the version does not describe is neutral: it scores nothing. */
export const pointsOf = ({ symbols }: AutomateVersion, mark: string): number[] => symbols[mark]?.points ?? [];
