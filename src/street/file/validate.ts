import type { Node } from 'jsonc-parser';
import * as v from 'valibot';
import { fields, keyOf, measure, oneOf } from '../../core/options.ts';
import { remember } from '../../core/remember.ts';
import { ALL_PROPS } from '../../tableaux/every-era.ts';
import { fileSchema, gate, PLAN_KINDS, planSchema, trafficSchema, view } from '../street-file.ts';
import { LIMITS, SHORTEST_LENGTH } from './limits.ts';
import { type Misreading, type Normalised, under, type Written } from './normalise.ts';
import { describeNode, describeRefusal, LONGEST_QUOTED } from './scalars.ts';
import type { Fields } from './shape.ts';
import { keysOf, nearestVariant, suggest } from './spelling.ts';

/** They are enough to be going on with. */
const MOST_MISTAKES = 20;
const MOST_LISTED_KEYS = 20;

const kind = keyOf(ALL_PROPS);
const ofUnknownKind = v.looseObject({ kind });
const propSchemas = new Map<string, v.GenericSchema>();

const prop = v.lazy((entry) => {
  const name = (entry as { kind?: unknown } | null)?.kind;
  if (typeof name !== 'string' || !Object.hasOwn(ALL_PROPS, name)) return ofUnknownKind;
  return remember(propSchemas, name, () => fields({ kind, ...ALL_PROPS[name].schema.entries }));
});

/** Held to one of its two forms, so that the mistakes told are that form's. */
const nearestView = v.lazy((entry) => {
  const variants = view.options.map(({ entries }) => entries);
  return view.options[nearestVariant(variants, Object.keys(entry ?? {}))];
});

const list = (item: v.GenericSchema) => v.optional(v.array(item, 'a list'));

/** `fileSchema` leaves a prop's options to its factory. Here they are checked with the rest. */
const strictFile = fields({
  ...fileSchema.entries,
  plan: v.optional(v.lazy((entry) => (typeof entry === 'string' ? oneOf(PLAN_KINDS) : planSchema))),
  props: list(prop),
  landmarks: list(prop),
  backdrop: list(prop),
  gates: list(fields({ ...gate.entries, prop })),
  traffic: list(fields({ ...trafficSchema.entries, prop, tows: list(prop) })),
  views: v.optional(v.record(v.string(), nearestView)),
});

/** Only a plan may be longer. */
const straightFile = fields({ ...strictFile.entries, length: v.optional(measure(SHORTEST_LENGTH, LIMITS.length)) });

/** A mistake whose message is only worked out if it is among those told. */
type Found = Omit<Misreading, 'message'> & { rank?: number; tell(): string };

function unknownKey(written: Node, known: Fields): string {
  const keys = keysOf(known);
  const expected = keys.length > MOST_LISTED_KEYS ? `${keys.length} keys` : keys.join(', ');
  return `unknown key ${describeNode(written)}; expected one of ${expected}. ${suggest(written.value, keys)}`;
}

function explain(issue: v.BaseIssue<unknown>, written: ReadonlyMap<string, Written>): Found[] {
  const path = v.getDotPath(issue) ?? '';
  const last = issue.path?.at(-1);
  const holder =
    last?.origin === 'key'
      ? (issue.path ?? [])
          .slice(0, -1)
          .map(({ key }) => key)
          .join('.')
      : path;
  const { node, field } = written.get(holder) ?? {};
  if (!node || !field) return [{ path, offset: 0, tell: () => `expected ${issue.message}.` }];
  if (last?.origin !== 'key' || field.type !== 'group')
    return [{ path, offset: node.offset, tell: () => describeRefusal(node, field, issue.message) }];

  // The validator names only the first unknown key of an object.
  if (issue.expected === 'never')
    return (node.children ?? [])
      .map(({ children }) => (children as Node[])[0])
      .filter(({ value }) => Object.hasOwn(last.input as object, value) && !Object.hasOwn(field.fields, value))
      .map((key) => ({
        path: under(holder, key.value.slice(0, LONGEST_QUOTED)),
        offset: key.offset,
        tell: () => unknownKey(key, field.fields),
      }));

  const { offset } = node;
  if (last.key === 'kind' && keysOf(field.fields).length === 1)
    return [{ path: holder, offset, tell: () => 'a prop needs a "kind", such as "barrel".' }];
  const missing = field.fields[last.key as string];
  const example = missing?.type === 'choice' ? `: one of ${missing.choices.join(', ')}` : '';
  // After the object's other mistakes, since one of them may be this key misspelt.
  return [{ path, offset, rank: offset + node.length, tell: () => `"${last.key}" is missing${example}.` }];
}

/** The first mistakes of a file, in the order of its text. `file` is the normalised value, brought up to date. */
export function validate(file: unknown, { written, mistakes }: Normalised): Misreading[] {
  const found: Found[] = mistakes.map((mistake) => ({ ...mistake, tell: () => mistake.message }));
  const told = new Set(found.map(({ path }) => path));
  const schema = written.has('plan') ? strictFile : straightFile;
  for (const issue of v.safeParse(schema, file, { abortPipeEarly: true }).issues ?? [])
    for (const mistake of explain(issue, written)) if (!told.has(mistake.path)) found.push(mistake);
  return found
    .sort((a, b) => (a.rank ?? a.offset) - (b.rank ?? b.offset))
    .slice(0, MOST_MISTAKES)
    .map(({ path, offset, tell }) => ({ path, offset, message: tell() }));
}
