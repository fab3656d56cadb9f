import { type JsonSchema, toJsonSchema } from '@valibot/to-json-schema';
import type * as v from 'valibot';
import { TURN } from '../../core/math.ts';
import { fields, IN_RADIANS, text } from '../../core/options.ts';
import { ALL_PROPS } from '../../tableaux/every-era.ts';
import { PALETTE } from '../../visual/palette.ts';
import { fileSchema, propSchema, type StreetFile } from '../street-file.ts';
import { ANGLE_WITH_UNIT } from './numbers.ts';
import { isColor } from './shape.ts';

const MEANINGS: Record<keyof StreetFile, string> = {
  $schema: 'Where an editor finds this schema.',
  format: 'The version of the format.',
  name: 'The name of the street.',
  year: 'Shown with the name, and on the plaques.',
  era: 'Sets the theme, the architecture and all that is generated.',
  seed: 'Another seed gives another street.',
  length: 'In metres: along z, along a winding plan, or across a town.',
  plan: 'Its ways, squares and lots, or the kind of plan to generate. Without one, the street is straight.',
  width: 'In metres, between the fronts of a straight street.',
  fill: 'Generates houses, props and people around those that the file lists; and a crowd and traffic, if it gives none.',
  theme: 'Changes to the theme of the era.',
  ground: 'Changes to the road of the era, and what lies on it.',
  buildings: 'The houses. West is x < 0.',
  props: 'What stands in the street or hangs over it.',
  people: 'Those who keep to a place or a route.',
  crowd: 'Those who find their own errands.',
  traffic: 'Props that travel.',
  landmarks: 'Props at the two ends: the clock, and the walls beside the gates.',
  backdrop: 'Props seen from afar: they cast no shadow, give no light and stop nobody.',
  gates: 'The ways out.',
  spawn: 'Where the visitor arrives.',
  ends: 'The camera stays between these two values of z.',
  views: 'Named viewpoints.',
};

const COLOR: JsonSchema = {
  anyOf: [
    { enum: Object.keys(PALETTE) },
    { type: 'string', pattern: '^#([0-9a-fA-F]{3}){1,2}$' },
    { type: 'integer', minimum: 0, maximum: 0xffffff },
  ],
};

/** An angle in these radians, or in degrees. */
const orDegrees = ({ description: _, ...radians }: JsonSchema): JsonSchema => ({
  description: 'Radians, or degrees such as "90°". A whole number beyond a full turn is degrees too.',
  anyOf: [
    radians,
    { type: 'integer', not: { type: 'integer', minimum: -Math.floor(TURN), maximum: Math.floor(TURN) } },
    { type: 'string', pattern: ANGLE_WITH_UNIT.source },
  ],
});

function convert(schema: v.GenericSchema): JsonSchema {
  const { $schema: _, ...converted } = toJsonSchema(schema, {
    typeMode: 'input',
    errorMode: 'ignore',
    overrideAction: ({ valibotAction, jsonSchema }) =>
      valibotAction === IN_RADIANS ? orDegrees(jsonSchema) : undefined,
    overrideSchema({ valibotSchema }) {
      if (valibotSchema === propSchema) return { $ref: '#/definitions/prop' };
      if (valibotSchema.type !== 'custom') return undefined;
      // The other custom values are objects of three.js, which no file can hold.
      return isColor(valibotSchema) ? { $ref: '#/definitions/color' } : { not: {} };
    },
  });
  return converted;
}

/** The JSON Schema of a street file, for editors. It knows one spelling of each name, where `readStreet` takes many. */
export function streetJsonSchema(): object {
  const street = convert(fileSchema);
  for (const [key, description] of Object.entries(MEANINGS))
    Object.assign(street.properties?.[key] as object, { description });
  const prop: JsonSchema = {
    type: 'object',
    required: ['kind'],
    properties: { kind: { enum: Object.keys(ALL_PROPS).sort() } },
    allOf: Object.entries(ALL_PROPS).map(([kind, { schema }]) => ({
      if: { properties: { kind: { const: kind } } },
      // biome-ignore lint/suspicious/noThenProperty: a keyword of JSON Schema
      then: convert(fields({ kind: text, ...schema.entries })),
    })),
  };
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'A street of Les Sept Horloges',
    ...street,
    definitions: { color: COLOR, prop },
  };
}
