import * as v from 'valibot';
import { angle, coordinate, count, fields, keyOf, measure, oneOf, position, seed, text } from '../core/options.ts';
import { buildingEntries } from '../visual/facade/options.ts';
import { ACTIVITIES } from '../visual/figures/activities.ts';
import { dressEntries } from '../visual/figures/wardrobe.ts';
import { groundSchema } from '../visual/ground/ground-plan.ts';
import { plaqueEntries } from '../visual/signs/plaque.ts';
import { THEMES } from '../visual/themes.ts';

const list = <Item extends v.GenericSchema>(item: Item) => v.optional(v.array(item, 'a list'), []);

/** A prop's other keys belong to its factory, which checks them. */
const prop = v.looseObject(
  { kind: text, x: v.optional(coordinate, 0), y: v.optional(coordinate, 0), z: v.optional(coordinate, 0) },
  'an object with a "kind"',
);

const relic = fields({
  id: text,
  title: plaqueEntries.title,
  emblem: plaqueEntries.emblem,
  /** The house's records to beat. */
  scores: plaqueEntries.scores,
});

const building = v.partial(fields({ ...buildingEntries, relic }));

const pair = v.strictTuple([coordinate, coordinate], 'a pair of numbers');

const person = fields({
  ...dressEntries,
  /** Points [x, z], walked round and round. One point is a place to stand, facing `yaw`. */
  route: v.pipe(v.array(pair, 'a list of [x, z]'), v.minLength(1, 'a list of at least one [x, z]')),
  yaw: v.optional(angle, 0),
  activity: v.optional(keyOf(ACTIVITIES), 'stroll'),
  pace: v.optional(measure(0.2, 2), 0.9),
  height: v.optional(measure(1, 2.1), 1.72),
});

/** Where the traveler stands and how the camera orbits him; or a free camera. */
const view = v.union(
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

/** A street as data. Positions are relative to its centre, and a prop's `y` to the ground under it. */
export const streetSchema = fields({
  format: v.optional(v.literal(1, 'the number 1'), 1),
  name: text,
  year: count(0, 9999),
  era: keyOf(THEMES),
  seed: v.optional(seed, 0),
  length: v.optional(measure(20, 400), 40),
  ground: v.optional(groundSchema, {}),
  buildings: list(building),
  props: list(prop),
  people: list(person),
  /** Props that are only seen from afar: they cast no shadow, give no light and stop nobody. */
  backdrop: list(prop),
  gates: list(fields({ leads: oneOf(['forward', 'back']), prop })),
  spawn: fields({ x: coordinate, z: coordinate }),
  /** The camera stays between these two values of z. */
  ends: v.optional(pair),
  views: v.optional(v.record(text, view, 'an object of named views'), {}),
});

export type StreetFile = v.InferInput<typeof streetSchema>;
export type StreetPlan = v.InferOutput<typeof streetSchema>;
export type PropPlan = v.InferOutput<typeof prop>;
export type Relic = v.InferOutput<typeof relic>;
export type View = v.InferOutput<typeof view>;
export type PersonPlan = v.InferOutput<typeof person>;
