import type { Node } from 'jsonc-parser';
import { ALL_PROPS } from '../../tableaux/every-era.ts';
import { fileSchema, VIEW_NAMES } from '../street-file.ts';
import { LIMITS } from './limits.ts';
import { describeNode, readScalar } from './scalars.ts';
import { type Field, type FieldOf, type Fields, shapeOf } from './shape.ts';
import { keysOf, nearestVariant, spelledBy } from './spelling.ts';

export interface Misreading {
  path: string;
  offset: number;
  message: string;
}

/** What was written at a path, and what was expected there: nothing, under an unknown key. */
export interface Written {
  node: Node;
  field?: Field;
}

/** Stands for a value that has no reading. No schema takes it. */
const UNREADABLE = Symbol('unreadable');
/** Only what hangs from an unknown key can be nested so deep. */
const LONGEST_PATH = 400;
const USUAL_VIEWS = ['entrance', ...VIEW_NAMES];
const KIND: Field = { type: 'choice', choices: Object.keys(ALL_PROPS) };
const propFields = new Map<string | undefined, Fields>([[undefined, { kind: KIND }]]);

export const under = (path: string, key: string | number): string => (path ? `${path}.${key}` : `${key}`);
const propertiesOf = (node: Node): Node[][] => (node.children ?? []).map(({ children }) => children as Node[]);

/** The value of an object's key, in any spelling. */
export const childOf = (node: Node, name: string): Node | undefined =>
  node.type === 'object' ? propertiesOf(node).find(([key]) => spelledBy(key.value, [name]))?.[1] : undefined;

/** The keys that this very object may have. */
function fieldsFor(node: Node, { fields, variants, prop }: FieldOf<'group'>): Fields {
  if (variants)
    return variants[
      nearestVariant(
        variants,
        propertiesOf(node).map(([key]) => key.value),
      )
    ];
  if (!prop) return fields;
  const kind = spelledBy(`${childOf(node, 'kind')?.value}`, keysOf(ALL_PROPS));
  if (kind && !propFields.has(kind)) propFields.set(kind, { kind: KIND, ...shapeOf(ALL_PROPS[kind].schema).fields });
  return propFields.get(kind) as Fields;
}

/** A parsed file as a plain value, in the format's own spelling. What is unknown or wrong is left for the validator. */
export class Normalised {
  readonly value: unknown;
  readonly written = new Map<string, Written>();
  /** What is ambiguous or too large, which the value can no longer show. */
  readonly mistakes: Misreading[] = [];

  constructor(root: Node) {
    this.value = this.read(root, '', shapeOf(fileSchema));
  }

  private read(node: Node, path: string, expected?: Field): unknown {
    const field = (node.type === 'string' && expected?.type === 'group' && expected.or) || expected;
    this.written.set(path, { node, field });
    if (node.type === 'null') return null;
    if (path.length > LONGEST_PATH) return UNREADABLE;
    if (node.type === 'object')
      return !field || field.type === 'group' ? this.readObject(node, path, field) : UNREADABLE;
    if (node.type === 'array') return !field || field.type === 'list' ? this.readList(node, path, field) : UNREADABLE;
    // The schema's address is never drawn, and so may be of any length.
    if (!field || (path === '$schema' && node.type === 'string')) return node.value;
    const scalar = readScalar(node, field);
    return 'value' in scalar ? scalar.value : this.refuse(node, path, scalar.problem);
  }

  private refuse({ offset }: Node, path: string, message: string): symbol {
    this.mistakes.push({ path, offset, message });
    return UNREADABLE;
  }

  private readList(node: Node, path: string, list?: FieldOf<'list'>): unknown {
    const children = node.children ?? [];
    if (list?.tuple && children.length !== list.least) return UNREADABLE;
    const most = list && list.most < Infinity ? list.most : LIMITS.entries;
    if (children.length > most)
      return this.refuse(node, path, `the limit is ${most} entries; got ${describeNode(node)}.`);
    return children.map((child, i) => this.read(child, under(path, i), list?.item));
  }

  private readObject(node: Node, path: string, group?: FieldOf<'group'>): object {
    const fields = group ? fieldsFor(node, group) : {};
    if (group) this.written.set(path, { node, field: { type: 'group', fields } });
    const names = group?.named ? USUAL_VIEWS : keysOf(fields);
    const read: Record<string, unknown> = {};
    for (const [written, value] of propertiesOf(node)) {
      const key: string = spelledBy(written.value, names) ?? written.value;
      if (key in Object.prototype || key.length > LIMITS.characters)
        this.refuse(written, path, `${describeNode(written)} cannot be a name.`);
      else if (key in read) this.refuse(written, under(path, key), `"${key}" is given twice; keep one.`);
      else read[key] = this.read(value, under(path, key), group?.named ?? fields[key]);
    }
    return read;
  }
}
