import * as v from 'valibot';
import { placeAnimal } from '../../folk/role.ts';
import { tint } from '../../palette.ts';
import { defineProp } from '../define-prop.ts';

/** A hen. In a street it pecks about, and runs from whoever comes near. */
export const makeChicken = defineProp('makeChicken', { color: v.optional(tint, 'russet') }, (b, { color }) =>
  placeAnimal(b, 'hen', color, 'free'),
);
