import * as v from 'valibot';
import { coordinate, count, fields, keyOf, measure, position, radians, readOptions, text } from '../core/options.ts';
import { hexOf, PALETTE, tint } from './palette.ts';
import { TYPEFACES } from './textures/drawn-texture.ts';

const hex = v.pipe(tint, v.transform(hexOf));
const color = (fallback: number) => v.optional(hex, fallback);
const amount = (fallback: number, max = 1) => v.optional(measure(0, max), fallback);

// The defaults are the night of 1350: another age states only what differs.
const sky = fields({
  zenith: color(0x101d38),
  horizon: color(0x41628a),
  ground: color(PALETTE.mist),
  /** The colour of the haze toward the moon or the sun. */
  glow: color(0x8fb2d8),
  /** The share of the sky under cloud. */
  clouds: amount(0.5),
  /** For how many seconds they have already drifted: another figure gives other clouds. */
  cloudDrift: amount(0, 10_000),
  /** How much light the clouds catch away from the disc. */
  cloudLight: amount(0.2, 4),
  /** How fast the horizon's colour gives way to the zenith's. */
  falloff: amount(3.6, 50),
  starCount: v.optional(count(0, 10_000), 900),
  starOpacity: amount(0.75),
  disc: color(PALETTE.moon),
  /** Angular radius of the moon or the sun. */
  discRadius: v.optional(radians(0, 0.5), 0.034),
  /** 1 gives the disc the moon's face. */
  discFace: amount(1),
  discDirection: v.optional(position, [0.075, 0.375, 1]),
});

const fog = fields({
  color: color(PALETTE.mist),
  density: amount(0.021),
  /** The height over which the haze thins to about a third. */
  height: v.optional(measure(1, 1000), 26),
  /** Shafts cast by the key light. */
  shafts: amount(0.22, 4),
  /** How far drifting smoke breaks the shafts into separate rays. */
  smoke: amount(0),
  /** The glow of the air around lamps. */
  lampGlow: amount(0.42, 4),
});

const light = fields({
  /** The one light that casts a shadow: the moon at night, the sun by day. */
  key: color(PALETTE.moonlight),
  keyIntensity: amount(7, 50),
  /** Where the key light stands, seen from the centre of the street. */
  keyPosition: v.optional(position, [13, 30, 26]),
  /** Where that centre lies along z, for a rig that is given no box. */
  streetCentre: v.optional(coordinate, 0),
  fill: color(0x4f6d8f),
  fillIntensity: amount(1.9, 50),
  sky: color(0x5b79a6),
  ground: color(0x4a4640),
  hemisphereIntensity: amount(6, 50),
  /** Scales every lantern, fire and window. */
  lampIntensity: amount(1, 50),
  exposure: amount(1.18, 10),
});

const bloom = fields({ strength: amount(0.35, 10), radius: amount(0.72), threshold: amount(0.9, 10) });

const grade = fields({
  /** What black is lifted to. */
  shadows: color(0x070b14),
  /** What white is tinted to. */
  highlights: color(0xfff8ec),
  saturation: amount(0.94, 2),
});

const weather = fields({
  wetness: amount(0.8),
  /** Streaks in the air, rings on the ground, and drips from awnings. Give it `wetness` too. */
  rain: amount(0),
  /** Flakes in the air, and a cover that takes footprints on whatever is open to the sky. */
  snow: amount(0),
  wind: amount(1, 4),
  moss: amount(0.8),
  /** Smoke and dirt on walls and paint, and rust on iron. */
  soot: amount(0),
  /** The share of the windows that are lit. */
  litWindows: amount(0.72),
});

/** What has changed by the far end of the street, where the sun moves with the traveler. */
const later = v.partial(
  fields({
    zenith: hex,
    horizon: hex,
    glow: hex,
    starOpacity: measure(0, 1),
    discDirection: position,
    key: hex,
    keyIntensity: measure(0, 50),
    sky: hex,
    hemisphereIntensity: measure(0, 50),
    lampIntensity: measure(0, 50),
  }),
);

const themeSchema = fields({
  id: v.optional(text, 'custom'),
  accent: color(PALETTE.lantern),
  typeface: v.optional(keyOf(TYPEFACES), 'antique'),
  sky: v.optional(sky, {}),
  fog: v.optional(fog, {}),
  light: v.optional(light, {}),
  bloom: v.optional(bloom, {}),
  grade: v.optional(grade, {}),
  weather: v.optional(weather, {}),
  later: v.optional(later, {}),
});

/** The same keys with no defaults, for what a street changes of its era's theme. */
function changesTo(schema: v.GenericSchema): v.GenericSchema {
  if ('wrapped' in schema) return changesTo(schema.wrapped as v.GenericSchema);
  if (!('entries' in schema)) return schema;
  const entries = Object.entries(schema.entries as Record<string, v.GenericSchema>);
  return fields(Object.fromEntries(entries.map(([key, entry]) => [key, v.optional(changesTo(entry))])));
}
export const themeChanges = changesTo(themeSchema) as v.GenericSchema<ThemeOptions>;

/** A partial theme, which `createTheme` completes. */
export type ThemeOptions = v.InferInput<typeof themeSchema>;
/** The sky, haze, light, finish and weather of a street. */
export type Theme = v.InferOutput<typeof themeSchema>;

/**
 * Completes a partial theme with the values of the medieval night.
 *
 * @example createTheme({ id: 'dusk', sky: { horizon: 0x2c3a42 }, fog: { density: 0.018 } })
 */
export function createTheme(options: ThemeOptions = {}): Theme {
  return readOptions('createTheme', themeSchema, options);
}

/** What the kit builds with when it is given no theme. */
export const DEFAULT_THEME = createTheme({ id: 'medieval' });

/** A copy of a theme, with some of its keys changed. */
export function changeTheme(theme: Theme, changes: ThemeOptions): Theme {
  const changed = Object.entries(changes).map(([key, change]) => [
    key,
    typeof change === 'object' ? { ...(theme[key as keyof Theme] as object), ...change } : change,
  ]);
  return createTheme({ ...theme, ...Object.fromEntries(changed) });
}
