import type * as v from 'valibot';
import { type Field, type Fields, shapeOf } from '../../street/file/shape.ts';

export type { Field, FieldOf, Fields } from '../../street/file/shape.ts';

export const fieldsOf = (schema: v.GenericSchema): Fields => shapeOf(schema).fields;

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
