import type { Vec2 } from '../../../core/math.ts';

import type { Random } from '../../../core/random.ts';
import type { Route, Sketch } from './sketch.ts';
import type { Rank, TownRecipe } from './town-recipe.ts';

/** What every step of a draft works with. */
export interface Drafting {
  sketch: Sketch;
  town: TownRecipe;
  random: Random;
}

/** What an attempt that succeeds leaves to be finished. */
export interface Outcome {
  /** Those that end at a gate: the way in, then the way on. */
  arms: Route[];

  /** The yaw toward which the ground rises. */
  uphill: number;
}

export const within = (random: Random, [least, most]: Vec2): number => random.range(least, most);

/** To a tenth of a metre. */
export const widthOf = ({ town, random }: Drafting, rank: Rank): number =>
  Math.round(within(random, town.ways[rank].width) * 10) / 10;

/** The length of a leg in a bend. A wide way needs longer ones, or its inner side would fold. */
export const strideOf = (width: number): number => Math.max(10, width * 1.1);
