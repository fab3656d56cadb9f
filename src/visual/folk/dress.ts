import * as v from 'valibot';
import { count, flag, measure, oneOf } from '../../core/options.ts';
import { tint } from '../palette.ts';

// Only the names are here. What cuts and moves them loads after the first frame.

const names = <const Name extends string>(...all: Name[]) => v.optional(oneOf(all));

/** What a street's data may say of someone's looks. What it leaves out follows from the rest, or from the seed. */
export const dressEntries = {
  body: names('woman', 'man', 'girl', 'boy', 'oldWoman', 'oldMan'),
  /** From thin to stout. */
  build: v.optional(measure(-1, 1)),
  face: v.optional(count(1, 12)),
  skin: v.optional(tint, 'skin'),
  hair: v.optional(tint, 'hair'),
  hairdo: names('short', 'bob', 'long', 'bun', 'swept', 'wig', 'curls', 'bald'),
  beard: v.optional(tint),
  top: tint,
  /** The cut of the main garment. */
  skirt: v.optional(
    oneOf([
      ...['tunic', 'gown', 'robe', 'doublet', 'coat', 'court', 'smock', 'jacket'],
      ...['frock', 'crinoline', 'bell', 'blouson', 'suit', 'parka'],
    ] as const),
    'tunic',
  ),
  fabric: names('wool', 'silk', 'leather', 'striped', 'checked', 'brocade', 'slashed', 'quilted', 'knit'),
  sleeves: names('fitted', 'loose', 'wide', 'puffed', 'cuffed', 'rolled', 'padded'),
  collar: names('band', 'ruff', 'cravat', 'tie', 'scarf', 'shawl', 'fur'),
  /** Of borders, cuffs, and what shows in front. */
  trim: v.optional(tint),
  legs: v.optional(tint, 'hide'),
  shoes: v.optional(tint),
  boots: v.optional(flag),
  hat: names(
    ...(['coif', 'hood', 'veil', 'straw', 'chaperon', 'beret', 'plumed', 'fontange', 'kettle'] as const),
    ...(['topHat', 'bowler', 'boater', 'cap', 'bonnet', 'picture', 'mane', 'crest', 'beanie'] as const),
  ),
  hatColor: v.optional(tint, 'linen'),
  apron: v.optional(tint),
  cape: v.optional(tint),
  /** A line of light round the hem and the collar. */
  piping: v.optional(tint),
  holds: names(
    ...(['hammer', 'basket', 'spear', 'lantern', 'cane', 'shovel', 'umbrella'] as const),
    ...(['broom', 'jug', 'bag', 'book', 'cup', 'sack', 'crate'] as const),
  ),
};
export const dressSchema = v.object(dressEntries);
export type Dress = v.InferOutput<typeof dressSchema>;
export type DressEntry = v.InferInput<typeof dressSchema>;
/** The values of one of its choices. */
export type Choice<Key extends keyof Dress> = NonNullable<Dress[Key]>;

const USUAL_HEIGHTS = { woman: 1.63, man: 1.75, girl: 1.24, boy: 1.3, oldWoman: 1.57, oldMan: 1.69 };
const LONG_SKIRTS: readonly Dress['skirt'][] = ['gown', 'court', 'crinoline', 'bell', 'suit'];
const CHILD_BELOW = 1.5;

/** Who wears a dress that does not say. */
export function bodyOf({ body, skirt, beard, hat }: DressEntry, height = CHILD_BELOW): Choice<'body'> {
  const female = !beard && (hat === 'picture' || hat === 'mane' || LONG_SKIRTS.includes(skirt ?? 'tunic'));
  if (height < CHILD_BELOW && !beard) return body ?? (female ? 'girl' : 'boy');
  return body ?? (female ? 'woman' : 'man');
}

export const usualHeight = (dress: DressEntry): number => USUAL_HEIGHTS[bodyOf(dress)];
export const isChild = (body: Choice<'body'>): boolean => body === 'girl' || body === 'boy';
export const isOld = (body: Choice<'body'>): boolean => body === 'oldWoman' || body === 'oldMan';
export const isFemale = (body: Choice<'body'>): boolean => body === 'woman' || body === 'girl' || body === 'oldWoman';
