import { Random, type Seed } from '../../../core/random.ts';
import type { Words } from '../../game.ts';
import type { Ammunition, BlastSettings, Pattern, Strike } from '../attack-schema.ts';
import type { CreatureKind, HeroKind, SouffleVersion } from '../schema.ts';
import { ARENA, type Disc, type Sector, type Spot } from './geometry.ts';
import { compile, type Timeline } from './timeline.ts';

export const TICKS_PER_SECOND = 60;
export const TICK = 1 / TICKS_PER_SECOND;

export type Side = 'hero' | 'creatures';

/** A timeline being played. */
export interface Run {
  ticks: number;
  aim: number;
  strikes: { strike: Strike; anchor?: Spot; touched: Set<Actor>; over: boolean }[];
}

export interface Attack {
  readonly timeline: Timeline;
  readyAt: number;
  run?: Run;
}

export interface Actor<Kind = HeroKind | CreatureKind> extends Disc {
  readonly kind: Kind;
  readonly side: Side;
  readonly bornAt: number;
  readonly attacks: Attack[];
  health: number;
  hurtAt: number;
  facing: number;
  /** As measured over the last tick. */
  velocity: Spot;
  /** What is left of the knockback. */
  shove: Spot;
  pace: { multiplier: number; until: number };
}

export interface Creature extends Actor<CreatureKind> {
  /** Where it last saw the hero, or was hurt from. */
  lastKnown?: Spot;
  /** Where it goes while it knows of nobody. */
  errand?: Spot;
}

export interface Shot extends Disc {
  readonly side: Side;
  readonly strike: Strike;
  readonly name: string;
  readonly ammunition: Ammunition;
  readonly heading: number;
  readonly touched: Set<Actor>;
  age: number;
}

/** Its `radius` is that of its front. */
export interface Blast extends Sector {
  readonly side: Side;
  readonly settings: BlastSettings;
  readonly damage: number;
  readonly bornAt: number;
  readonly struckAt: Map<Actor, number>;
  /** When the front reached the rim. From then on it is only seen. */
  spentAt?: number;
}

export interface Arrival extends Spot {
  readonly kind: CreatureKind;
  readonly at: number;
}

export interface Pickup extends Disc {
  readonly what: 'token' | 'remedy';
  readonly until: number;
}

/** What a tick decided, for the screen to show and sound. */
export type Happening =
  | { what: 'shot' | 'blast'; side: Side; at: Spot }
  | { what: 'swipe'; side: Side; at: Sector }
  | { what: 'hurt' | 'healed'; side: Side; at: Spot; amount: number }
  | { what: 'fell'; creature: Creature; points: number }
  | { what: 'token'; at: Spot; raised: boolean }
  | { what: 'herald'; words: Words }
  | { what: 'ended' };

export interface Arena {
  readonly version: SouffleVersion;
  readonly random: Random;
  readonly hero: Actor<HeroKind>;
  ticks: number;
  time: number;
  creatures: Creature[];
  arrivals: Arrival[];
  shots: Shot[];
  blasts: Blast[];
  pickups: Pickup[];
  happenings: Happening[];
  score: number;
  /** The tokens in hand, which set the multiplier. */
  tokens: number;
  ending?: 'survived' | 'fallen';
}

/** Times are counted in whole ticks, so that no sum of sixtieths falls just short. */
export const ticksIn = (seconds: number): number => Math.round(seconds * TICKS_PER_SECOND);
export const everyone = (arena: Arena): Actor[] => [arena.hero, ...arena.creatures];
export const foesOf = (arena: Arena, side: Side): Actor[] => (side === 'hero' ? arena.creatures : [arena.hero]);

export function createActor<Kind extends HeroKind | CreatureKind>(
  kind: Kind,
  side: Side,
  patterns: Pattern[],
  { x, y }: Spot,
  bornAt: number,
): Actor<Kind> {
  return {
    kind,
    side,
    bornAt,
    x,
    y,
    radius: kind.radius,
    health: kind.health,
    hurtAt: -Infinity,
    facing: 0,
    velocity: { x: 0, y: 0 },
    shove: { x: 0, y: 0 },
    pace: { multiplier: 1, until: 0 },
    attacks: patterns.map((pattern) => ({ timeline: compile(pattern), readyAt: bornAt })),
  };
}

export function createArena(version: SouffleVersion, seed: Seed): Arena {
  const { hero } = version;
  return {
    version,
    random: new Random(seed).fork('souffle'),
    hero: createActor(hero, 'hero', [hero.weapon, hero.breath], { x: ARENA.width / 2, y: ARENA.height * 0.72 }, 0),
    ticks: 0,
    time: 0,
    creatures: [],
    arrivals: [],
    shots: [],
    blasts: [],
    pickups: [],
    happenings: [],
    score: 0,
    tokens: 0,
  };
}
