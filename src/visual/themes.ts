import * as v from 'valibot';
import { coordinate, count, fields, measure, position, readOptions, text } from '../core/options.ts';
import { hexOf, PALETTE, tint } from './palette.ts';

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
  /** How much light the clouds catch away from the disc. */
  cloudLight: amount(0.2, 4),
  /** How fast the horizon's colour gives way to the zenith's. */
  falloff: amount(3.6, 50),
  starCount: v.optional(count(0, 10_000), 900),
  starOpacity: amount(0.75),
  disc: color(PALETTE.moon),
  /** Angular radius of the moon or the sun. */
  discRadius: amount(0.034, 0.5),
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
  wind: amount(1, 4),
  moss: amount(0.8),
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
  sky: v.optional(sky, {}),
  fog: v.optional(fog, {}),
  light: v.optional(light, {}),
  bloom: v.optional(bloom, {}),
  grade: v.optional(grade, {}),
  weather: v.optional(weather, {}),
  later: v.optional(later, {}),
});

export type ThemeOptions = v.InferInput<typeof themeSchema>;
export type Theme = v.InferOutput<typeof themeSchema>;

/**
 * Completes a partial theme with the values of the medieval night.
 *
 * @example createTheme({ id: 'dusk', sky: { horizon: 0x2c3a42 }, fog: { density: 0.018 } })
 */
export function createTheme(options: ThemeOptions = {}): Theme {
  return readOptions('createTheme', themeSchema, options);
}

export const THEMES = {
  medieval: createTheme({ id: 'medieval' }),

  renaissance: createTheme({
    id: 'renaissance',
    sky: {
      zenith: 0x1a2747,
      horizon: 'dawn',
      ground: 0x2a1e18,
      glow: 0xf0a468,
      clouds: 0.42,
      cloudLight: 0.5,
      falloff: 4.6,
      starOpacity: 0.34,
      disc: 0xffc070,
      discRadius: 0.026,
      discFace: 0,
      discDirection: [3, 10.6, 48],
    },
    fog: { color: 0x8f7a6e, density: 0.014, height: 60, shafts: 0.22, lampGlow: 0.2 },
    light: {
      key: 0xffcf9a,
      keyIntensity: 4.6,
      keyPosition: [12, 20, 40],
      streetCentre: 40,
      fill: 0x7f8fab,
      fillIntensity: 0.7,
      sky: 0x8c9ccc,
      ground: 0x8a6a54,
      hemisphereIntensity: 3.6,
      lampIntensity: 0.6,
      exposure: 1.14,
    },
    bloom: { strength: 0.42, threshold: 0.86 },
    grade: { shadows: 0x0c0a14, saturation: 1 },
    weather: { wetness: 0.3, moss: 0.3, wind: 0.7, litWindows: 0.3 },
    later: {
      zenith: 0x4f7cb8,
      horizon: 'dawnLight',
      glow: 0xffd09a,
      starOpacity: 0.05,
      discDirection: [3, 17.5, 48],
      keyIntensity: 5.4,
      sky: 0xa4b4d8,
      hemisphereIntensity: 3.4,
      lampIntensity: 0.2,
    },
  }),

  grandSiecle: createTheme({
    id: 'grandSiecle',
    accent: 'gold',
    sky: {
      zenith: 0x3f7ab8,
      horizon: 0xf0c17a,
      ground: 0x9a9484,
      glow: 0xf0dcb8,
      clouds: 0.4,
      cloudLight: 1.7,
      falloff: 11,
      starOpacity: 0.02,
      disc: 0xfff4d8,
      discRadius: 0.02,
      discFace: 0,
      discDirection: [7, 28, 72],
    },
    fog: { color: 0xb9c6c2, density: 0.0085, height: 200, shafts: 0.1, lampGlow: 0 },
    light: {
      key: 0xfff4d8,
      keyIntensity: 4.9,
      keyPosition: [18, 32, 40],
      streetCentre: 80,
      fill: 0x88a8c8,
      fillIntensity: 0.45,
      sky: 0xa8bcf4,
      ground: 0x9a8a70,
      hemisphereIntensity: 1.8,
      lampIntensity: 0.1,
      exposure: 1.26,
    },
    bloom: { strength: 0.26, threshold: 0.92 },
    grade: { shadows: 0x080a10, highlights: 0xfffcf4, saturation: 1.06 },
    weather: { wetness: 0, moss: 0.2, litWindows: 0.06 },
    later: { zenith: 0x6aa7de, horizon: 0xffecc4, starOpacity: 0, discDirection: [7, 33, 72], keyIntensity: 5.4 },
  }),
} satisfies Record<string, Theme>;
