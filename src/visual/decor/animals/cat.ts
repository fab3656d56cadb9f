import * as v from 'valibot';
import { placeAnimal } from '../../folk/role.ts';
import { tint } from '../../palette.ts';
import { defineProp } from '../define-prop.ts';

/** A cat. In a street it sits, looks about, and now and then goes a few steps. */
export const makeCat = defineProp('makeCat', { color: v.optional(tint, 'ginger') }, (b, { color }) =>
  placeAnimal(b, 'cat', color, 'free'),
);
