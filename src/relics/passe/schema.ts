import * as v from 'valibot';
import { count, fields, keyOf, measure, oneOf, readOptions, seed, text } from '../../core/options.ts';
import { EMBLEMS } from '../../visual/signs/emblems.ts';
import { TYPEFACES } from '../../visual/textures/drawn-texture.ts';
import { color, listOf, words } from '../version-schema.ts';

/** Each beats the next, and the last beats the first. */
export const MOVES = ['thrust', 'cut', 'parry'] as const;
const SCENES = ['lists', 'loggia', 'garden', 'foundry', 'rooftops', 'arcade', 'orbit'] as const;
const HEADS = ['helm', 'bascinet', 'beret', 'plume', 'cap', 'topHat', 'band', 'visor'] as const;
const COATS = ['surcoat', 'doublet', 'tabard', 'apron', 'tails', 'jacket', 'suit'] as const;
const WEAPONS = ['sword', 'axe', 'rapier', 'hammer', 'cane', 'beam'] as const;
const EXTRAS = ['shield', 'cape', 'scarf', 'beard', 'mask', 'braid'] as const;

const FIGHTERS_A_SIDE = 2;
const DICE_A_SIDE = 5;
const BOUTS = 5;

export const hitPoints = count(0, 999);
const bonus = count(0, 20);
const typeface = keyOf(TYPEFACES);

export const rulesSchema = fields({
  faces: v.optional(count(2, 9), 6),
  edge: v.optional(bonus, 3),
  power: v.optional(fields({ thrust: bonus, cut: bonus, parry: bonus }), { thrust: 3, cut: 4, parry: 2 }),
  flourish: v.optional(bonus, 2),
  streak: v.optional(bonus, 0),
});

export const traits = {
  health: v.pipe(hitPoints, v.minValue(1, 'at least 1')),
  dice: v.optional(count(1, DICE_A_SIDE), 2),
  skill: v.optional(bonus, 0),
  haste: v.optional(count(-3, 3), 0),
  moves: v.optional(listOf(oneOf(MOVES), 1, 12), [...MOVES]),
  veil: v.optional(measure(0, 1), 0),
};

const entrants = listOf(fields({ name: text, ...traits }), 1, 20);
export const setupSchema = fields({
  seed: v.optional(seed, 0),
  rules: v.optional(rulesSchema, {}),
  heroes: entrants,
  foes: entrants,
});

const lookSchema = fields({
  head: oneOf(HEADS),
  coat: oneOf(COATS),
  weapon: oneOf(WEAPONS),
  extras: v.optional(v.array(oneOf(EXTRAS)), []),
  cloth: color,
  trim: color,
  legs: color,
  skin: v.optional(color, '#e6b48c'),
  size: v.optional(measure(0.85, 1.12), 1),
});

const character = fields({ name: words, look: lookSchema, ...traits });
const party = v.pipe(
  listOf(character, 1, FIGHTERS_A_SIDE),
  v.check(
    (all) => all.reduce((sum, { dice }) => sum + dice, 0) <= DICE_A_SIDE,
    `a side of at most ${DICE_A_SIDE} dice`,
  ),
);
const nerveSchema = fields({ below: measure(0, 1), will: oneOf(['flee', 'surrender']) });

const versionSchema = fields({
  name: words,
  emblem: keyOf(EMBLEMS),
  palette: fields({ ground: color, ink: color, accent: color }),
  scene: oneOf(SCENES),
  font: typeface,
  digits: typeface,
  twist: words,
  rules: v.optional(rulesSchema, {}),
  rest: hitPoints,
  heroes: party,
  bouts: listOf(fields({ foes: party, nerve: v.optional(nerveSchema) }), 1, BOUTS),
});

export type Move = (typeof MOVES)[number];
export type Setup = v.InferOutput<typeof setupSchema>;
export type Look = v.InferOutput<typeof lookSchema>;
export type Character = v.InferOutput<typeof character>;
export type Nerve = v.InferOutput<typeof nerveSchema>;
export type PasseFile = v.InferInput<typeof versionSchema>;
export type Passe = v.InferOutput<typeof versionSchema>;

export const readVersion = (file: unknown): Passe => readOptions('La Passe d’armes', versionSchema, file);
