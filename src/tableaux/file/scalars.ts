import type { Node } from 'jsonc-parser';
import * as v from 'valibot';
import { PALETTE, tint } from '../../visual/palette.ts';
import { address } from '../street-file.ts';
import { LIMITS } from './limits.ts';
import { spelledBy, suggest } from './spelling.ts';

const COLOR_NAMES = Object.keys(PALETTE);
const DECIMAL = /^[-+]?(\d+[.,]?\d*|\.\d+)(e[-+]?\d+)?$/i;
/** "1,500" is one and a half in Paris and fifteen hundred in London. */
const AMBIGUOUS = /^[-+]?[1-9]\d{0,2},\d{3}$/;
/** The message of a longer list would bury the suggestion. */
const MOST_LISTED = 16;
/** How many characters of a bad text a message repeats. */
export const LONGEST_QUOTED = 40;

export const isColor = (schema: v.GenericSchema): boolean => 'check' in schema && schema.check === tint.check;

function namesOf(schema: v.GenericSchema): readonly string[] | undefined {
  if (isColor(schema)) return COLOR_NAMES;
  return schema.type === 'picklist' ? (schema as v.PicklistSchema<string[], string>).options : undefined;
}

/** What a value in quotes, or in another spelling, stands for. */
function meaningOf(value: unknown, schema: v.GenericSchema): unknown {
  if (schema.type === 'string' && typeof value === 'number') return `${value}`;
  if (schema.type === 'string' || typeof value !== 'string') return value;
  const written = value.trim().replace('−', '-');
  if (isColor(schema) && /^(#|0x)?[\da-f]{6}$/i.test(written)) return Number.parseInt(written.slice(-6), 16);
  if (schema.type === 'boolean')
    return { true: true, false: false }[spelledBy(written, ['true', 'false']) ?? ''] ?? value;
  const names = namesOf(schema);
  const name = names && spelledBy(written, names);
  if (name) return name;
  return DECIMAL.test(written) && !AMBIGUOUS.test(written) ? Number(written.replace(',', '.')) : value;
}

export function describeNode({ type, value, children }: Node): string {
  if (type === 'object') return 'an object';
  if (type === 'array') return `a list of ${children?.length}`;
  if (typeof value !== 'string') return `${value}`;
  return JSON.stringify(value.length > LONGEST_QUOTED ? `${value.slice(0, LONGEST_QUOTED)}…` : value);
}

/** Reads a number, a flag, a name, a colour or a text, or says what is wrong with it. */
export function readScalar(node: Node, schema: v.GenericSchema): { value: unknown } | { problem: string } {
  const value = meaningOf(node.value, schema);
  const { success, issues } = v.safeParse(schema, value, { abortEarly: true });
  if (success && typeof value === 'string' && value.length > LIMITS.characters && schema !== address)
    return { problem: `expected a text of at most ${LIMITS.characters} characters; got ${value.length}.` };
  if (success) return { value: typeof value === 'string' ? value.normalize() : value };

  const names = namesOf(schema);
  const many = names && names.length > MOST_LISTED && `one of ${names.length} names`;
  const expected = isColor(schema) ? 'a colour of the palette, or one like "#c9b995"' : many || issues[0].message;
  const advice = [
    names && typeof value === 'string' && suggest(value, names),
    typeof value === 'string' && AMBIGUOUS.test(value) && 'Write it with a point, or with no comma.',
  ];
  return { problem: [`expected ${expected}; got ${describeNode(node)}.`, ...advice].filter(Boolean).join(' ') };
}
