import type { Node } from 'jsonc-parser';
import { PALETTE } from '../../visual/palette.ts';
import { LIMITS } from './limits.ts';
import { inRadians, readingsOf } from './numbers.ts';
import type { Field, FieldOf } from './shape.ts';
import { spelledBy, suggest } from './spelling.ts';

const COLOR_NAMES = Object.keys(PALETTE);
const FLAGS = ['true', 'false'];
const HEX = /^(?:#|0x)?([\da-f]{6})$|^#([\da-f]{3})$/i;
/** What is written so is a colour by its numbers, and no slip for a name. */
const CODED = /^\s*(#|0x|\d|\w+\()/i;
/** The message of a longer list would bury the suggestion. */
const MOST_LISTED = 16;
/** How many characters of a bad text a message repeats. */
export const LONGEST_QUOTED = 40;

/** "#c9b995", or "#fff" for "#ffffff". */
function hexIn(written: string): number | undefined {
  const [found, long, short] = HEX.exec(written.trim()) ?? [];
  return found ? Number.parseInt(long ?? short.replace(/./g, '$&$&'), 16) : undefined;
}

const fits = (value: unknown, { min, max }: FieldOf<'number'>): boolean =>
  typeof value === 'number' && value >= min && value <= max;

/** What a value may stand for, where a number is expected. */
function numbersIn(value: unknown, field: FieldOf<'number'>): unknown[] {
  const readings = typeof value === 'string' ? readingsOf(value, field) : [];
  return (readings.length > 0 ? readings : [value]).map((each) => (field.angle ? inRadians(each) : each));
}

/** What a text stands for in the format's own spelling, if it is anything but a text. */
function meaningOf(text: string, field: Field): unknown {
  if (field.type === 'flag') return { true: true, false: false }[spelledBy(text, FLAGS) ?? ''];
  if (field.type === 'choice') return spelledBy(text, field.choices);
  if (field.type === 'color') return hexIn(text) ?? spelledBy(text, COLOR_NAMES) ?? readingsOf(text).at(-1);
  const readings = field.type === 'seed' ? readingsOf(text) : [];
  return readings.length === 1 && Number.isFinite(readings[0]) ? readings[0] : undefined;
}

export function describeNode({ type, value, children }: Node): string {
  if (type === 'object') return 'an object';
  if (type === 'array') return `a list of ${children?.length}`;
  if (typeof value !== 'string') return `${value}`;
  return JSON.stringify(value.length > LONGEST_QUOTED ? `${value.slice(0, LONGEST_QUOTED)}…` : value);
}

/** A number, a flag, a name, a colour or a text in the format's own spelling, or why it has none. */
export function readScalar(node: Node, field: Field): { value: unknown } | { problem: string } {
  if (field.type === 'number') {
    const numbers = numbersIn(node.value, field);
    const fitting = numbers.filter((each) => fits(each, field));
    if (fitting.length < 2) return { value: fitting[0] ?? numbers[0] };
    const [decimal, whole] = readingsOf(node.value, field);
    return {
      problem: `${describeNode(node)} can be read in two ways. Write it with a point, ${decimal}, or with no comma, ${whole}.`,
    };
  }
  if (node.type !== 'string')
    return { value: field.type === 'text' && node.type === 'number' ? `${node.value}` : node.value };
  const meaning = meaningOf(node.value, field);
  if (meaning !== undefined) return { value: meaning };
  const { length } = node.value as string;
  if (length > LIMITS.characters && (field.type === 'text' || field.type === 'seed'))
    return { problem: `expected a text of at most ${LIMITS.characters} characters; got ${length}.` };
  return { value: node.value.normalize() };
}

/** What to write in place of a value that is refused. */
function adviceOn(value: unknown, field: Field): string | undefined {
  if (field.type === 'color' && CODED.test(`${value}`))
    return 'After its "#", a colour has three or six of 0-9 and a-f.';
  const names = field.type === 'color' ? COLOR_NAMES : field.type === 'choice' && field.choices;
  if (names && typeof value === 'string') return suggest(value, names);
  if (field.type !== 'number') return undefined;
  const numbers = numbersIn(value, field);
  if (numbers.length > 1)
    return `Neither ${numbers.join(' nor ')} fits. Write it with a point, and within those limits.`;
  if (!field.angle) return undefined;
  const degrees = `${value}°`;
  return `These limits are radians.${fits(inRadians(degrees), field) ? ` For degrees, write "${degrees}".` : ''}`;
}

/** `allowed` is the validator's own account, which may be too long, or offer what no file can hold. */
function expectedOf(field: Field, allowed: string): string {
  if (field.type === 'group') return 'an object';
  if (field.type === 'color') return 'a colour of the palette, or one like "#c9b995"';
  if (field.type !== 'choice') return allowed;
  return `one of ${field.choices.length > MOST_LISTED ? `${field.choices.length} names` : field.choices.join(', ')}`;
}

export function describeRefusal(node: Node, field: Field, allowed: string): string {
  const expected = expectedOf(field, allowed);
  return [`expected ${expected}; got ${describeNode(node)}.`, adviceOn(node.value, field)].filter(Boolean).join(' ');
}
