import type { Node } from 'jsonc-parser';
import type * as v from 'valibot';
import { keyOf } from '../../core/options.ts';
import { remember } from '../../core/remember.ts';
import { propSchema, VIEW_NAMES } from '../street-file.ts';
import { ALL_PROPS } from './all-props.ts';
import { LIMITS } from './limits.ts';
import { RETIRED_KEYS } from './migrate.ts';
import { describeNode, LONGEST_QUOTED, readScalar } from './scalars.ts';
import { spelledBy, suggest } from './spelling.ts';

/** The parts of a schema that tell its shape. Each kind of schema has some of them. */
type Schema = v.GenericSchema & {
  message: string;
  wrapped: Schema;
  entries: Record<string, Schema>;
  item: Schema;
  items: Schema[];
  value: Schema;
  options: Schema[];
  pipe?: { type: string; requirement?: number }[];
};

export interface Misreading {
  path: string;
  offset: number;
  message: string;
}

/** Beyond these, reading stops: they are enough to be going on with. */
const MOST_MISTAKES = 20;
const MOST_LISTED_KEYS = 20;
const USUAL_VIEWS = ['entrance', ...VIEW_NAMES];
const kindSchema = keyOf(ALL_PROPS);
const keyLists = new WeakMap<object, string[]>();

/** The same list each time, since `spelledBy` remembers lists by identity. */
const keysOf = (entries: object): string[] => remember(keyLists, entries, () => Object.keys(entries));

const propEntries = Object.fromEntries(
  Object.entries(ALL_PROPS).map(([kind, { schema }]) => [kind, { kind: kindSchema, ...schema.entries }]),
);

const under = (path: string, key: string | number): string => (path ? `${path}.${key}` : `${key}`);
const propertiesOf = (node: Node): Node[][] => (node.children ?? []).map(({ children }) => children as Node[]);

/** The value of an object's key, in any spelling. */
export const childOf = (node: Node, name: string): Node | undefined =>
  node.type === 'object' ? propertiesOf(node).find(([key]) => spelledBy(key.value, [name]))?.[1] : undefined;

/** Walks a parsed file and a schema side by side. It gives each name its own spelling, and notes every mistake. */
export class TreeReader {
  readonly mistakes: Misreading[] = [];
  /** Where each path starts in the text. */
  readonly offsets = new Map<string, number>();

  read(node: Node, anySchema: v.GenericSchema, path = ''): unknown {
    const schema = anySchema as Schema;
    if (this.mistakes.length >= MOST_MISTAKES) return undefined;
    this.offsets.set(path, node.offset);
    if (schema.type === 'nullable' && node.type === 'null') return null;
    if (schema.wrapped) return this.read(node, schema.wrapped, path);
    if (schema.type === 'union') return this.readEither(node, schema, path);
    if (schema.item || schema.items) return this.readList(node, schema, path);
    if (schema.entries || schema.type === 'record') {
      if (node.type !== 'object') return this.refuse(node, path, `expected an object; got ${describeNode(node)}.`);
      return anySchema === propSchema ? this.readProp(node, path) : this.readObject(node, schema, path);
    }
    const scalar = readScalar(node, schema);
    return 'value' in scalar ? scalar.value : this.refuse(node, path, scalar.problem);
  }

  private refuse({ offset }: Node, path: string, message: string): undefined {
    if (this.mistakes.length < MOST_MISTAKES) this.mistakes.push({ path, offset, message });
  }

  /** Of several shapes, the one that fits; or the mistakes of the one that comes nearest. */
  private readEither(node: Node, { options }: Schema, path: string): unknown {
    const tries = options.map((option) => {
      const reader = new TreeReader();
      return { value: reader.read(node, option, path), mistakes: reader.mistakes };
    });
    // A mistake that is only a slip of spelling says that the shape was the right one.
    const doubt = ({ mistakes }: (typeof tries)[number]): number =>
      mistakes.length + mistakes.filter(({ message }) => !message.includes('Did you mean')).length;
    const [best] = tries.sort((a, b) => doubt(a) - doubt(b));
    this.mistakes.push(...best.mistakes);
    return best.value;
  }

  private readList(node: Node, { item, items, pipe, message }: Schema, path: string): unknown {
    const children = node.children ?? [];
    const limit = (type: string): number | undefined => pipe?.find((action) => action.type === type)?.requirement;
    const [least, most] = [limit('min_length') ?? 0, limit('max_length') ?? LIMITS.entries];
    const got = `got ${describeNode(node)}.`;
    if (node.type !== 'array' || (items && children.length !== items.length))
      return this.refuse(node, path, `expected ${message}; ${got}`);
    if (children.length < least) return this.refuse(node, path, `expected a list of at least ${least}; ${got}`);
    if (children.length > most) return this.refuse(node, path, `the limit is ${most} entries; ${got}`);
    return children.map((child, i) => this.read(child, item ?? items[i], under(path, i)));
  }

  /** A prop's keys are those of its kind. */
  private readProp(node: Node, path: string): unknown {
    const named = childOf(node, 'kind');
    if (!named) return this.refuse(node, path, 'a prop needs a "kind", such as "barrel".');
    const kind = this.read(named, kindSchema, under(path, 'kind')) as string | undefined;
    return kind && this.readObject(node, { entries: propEntries[kind] } as unknown as Schema, path);
  }

  /** With `entries`, the keys are known. The one object without is `views`, where an author may add names. */
  private readObject(node: Node, { entries, value: viewSchema }: Schema, path: string): unknown {
    const keys = entries && keysOf(entries);
    const read = new Map<string, unknown>();
    for (const [written, value] of propertiesOf(node)) {
      if (this.mistakes.length >= MOST_MISTAKES) break;
      if (entries?.z && spelledBy(written.value, RETIRED_KEYS)) continue;
      const key = keys ? spelledBy(written.value, keys) : (spelledBy(written.value, USUAL_VIEWS) ?? written.value);
      if (key === undefined) {
        const known = keys.length > MOST_LISTED_KEYS ? `one of ${keys.length} keys` : `one of ${keys.join(', ')}`;
        const message = `unknown key ${describeNode(written)}; expected ${known}. ${suggest(written.value, keys)}`;
        this.refuse(written, under(path, written.value.slice(0, LONGEST_QUOTED)), message);
      } else if (read.has(key)) this.refuse(written, under(path, key), `"${key}" is given twice; keep one.`);
      else if (key in Object.prototype || key.length > LIMITS.characters)
        this.refuse(written, path, `${describeNode(written)} cannot be a name.`);
      else read.set(key, this.read(value, keys ? entries[key] : viewSchema, under(path, key)));
    }
    for (const key of keys ?? []) {
      if (read.has(key) || entries[key].type === 'optional') continue;
      const example = entries[key].type === 'picklist' ? `: ${entries[key].message}` : '';
      this.refuse(node, under(path, key), `"${key}" is missing${example}.`);
    }
    return Object.fromEntries(read);
  }
}
