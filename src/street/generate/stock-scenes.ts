import { centimetres, divide, SIDES, type Vec2 } from '../../core/math.ts';
import type { Random } from '../../core/random.ts';
import type { WareName } from '../../visual/decor/trades/wares.ts';
import { FASCIA, STEP_RISE } from '../../visual/facade/plan.ts';
import type { Tint } from '../../visual/palette.ts';
import { SOUTH } from '../directions.ts';
import type { GroundEntry, PropEntry } from '../street-file.ts';
import type { Extra, Lot, Monument, Scene } from './recipe.ts';
import { STRETCH } from './stretches.ts';

// What the recipes of several eras share.

/** Two people who talk, about a point. */
export const gossips = (x: number, z: number): Extra[] => [
  { activity: 'talk', x: x - 0.42, z: z + 0.22, yaw: 2.05 },
  { activity: 'talk', x: x + 0.42, z: z - 0.22, yaw: -1.09 },
];

/** This many in every 40 m. The first lies ahead of whoever arrives, and catches the lamps for him. */
export const puddlesAlong = (random: Random, half: number, count: number): GroundEntry['puddles'] =>
  divide(Math.max(Math.ceil((count * half) / (STRETCH / 2)) - 1, 1), 8.4 - half, half - 6).map((z) => ({
    x: centimetres(random.pick(SIDES) * random.range(0.8, 2.6)),
    z: centimetres(z + random.jitter(0.8)),
    radius: centimetres(random.range(1.1, 1.6)),
  }));

export const marketStall = (random: Random, colors: Tint[], wares: WareName[]): Scene => ({
  props: [
    { kind: 'stall', x: 4.2, yaw: SOUTH + 0.6, color: random.pick(colors), striped: random.chance(0.5), wares },
    { kind: 'basket', x: 2.7, z: -0.7, wares: random.pick(['cabbages', 'apples', 'onions']) },
    { kind: 'sack', x: 4.6, z: -1.6, open: true },
  ],
  people: [{ activity: 'work', x: 4.85, z: 1, yaw: -2.6 }],
  ground: { straw: [{ x: 4.2, z: -1, radius: 1.5 }] },
  slack: 1,
});

export const pigeons = (color: Tint = 'dove'): Scene => ({
  props: [
    { kind: 'pigeon', x: 1.7, yaw: 1, color },
    { kind: 'pigeon', x: 1.3, z: -0.6, yaw: 3 },
    { kind: 'pigeon', x: 2.2, z: 0.5, yaw: 4.4, color },
  ],
  slack: 0.6,
});

/** How a street is planted, if a full avenue has so many trees: on both sides, on one, or only far down it. */
export const planting = (random: Random, count: number): Pick<Scene, 'count' | 'side' | 'late'> =>
  random.pick([{ count }, { count: Math.ceil(count * 0.7), side: random.pick(SIDES) }, { count: 1, late: true }]);

/** So many of one prop, each by itself against the wall. */
export const byTheWall = (prop: PropEntry, count: number): Scene => ({ props: [{ ...prop, x: 7.2 }], count });

/** Lines of washing across a lane, at these heights. */
export const washing = (...heights: number[]): PropEntry[] =>
  heights.map((y) => ({ kind: 'clothesline', y, sag: 0.2 }));

/** A prop on the skyline that faces the street, of a height between two. */
export const monument = (random: Random, prop: PropEntry, heights: Vec2, far: Vec2, radius: number): Monument => ({
  prop: { yaw: SOUTH, ...prop, height: centimetres(random.range(...heights)) },
  far,
  radius,
});

/** The height of a ground floor that has a shopfront. */
export const shopfrontHeight = ({ height, stories, doorHeight = 2.3 }: Lot): number =>
  centimetres(Math.max((height / stories) * 1.2, doorHeight + STEP_RISE + FASCIA));

/** The x, in a house's own frame, of the middle of the front that its door leaves. */
export const besideTheDoor = ({ doorSide }: Lot): number => (doorSide === 'left' ? 1 : -1);
