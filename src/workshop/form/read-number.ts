import { readingsOf } from '../../street/file/numbers.ts';
import type { Phrase } from '../words/words.ts';

/** The number that was typed, with or without its unit, or why it is refused. */
export function readNumber(typed: string, { min, max }: { min: number; max: number }, unit = ''): number | Phrase {
  const text = typed.trim();
  const digits = unit && text.endsWith(unit) ? text.slice(0, -unit.length) : text;
  const [value, other] = readingsOf(digits).filter(Number.isFinite);
  if (value === undefined) return (words) => words.notANumber(text);
  if (other !== undefined) return (words) => words.ambiguous(text);
  return value >= min && value <= max ? value : (words) => words.outOfRange(min, max);
}
