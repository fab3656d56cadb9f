import type * as v from 'valibot';

/** What the need of a style's option may ask about a house. */
interface Traits {
  style: string;
  /** It has more than one storey. */
  upper: boolean;
  shop: boolean;
  timber: boolean;
  dormer: boolean;
  /** Its roof is of zinc. */
  zinc: boolean;
  roof: string;
  hasPlaque: boolean;
}

/** An option that only some styles read. It is declared apart from their drawing, which not every street loads. */
export interface StyleOption<Schema extends v.GenericSchema = v.GenericSchema, Style extends string = string> {
  styles: readonly Style[];
  schema: Schema;
  /** Where neither the caller nor the style's `vary` gives a value. */
  fallback: v.InferOutput<Schema>;
  /** In words: what a house must have for the option to change it. */
  needs: string;
  /** Whether a house in one of the `styles` has that. Default: it does. */
  when?(house: Traits): boolean;
}

export const styleOption = <Schema extends v.GenericSchema, const Style extends string>(
  option: StyleOption<Schema, Style>,
): StyleOption<Schema, Style> => option;

/** One part of each declaration, by the name of its option. */
export const partOf = <Options extends Record<string, StyleOption>, Part extends keyof StyleOption>(
  options: Options,
  part: Part,
) =>
  Object.fromEntries(Object.entries(options).map(([name, option]) => [name, option[part]])) as {
    [Name in keyof Options]: Options[Name][Part];
  };
