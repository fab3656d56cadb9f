import { type JsonSchema, toJsonSchema } from '@valibot/to-json-schema';
import type * as v from 'valibot';
import { IN_RADIANS, seed } from '../../core/options.ts';
import { remember } from '../../core/remember.ts';
import { tint } from '../../visual/palette.ts';
import { propSchema } from '../street-file.ts';

export type Fields = Record<string, Field>;

type Shape =
  | { type: 'number'; min: number; max: number; whole: boolean; angle?: boolean }
  | { type: 'flag' }
  | { type: 'text' }
  | { type: 'seed' }
  | { type: 'color' }
  | { type: 'choice'; choices: readonly string[] }
  | { type: 'list'; item: Field; least: number; most: number; tuple?: boolean }
  | {
      type: 'group';
      fields: Fields;
      /** What stands under a name of the author's own. */
      named?: Field;
      /** Its fields are those of one of these. */
      variants?: Fields[];
      /** Its fields are those of its `kind`. */
      prop?: boolean;
      /** What may be written in its place. */
      or?: Field;
    };

/** What a reader or a form needs to know of an option. */
export type Field = Shape & { optional?: boolean; nullable?: boolean; fallback?: unknown };
export type FieldOf<Type extends Field['type']> = Field & { type: Type };

export const isColor = (schema: v.GenericSchema): boolean => 'check' in schema && schema.check === tint.check;

/** JSON Schema is the public account of a schema's shape. Its `format` names here what it has no word for. */
const describe = (schema: v.GenericSchema): JsonSchema =>
  toJsonSchema(schema, {
    typeMode: 'input',
    errorMode: 'ignore',
    overrideAction: ({ valibotAction, jsonSchema }) =>
      valibotAction === IN_RADIANS ? { ...jsonSchema, format: 'angle' } : undefined,
    overrideSchema({ valibotSchema }) {
      if (valibotSchema === propSchema) return { format: 'prop' };
      if (valibotSchema === seed) return { format: 'seed' };
      return isColor(valibotSchema) ? { format: 'color' } : undefined;
    },
  });

const fieldsIn = ({ properties = {}, required = [] }: JsonSchema): Fields =>
  Object.fromEntries(
    Object.entries(properties as Record<string, JsonSchema>).map(([key, each]) => [
      key,
      { ...fieldOf(each), ...(!required.includes(key) && { optional: true, fallback: each.default }) },
    ]),
  );

function eitherOf(options: JsonSchema[]): Field {
  if (options.every(({ properties }) => properties))
    return { type: 'group', fields: {}, variants: options.map(fieldsIn) };
  if (options[0].properties && options[1].enum) return { ...fieldOf(options[0]), or: fieldOf(options[1]) } as Field;
  // What else a union takes, such as a material, cannot be written in a file.
  return { ...fieldOf(options[0]), ...(options.some(({ type }) => type === 'null') && { nullable: true }) };
}

function fieldOf(json: JsonSchema): Field {
  const { type, format, items, additionalProperties: named } = json;
  if (format === 'color' || format === 'seed') return { type: format };
  if (format === 'prop') return { type: 'group', fields: {}, prop: true };
  if (json.anyOf) return eitherOf(json.anyOf as JsonSchema[]);
  if (json.enum) return { type: 'choice', choices: json.enum as string[] };
  if (type === 'boolean') return { type: 'flag' };
  if (type === 'string') return { type: 'text' };
  if (type === 'object')
    return { type: 'group', fields: fieldsIn(json), ...(named && { named: fieldOf(named as JsonSchema) }) };
  if (type === 'array') {
    const [item, least, most] = [
      fieldOf([items].flat()[0] as JsonSchema),
      json.minItems ?? 0,
      json.maxItems ?? Infinity,
    ];
    return { type: 'list', item, least, most, ...(Array.isArray(items) && { tuple: true }) };
  }
  if (type !== 'number' && type !== 'integer' && typeof json.const !== 'number')
    throw new TypeError(`A street file cannot hold an option such as ${JSON.stringify(json)}.`);
  const [min, max] = [json.minimum ?? -Infinity, json.maximum ?? Infinity];
  return { type: 'number', min, max, whole: type === 'integer', ...(format === 'angle' && { angle: true }) };
}

const shapes = new WeakMap<v.GenericSchema, FieldOf<'group'>>();

/** Reads the options off the schema that checks them, so that none can be forgotten. */
export const shapeOf = (schema: v.GenericSchema): FieldOf<'group'> =>
  remember(shapes, schema, () => fieldOf(describe(schema)) as FieldOf<'group'>);
