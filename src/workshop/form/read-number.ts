import * as v from 'valibot';
import { readScalar } from '../../tableaux/file/scalars.ts';
import type { Phrase } from '../words/words.ts';

const FINITE = v.pipe(v.number(), v.finite());

function asInAFile(text: string): number | undefined {
  const read = readScalar({ type: 'string', value: text, offset: 0, length: text.length }, FINITE);
  return 'value' in read ? (read.value as number) : undefined;
}

/** The number that was typed, with or without its unit, or why it is refused. */
export function readNumber(typed: string, { min, max }: { min: number; max: number }, unit = ''): number | Phrase {
  const text = typed.trim();
  const digits = unit && text.endsWith(unit) ? text.slice(0, -unit.length) : text;
  const value = asInAFile(digits);
  if (value !== undefined) return value >= min && value <= max ? value : (words) => words.outOfRange(min, max);
  const ambiguous = asInAFile(digits.replace(',', '.')) !== undefined;
  return (words) => (ambiguous ? words.ambiguous(text) : words.notANumber(text));
}
