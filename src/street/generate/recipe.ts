import type { Vec2 } from '../../core/math.ts';
import type { Position } from '../../core/push-out.ts';
import type { Random } from '../../core/random.ts';
import type { TradeName } from '../../visual/facade/trades.ts';
import type { Tint } from '../../visual/palette.ts';
import type { GroundEntry, HouseEntry, PersonEntry, PropEntry, TrafficEntry, WholeStreet } from '../street-file.ts';
import type { TownRecipe } from './draft/town-recipe.ts';
import type { TownDress } from './town/town-dress.ts';

/** Someone who stands by a scene. The street's model lends the dress. */
export type Extra = Pick<PersonEntry, 'activity' | 'yaw'> & Position;

/** Props that belong together. It is written for the east side of the usual street, about z = 0, and mirrored for the west. */
export interface Scene {
  props: PropEntry[];
  people?: Extra[];
  ground?: Pick<GroundEntry, 'puddles' | 'straw' | 'leaves' | 'pits'>;
  /** How many to try for in 40 m. Default: 1. */
  count?: number;
  /** How far it may move toward the axis. */
  slack?: number;
  /** -1 keeps it to the west, 1 to the east. */
  side?: number;
  /** It may stand on the street's `track`, which all else keeps off. */
  onTrack?: boolean;
  /** It is too large to stand by the spawn, where it would hide the street. */
  late?: boolean;
  /** It is fixed to the houses, so it may touch them. */
  attached?: boolean;
}

/** What one street is generated for. */
export interface Plot {
  /** From its centre to either gate. */
  half: number;
  /** -1 or 1, from the seed: the side of whatever runs down only one. */
  side: number;
  /** Between the fronts. Default: the usual. */
  width?: number;
}

/** What runs the length of a street. */
export interface Course {
  /** The x of the way that is kept clear for walking, at each z. Default: it winds about the axis. */
  way?(z: number): number;
  track?: { x: number; width: number };
  ground?: GroundEntry;
  /** These stand where they are written. */
  fixed?: Scene[];
}

interface Run {
  way(z: number): number;
  from: number;
  to: number;
}

/** What 40 m of street are furnished with. The lists are taken in this order, for as long as the budget lasts. */
export interface Furniture {
  /** What the street is remembered for. The first that fits stands by the spawn. */
  features: Scene[];
  /** Lamps and trees, evenly spaced. */
  regular: Scene[];
  /** Each is slung across the street at its `y`, and given the `length` from wall to wall. */
  spans: PropEntry[];
  clutter: Scene[];
}

/** Something large that may stand on the skyline ahead. */
export interface Monument {
  prop: PropEntry;
  /** The least and the greatest z, in a street of the usual length. */
  far: Vec2;
  /** Of the ground that it takes. */
  radius: number;
}

/** What a seed may change beyond the gates. The clock is the first of the model's landmarks. */
interface Skyline {
  /** How far from the axis the clock may stand, how much further off than in the model, and the ground that it takes. */
  clock: { aside: Vec2; further: number; radius: number };
  /** The least and the most of the `monuments` that one street has. */
  count: Vec2;
  /** These take the place of the model's own of their kinds. */
  monuments(random: Random): Monument[];
}

/** How to generate the streets of an era. */
export interface Recipe {
  /** The era's own street, which lends its gates, clock, skyline, road, dress and crowd, and the houses to vary. */
  model: WholeStreet;
  town: TownRecipe;
  dress: TownDress;
  streetNames: string[];
  shops: Partial<Record<TradeName, string[]>>;
  /** Trades that need their own sort of building, which takes no other. */
  boundTrades?: TradeName[];
  /** The colours that people wear. */
  dyes: Tint[];
  course?(random: Random, plot: Plot): Course;
  /** What travels a stretch of the way, between two values of z. Its ground is kept clear. */
  traffic(random: Random, run: Run, plot: Plot): TrafficEntry[];
  /** A street narrower than this has no traffic, and no track or markings for it. */
  narrowestForTraffic: number;
  furniture(random: Random, plot: Plot): Furniture;
  /** What a lane has besides, being small enough for it. Its spans take the place of the others. */
  lane: Pick<Furniture, 'spans' | 'clutter'>;
  /** One of these stands in each forecourt. They are written about their own middle. */
  centrepieces: Scene[];
  skyline: Skyline;
  /** What closes an alley of this width. Without it, the houses leave none. */
  alley?(random: Random, width: number): PropEntry[];
  /** What a house brings with it, in its own frame: x to the right as seen from the street, z toward the street. */
  fittings?(random: Random, house: Lot): Scene[];
  /** The ground to leave on each side of a house. */
  margin?(house: HouseEntry): number;
}

/** A generated house. */
export type Lot = HouseEntry & Required<Pick<HouseEntry, 'side' | 'z' | 'width' | 'height' | 'stories'>>;
