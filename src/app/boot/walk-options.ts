import * as v from 'valibot';
import { LANGUAGES } from '../../core/language.ts';
import { count, fields, flag, keyOf, oneOf, readOptions, seed } from '../../core/options.ts';
import { TABLEAUX } from '../../tableaux/tableaux.ts';
import { QUALITIES } from '../render/quality.ts';
import type { WalkParameters } from './parameters.ts';

/** The options of `mountWalk`. They are the site's URL parameters. */
export interface WalkOptions {
  /** The street to start in, from 1 to 7. Default: 1. */
  tableau?: number;
  /** One street in place of the seven: the URL of a street file, or the file as an object. */
  street?: string | object;
  /** Varies what is random; the layout stays. */
  seed?: number | string;
  /** Default: the visitor's setting, which follows the device. */
  quality?: 'low' | 'medium' | 'high';
  /** Default: the visitor's setting, which follows the browser. */
  lang?: 'fr' | 'en';
  /** The URL of a glTF humanoid to walk as. Default: Ivo. */
  traveler?: string;
  /** Shows the frame rate and the budgets. */
  stats?: boolean;
  /** No animation loop: time moves by `inspection.step`, and `inspection.render` draws. */
  manual?: boolean;
}

const url = v.pipe(v.string('a URL'), v.regex(/\S/, 'a URL'));
const isStreet = (value: unknown): boolean => v.is(url, value) || (typeof value === 'object' && value !== null);

const schema = fields({
  tableau: v.optional(count(1, TABLEAUX.length), 1),
  street: v.optional(v.custom<string | object>(isStreet, 'a URL, or a street file as an object')),
  seed: v.optional(seed),
  quality: v.optional(keyOf(QUALITIES)),
  lang: v.optional(oneOf(LANGUAGES)),
  traveler: v.optional(url),
  stats: v.optional(flag, false),
  manual: v.optional(flag, false),
});

export const readWalkOptions = (options: WalkOptions): WalkParameters => readOptions('mountWalk', schema, options);
