import type * as v from 'valibot';
import { seed } from '../../core/options.ts';
import { isColor } from '../../tableaux/file/scalars.ts';

export type Fields = Record<string, Field>;

type Shape =
  | { type: 'number'; min: number; max: number; whole: boolean }
  | { type: 'flag' }
  | { type: 'text' }
  | { type: 'seed' }
  | { type: 'color' }
  | { type: 'choice'; choices: readonly string[] }
  | { type: 'list'; item: Field; least: number; most: number }
  | { type: 'group'; fields: Fields };

/** What a form needs to know of an option. */
export type Field = Shape & { optional?: boolean; nullable?: boolean; fallback?: unknown };
export type FieldOf<Type extends Field['type']> = Field & { type: Type };

/** The parts of valibot's schemas that are read here. Each type of schema has only some of them. */
interface Schema {
  type: string;
  wrapped: Schema;
  default: unknown;
  item: Schema;
  entries: Record<string, Schema>;
  options: string[] & Schema[];
  pipe?: { type: string; requirement?: number }[];
}

function describe(schema: Schema): Field {
  const rule = (type: string) => schema.pipe?.find((step) => step.type === type);
  const limit = (type: string, otherwise: number): number => rule(type)?.requirement ?? otherwise;
  if (isColor(schema as unknown as v.GenericSchema)) return { type: 'color' };
  if ((schema.options as unknown) === seed.options) return { type: 'seed' };
  switch (schema.type) {
    case 'optional':
      return { ...describe(schema.wrapped), optional: true, fallback: schema.default };
    case 'nullable':
      return { ...describe(schema.wrapped), nullable: true };
    // What else a union takes, such as a material, cannot be written in a file.
    case 'union':
      return describe(schema.options[0]);
    case 'number':
      return {
        type: 'number',
        min: limit('min_value', -Infinity),
        max: limit('max_value', Infinity),
        whole: rule('integer') !== undefined,
      };
    case 'boolean':
      return { type: 'flag' };
    case 'string':
      return { type: 'text' };
    case 'picklist':
      return { type: 'choice', choices: schema.options };
    case 'array':
      return {
        type: 'list',
        item: describe(schema.item),
        least: limit('min_length', 0),
        most: limit('max_length', Infinity),
      };
    case 'strict_object':
      return {
        type: 'group',
        fields: Object.fromEntries(Object.entries(schema.entries).map(([key, entry]) => [key, describe(entry)])),
      };
    default:
      throw new TypeError(`The workshop has no control for an option of type "${schema.type}".`);
  }
}

/** Reads the options off the schema that checks them, so that a form can forget none. */
export const fieldsOf = (schema: v.GenericSchema): Fields =>
  (describe(schema as unknown as Schema) as FieldOf<'group'>).fields;

/** The simplest value that a field accepts. */
export function blankOf(field: Field): unknown {
  switch (field.type) {
    case 'number':
      return Math.max(field.min, Math.min(0, field.max));
    case 'flag':
      return false;
    case 'color':
      return 'linen';
    case 'choice':
      return field.choices[0];
    case 'list':
      return Array.from({ length: field.least }, () => blankOf(field.item));
    case 'group': {
      const required = Object.entries(field.fields).filter(([, { optional }]) => !optional);
      return Object.fromEntries(required.map(([key, each]) => [key, blankOf(each)]));
    }
    default:
      return '';
  }
}
