import * as v from 'valibot';
import { count, fields, flag, keyOf, measure, oneOf, readOptions, text } from '../../core/options.ts';
import { EMBLEMS } from '../../visual/signs/emblems.ts';
import { TYPEFACES } from '../../visual/textures/drawn-texture.ts';
import { color, words } from '../version-schema.ts';
import { FIGURES } from './art/figures/index.ts';
import { PIGMENTS, type Pigment } from './art/marks.ts';
import { MOTIF_NAMES } from './art/motifs.ts';
import { SCENES } from './art/scenes/index.ts';
import { ammunition, blast, length, list, opening, pattern, seconds, share, speed } from './attack-schema.ts';

const palette = fields(Object.fromEntries(PIGMENTS.map((name) => [name, color])) as Record<Pigment, typeof color>);
const moment = measure(0, 300);
const table = <Row extends v.GenericSchema>(row: Row) => v.record(text, row, 'an object of named entries');

const body = { figure: keyOf(FIGURES), size: measure(10, 300), radius: measure(1, 128) };
const fighter = { ...body, health: measure(1, 10_000), speed, knockback_resistance: v.optional(share, 0) };

const hero = fields({
  ...fighter,
  /** How long a wound keeps off the next. */
  grace: v.optional(seconds, 0.7),
  weapon: pattern,
  breath: pattern,
});

const creature = fields({
  ...fighter,
  points: count(0, 1000),
  /** It comes no nearer than this; if it `flees`, it turns its back and runs when the hero does. */
  distance: v.optional(length, 0),
  flees: v.optional(flag, false),
  sight_angle: v.optional(opening, 220),
  attack_needs_sight: v.optional(flag, true),
  attacks: list(pattern),
});

const wave = fields({
  creature: text,
  from: moment,
  /** Without it, the wave comes once. */
  every: v.optional(measure(0.5, 300)),
  until: v.optional(moment),
  count: v.optional(count(1, 12), 1),
  herald: v.optional(words),
});

const version = fields({
  name: words,
  emblem: keyOf(EMBLEMS),
  palette,
  story: words,
  breath_name: words,
  scene: keyOf(SCENES),
  lettering: keyOf(TYPEFACES),
  /** What drifts in the air. */
  weather: oneOf(MOTIF_NAMES),
  token: keyOf(FIGURES),
  duration: v.optional(moment, 120),
  /** Beyond this many creatures, the waves that repeat skip their turn. */
  crowd: v.optional(count(1, 100), 28),
  obstacles: v.optional(list(fields({ ...body, x: length, y: length })), []),
  remedy: v.optional(fields({ every: measure(1, 300), blast })),
  ammunition: v.optional(table(ammunition), {}),
  hero,
  creatures: table(creature),
  waves: list(wave),
});

export type VersionFile = v.InferInput<typeof version>;
export type SouffleVersion = v.InferOutput<typeof version>;
export type HeroKind = v.InferOutput<typeof hero>;
export type CreatureKind = v.InferOutput<typeof creature>;
export type Wave = v.InferOutput<typeof wave>;

function requireEntry(what: string, name: string | undefined, entries: object): void {
  if (name === undefined || Object.hasOwn(entries, name)) return;
  throw new RangeError(`Le Souffle: unknown ${what} "${name}"; expected one of ${Object.keys(entries).join(', ')}.`);
}

/** Returns a version with its defaults, or throws an error that names its first fault. */
export function readVersion(file: unknown): SouffleVersion {
  const read = readOptions('Le Souffle', version, file);
  const patterns = [
    read.hero.weapon,
    read.hero.breath,
    ...Object.values(read.creatures).flatMap((each) => each.attacks),
  ];
  const blows = patterns.flatMap((each) => (each.mode === 'simple' ? [each.blow] : each.strikes));
  for (const { ammunition: name, blast: burst } of blows) {
    requireEntry('ammunition', name, read.ammunition);
    if (name !== undefined && burst?.trigger === 'immediate')
      throw new RangeError(`Le Souffle: a blow whose blast is "immediate" cannot also throw "${name}"; use "on_hit".`);
  }
  for (const each of read.waves) requireEntry('creature', each.creature, read.creatures);
  return read;
}
