import * as v from 'valibot';
import { GAME_NAMES } from '../core/game-names.ts';
import {
  angle,
  coordinate,
  count,
  fields,
  flag,
  keyOf,
  measure,
  oneOf,
  position,
  seed,
  text,
} from '../core/options.ts';
import { STREET_WIDTH, USUAL_WIDTH } from '../layout/cross-section.ts';
import { PLAN_LIMITS } from '../layout/town/plan.ts';
import { THEMES } from '../tableaux/themes.ts';
import { buildingEntries } from '../visual/facade/options.ts';
import { ACTIVITIES } from '../visual/folk/actor.ts';
import { dressEntries } from '../visual/folk/dress.ts';
import { groundSchema } from '../visual/ground/ground-plan.ts';
import { plaqueEntries } from '../visual/signs/plaque.ts';
import { themeChanges } from '../visual/theme.ts';
import { LIMITS, SHORTEST_LENGTH, USUAL_LENGTH } from './file/limits.ts';

const list = <Item extends v.GenericSchema>(item: Item, most = LIMITS.entries) =>
  v.optional(v.pipe(v.array(item, 'a list'), v.maxLength(most, `a list of at most ${most}`)), []);

/** The version of the format that this release reads and writes. */
export const FORMAT = 1;

/** A prop's other keys belong to its factory, which checks them. */
export const propSchema = v.looseObject(
  { kind: text, x: v.optional(coordinate, 0), y: v.optional(coordinate, 0), z: v.optional(coordinate, 0) },
  'an object with a "kind"',
);

const relic = fields({
  id: text,
  game: v.optional(oneOf(GAME_NAMES)),
  title: plaqueEntries.title,
  emblem: plaqueEntries.emblem,
  /** The house's records to beat. */
  scores: plaqueEntries.scores,
});

export const houseSchema = v.partial(fields({ id: text, ...buildingEntries, relic }));

const level = measure(-PLAN_LIMITS.level, PLAN_LIMITS.level);
const POINT = 'a point [x, z] or [x, z, level]';
const points = (least: number, most: number) =>
  v.pipe(
    v.array(v.pipe(v.array(coordinate, POINT), v.minLength(2, POINT), v.maxLength(3, POINT)), 'a list of points'),
    v.minLength(least, `a list of at least ${least} points`),
    v.maxLength(most, `a list of at most ${most} points`),
  );

const way = fields({
  name: v.optional(text),
  width: v.optional(measure(2, 40), 6),
  points: points(2, LIMITS.entries),
  passage: v.optional(flag),
  walled: v.optional(flag),
  rails: v.optional(flag),
});

const square = fields({
  name: v.optional(text),
  level: v.optional(level),
  outline: points(3, 200),
  walled: v.optional(flag),
});

/** A house whose place is its outline. */
const lot = fields({
  ...v.omit(houseSchema, ['side', 'x', 'z', 'yaw', 'width', 'depth']).entries,
  outline: buildingEntries.outline,
});

export const planSchema = fields({
  ways: list(way, LIMITS.ways),
  squares: list(square),
  lots: v.optional(list(lot, LIMITS.lots).wrapped),
});

/** The plans that are generated. */
export const PLAN_KINDS = ['winding', 'town'] as const;

const pair = v.strictTuple([coordinate, coordinate], 'a pair of numbers');

const person = fields({
  ...dressEntries,
  /** Points [x, z], walked round and round. One point is a place to stand, facing `yaw`. */
  route: v.pipe(v.array(pair, 'a list of [x, z]'), v.minLength(1, 'a list of at least one [x, z]')),
  yaw: v.optional(angle, 0),
  activity: v.optional(oneOf(ACTIVITIES), 'stroll'),
  pace: v.optional(measure(0.2, 2), 0.9),
  height: v.optional(measure(1, 2.1), 1.72),
});

/** Those who find their own errands. */
const crowd = fields({
  count: count(0, LIMITS.people),
  /** Each is dealt in turn, with another face and another shade of its colour. */
  wardrobe: v.pipe(
    v.array(fields(dressEntries), 'a list of outfits'),
    v.minLength(1, 'a list of at least one outfit'),
    v.maxLength(LIMITS.people, `a list of at most ${LIMITS.people}`),
  ),
  dogs: v.optional(count(0, LIMITS.dogs), 0),
});

/** A prop that travels. */
export const trafficSchema = fields({
  prop: propSchema,
  /** What follows it, in order. */
  tows: list(propSchema, LIMITS.towed),
  /** Points [x, z] of a smooth line. */
  route: v.pipe(
    v.array(pair, 'a list of [x, z]'),
    v.minLength(2, 'a list of at least two [x, z]'),
    v.maxLength(LIMITS.entries, `a list of at most ${LIMITS.entries}`),
  ),
  /** To and fro without turning, and not round and round. A route of two points always is. */
  shuttle: v.optional(flag, false),
  pace: v.optional(measure(0.2, 6), 1.2),
  /** It starts at the point of its route nearest to this, and waits at those nearest to its stops. */
  start: v.optional(pair),
  stops: list(pair),
  /** In seconds. */
  wait: v.optional(measure(0, 600), 6),
});

/** Where the traveler stands and how the camera orbits him; or a free camera. */
export const view = v.union(
  [
    fields({
      x: coordinate,
      z: coordinate,
      yaw: v.optional(angle),
      pitch: v.optional(angle),
      distance: v.optional(measure(1.6, 8.5)),
    }),
    fields({ from: position, to: position }),
  ],
  '{ x, z, yaw, pitch, distance } or { from, to }',
);

export const gate = fields({ leads: oneOf(['forward', 'back']), prop: propSchema });

/** A text that is never drawn, and so may be of any length. */
const address = v.string('a path or a URL');

/** The views that every street has besides its `entrance`. */
export const VIEW_NAMES = ['middle', 'back', 'facade', 'detail', 'clock'] as const;

const entries = {
  $schema: v.optional(address),
  format: v.optional(v.literal(FORMAT, `the number ${FORMAT}`), FORMAT),
  name: text,
  year: count(0, 9999),
  era: keyOf(THEMES),
  seed: v.optional(seed, 0),
  length: v.optional(measure(SHORTEST_LENGTH, LIMITS.plan), USUAL_LENGTH),
  plan: v.optional(planSchema),
  width: v.optional(measure(STREET_WIDTH.least, STREET_WIDTH.most), USUAL_WIDTH),
  theme: v.optional(themeChanges),
  ground: v.optional(groundSchema, {}),
  buildings: list(houseSchema, LIMITS.buildings),
  props: list(propSchema, LIMITS.props),
  people: list(person, LIMITS.people),
  crowd: v.optional(crowd),
  traffic: list(trafficSchema, LIMITS.traffic),
  landmarks: list(propSchema),
  backdrop: list(propSchema),
  gates: list(gate),
  spawn: fields({ x: coordinate, z: coordinate }),
  ends: v.optional(pair),
  views: v.optional(v.record(text, view, 'an object of named views'), {}),
};

/** A street with nothing left to generate. Positions are from its centre, and a prop's `y` from the ground under it. */
export const streetSchema = fields(entries);

/** A street as someone may write it: its era, and as much of the rest as they like. */
export const fileSchema = fields({
  ...v.partial(streetSchema).entries,
  era: entries.era,
  plan: v.optional(v.union([planSchema, oneOf(PLAN_KINDS)], `${PLAN_KINDS.join(', ')}, or { ways, squares, lots }`)),
  fill: v.optional(flag),
});

/** A street as data. */
export type StreetFile = v.InferInput<typeof fileSchema>;
export type WholeStreet = v.InferInput<typeof streetSchema>;
export type HouseEntry = v.InferInput<typeof houseSchema>;
export type LotEntry = v.InferInput<typeof lot>;
export type PlanEntry = v.InferInput<typeof planSchema>;
export type RelicEntry = v.InferInput<typeof relic>;
export type PropEntry = v.InferInput<typeof propSchema>;
export type PersonEntry = v.InferInput<typeof person>;
export type TrafficEntry = v.InferInput<typeof trafficSchema>;
export type GroundEntry = v.InferInput<typeof groundSchema>;

export type StreetPlan = v.InferOutput<typeof streetSchema>;
export type HousePlan = v.InferOutput<typeof houseSchema>;
export type PropPlan = v.InferOutput<typeof propSchema>;
export type Relic = v.InferOutput<typeof relic>;
export type View = v.InferOutput<typeof view>;
export type TrafficPlan = v.InferOutput<typeof trafficSchema>;
export type PersonPlan = v.InferOutput<typeof person>;
