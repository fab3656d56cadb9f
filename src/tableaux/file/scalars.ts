import type { Node } from 'jsonc-parser';
import * as v from 'valibot';
import { PALETTE, tint } from '../../visual/palette.ts';
import { address } from '../street-file.ts';
import { LIMITS } from './limits.ts';
import { inRadians, isAngle, readingsOf } from './numbers.ts';
import { spelledBy, suggest } from './spelling.ts';

const COLOR_NAMES = Object.keys(PALETTE);
const HEX = /^(?:#|0x)?([\da-f]{6})$|^#([\da-f]{3})$/i;
/** What is written so is a colour by its numbers, and no slip for a name. */
const CODED = /^\s*(#|0x|\d|\w+\()/i;
/** The message of a longer list would bury the suggestion. */
const MOST_LISTED = 16;
/** How many characters of a bad text a message repeats. */
export const LONGEST_QUOTED = 40;

export const isColor = (schema: v.GenericSchema): boolean => 'check' in schema && schema.check === tint.check;

function namesOf(schema: v.GenericSchema): readonly string[] | undefined {
  if (isColor(schema)) return COLOR_NAMES;
  return schema.type === 'picklist' ? (schema as v.PicklistSchema<string[], string>).options : undefined;
}

/** "#c9b995", or "#fff" for "#ffffff". */
function hexIn(written: string): number | undefined {
  const [found, long, short] = HEX.exec(written.trim()) ?? [];
  return found ? Number.parseInt(long ?? short.replace(/./g, '$&$&'), 16) : undefined;
}

/** What a value in quotes, or in another spelling, may stand for. */
function meaningsOf(value: unknown, schema: v.GenericSchema): unknown[] {
  if (schema.type === 'string' && typeof value === 'number') return [`${value}`];
  if (schema.type === 'string' || typeof value !== 'string') return [value];
  if (schema.type === 'boolean')
    return [{ true: true, false: false }[spelledBy(value, ['true', 'false']) ?? ''] ?? value];
  const names = namesOf(schema);
  const named = (isColor(schema) ? hexIn(value) : undefined) ?? (names && spelledBy(value, names));
  if (named !== undefined) return [named];
  const readings = readingsOf(value, schema);
  return readings.length > 0 ? readings : [value];
}

export function describeNode({ type, value, children }: Node): string {
  if (type === 'object') return 'an object';
  if (type === 'array') return `a list of ${children?.length}`;
  if (typeof value !== 'string') return `${value}`;
  return JSON.stringify(value.length > LONGEST_QUOTED ? `${value.slice(0, LONGEST_QUOTED)}…` : value);
}

/** What to write in place of a value that is refused. */
function adviceOn(value: unknown, meanings: readonly unknown[], schema: v.GenericSchema): string | undefined {
  const names = namesOf(schema);
  if (isColor(schema) && CODED.test(`${value}`)) return 'After its "#", a colour has three or six of 0-9 and a-f.';
  if (names) return typeof value === 'string' ? suggest(value, names) : undefined;
  if (meanings.length > 1)
    return `Neither ${meanings.join(' nor ')} fits. Write it with a point, and within those limits.`;
  if (!isAngle(schema)) return undefined;
  const degrees = `${value}°`;
  return `These limits are radians.${v.is(schema, inRadians(degrees)) ? ` For degrees, write "${degrees}".` : ''}`;
}

/** Reads a number, a flag, a name, a colour or a text, or says what is wrong with it. */
export function readScalar(node: Node, schema: v.GenericSchema): { value: unknown } | { problem: string } {
  const meanings = meaningsOf(node.value, schema).map((each) => (isAngle(schema) ? inRadians(each) : each));
  const fitting = meanings.filter((each) => v.is(schema, each));
  const [value] = fitting;
  if (fitting.length > 1) {
    const [decimal, whole] = readingsOf(node.value, schema);
    return {
      problem: `${describeNode(node)} can be read in two ways. Write it with a point, ${decimal}, or with no comma, ${whole}.`,
    };
  }
  if (typeof value === 'string' && value.length > LIMITS.characters && schema !== address)
    return { problem: `expected a text of at most ${LIMITS.characters} characters; got ${value.length}.` };
  if (fitting.length > 0) return { value: typeof value === 'string' ? value.normalize() : value };

  const names = namesOf(schema);
  const many = names && names.length > MOST_LISTED && `one of ${names.length} names`;
  const expected = isColor(schema)
    ? 'a colour of the palette, or one like "#c9b995"'
    : many || v.safeParse(schema, meanings[0], { abortEarly: true }).issues?.[0].message;
  const advice = adviceOn(node.value, meanings, schema);
  return { problem: [`expected ${expected}; got ${describeNode(node)}.`, advice].filter(Boolean).join(' ') };
}
