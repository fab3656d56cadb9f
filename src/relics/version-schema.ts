import * as v from 'valibot';
import { fields, text } from '../core/options.ts';

export const words = fields({ en: text, fr: text });
export const color = v.pipe(text, v.regex(/^#[0-9a-f]{6}$/i, 'a colour such as #c8402a'));

export function listOf<Item extends v.GenericSchema>(item: Item, min: number, max: number) {
  const allowed = `a list of ${min} to ${max} items`;
  return v.pipe(v.array(item, allowed), v.minLength(min, allowed), v.maxLength(max, allowed));
}
