import type { Vec2 } from '../../../core/math.ts';
import type { PropEntry } from '../../street-file.ts';

export type Rank = 'main' | 'street' | 'lane';

/** A church or a hall: it covers `width` by `length` about its origin, and its door faces +z. */
export type Monument = PropEntry & { width: number; length: number };

interface Clock {
  prop: PropEntry;
  /** The ground that it covers, along x and z. */
  size: Vec2;
  /** How far its origin lies in front of the middle of that ground. */
  forward?: number;
  /** Of what must show over the roofs. */
  height: number;
  /** In the main square; or beside it, at the end of a railway. */
  stands: 'centre' | 'corner' | 'terminus';
}

/** A lesser square. */
export interface Court {
  title: string;
  /** Across the way in, and along it. */
  size: Vec2;
  /** Of the way in. */
  rank: Rank;
  /** About its middle, with the way in toward +z. */
  props: PropEntry[];
  walled?: boolean;
}

/** How an era lays out a town. A pair of numbers is the least and the most, between which a seed chooses. */
export interface TownRecipe {
  /** The line of the outermost ways. */
  rim: 'round' | 'polygon' | 'box';
  /** The metres of way in a town of 250 m. Narrow houses need fewer. */
  mileage: number;
  /** How far a way turns from its course, in radians. */
  swing: number;
  /** How far from square a way may leave another, in radians. */
  skew: number;
  /** The chance that a way goes on across the one that it meets. */
  crossings: number;
  /** The chances that a lane starts under a house, and that it runs between garden walls. */
  passages: number;
  gardens: number;
  /** The height of the hill. */
  hill: Vec2;
  /** What a lane with steps is called. Without it, no lane is that steep. */
  steps?: string;
  ways: Record<Rank, { title: string; width: Vec2 }>;
  /** The main square. A side of it has a way, or a monument. */
  heart: {
    title: string;
    sides: Vec2;
    /** From its middle to a side. */
    radius: Vec2;
    /** How far its sides are turned from a regular figure's, in radians. */
    askew: number;
    /** Its corners are cut. */
    round?: boolean;
    /** One of them stands in it, if the clock leaves room. */
    features: PropEntry[];
  };
  clock: Clock;
  monuments: Monument[];
  courts: Court[];
  /** A wall with towers goes round the town. */
  fortified?: boolean;
  /** What follows a title: "des Tanneurs". */
  names: string[];
}
