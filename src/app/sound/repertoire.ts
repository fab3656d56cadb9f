import type { Vec2 } from '../../core/math.ts';
import type { Footing } from '../../tableaux/street.ts';
import type { Era } from '../../visual/eras.ts';
import type { SoundKind } from '../../visual/geometry/anchors.ts';
import type { Bed, Phrase, Tone } from './synth.ts';

/** A phrase that returns after a number of seconds between the two given. */
export interface Call extends Phrase {
  every: Vec2;
}

export interface Texture {
  beds?: Bed[];
  calls?: Call[];
}

const wind = (hertz: number, gain: number): Bed => ({
  filter: 'lowpass',
  hertz,
  gain,
  swell: { rate: 0.09, share: 0.5 },
});
const murmur: Bed = { filter: 'bandpass', hertz: 420, gain: 0.05, sharpness: 2.5, swell: { rate: 0.7, share: 0.35 } };
const birdsong = (notes: number[], glide: number, every: Vec2): Call => ({
  tone: { wave: 'sine', gain: 0.012, decay: 0.11, attack: 0.015, glide },
  notes,
  gap: 0.14,
  every,
});
const hooves: Call = {
  tone: { gain: 0.06, decay: 0.07 },
  notes: [900, 700, 950, 720, 880, 690, 930, 700],
  gap: 0.27,
  every: [9, 20],
};

/** A cast bell: its hum, prime, minor third, fifth and octave. */
const bell = (decay: number): Tone => ({ wave: 'sine', partials: [1, 0.5, 1.19, 1.5, 2, 3.01], gain: 0.2, decay });

export const AGES: Record<Era, Texture & { chime: Phrase }> = {
  medieval: {
    beds: [wind(320, 0.1)],
    calls: [
      { tone: { wave: 'sine', gain: 0.004, decay: 0.04 }, notes: [4300, 4300, 4300], gap: 0.06, every: [0.6, 1.6] },
      {
        tone: { wave: 'sine', gain: 0.02, decay: 0.5, attack: 0.08, glide: 0.9 },
        notes: [400, 370],
        gap: 0.7,
        every: [14, 30],
      },
    ],
    chime: { tone: bell(6), notes: [147, 147, 147], gap: 2.2 },
  },
  renaissance: {
    beds: [wind(420, 0.06)],
    calls: [
      birdsong([2300, 2900, 2600, 3100], 1.2, [3, 8]),
      {
        tone: { wave: 'triangle', gain: 0.016, decay: 0.3, attack: 0.07, glide: 0.85 },
        notes: [330, 360, 310],
        gap: 0.35,
        every: [7, 16],
      },
    ],
    chime: { tone: bell(4), notes: [294, 220, 294, 220], gap: 0.9 },
  },
  grandSiecle: {
    beds: [wind(700, 0.04)],
    calls: [birdsong([3600, 3600, 3400, 3200, 2900, 4000], 0.8, [2.5, 7]), hooves],
    chime: { tone: bell(2), notes: [784, 523, 587, 659, 698, 784, 523], gap: 0.34 },
  },
  industrial: {
    beds: [{ filter: 'lowpass', hertz: 110, gain: 0.35, swell: { rate: 1.6, share: 0.3 } }],
    calls: [
      {
        tone: { wave: 'triangle', partials: [1, 2.76], gain: 0.014, decay: 0.35 },
        notes: [310, 310, 310],
        gap: 0.55,
        every: [3, 8],
      },
      {
        tone: { wave: 'sine', partials: [1, 1.2, 1.5], gain: 0.012, decay: 2.2, attack: 0.2 },
        notes: [520],
        every: [20, 45],
      },
    ],
    chime: { tone: bell(3.4), notes: [330, 262, 294, 196], gap: 0.75 },
  },
  belleEpoque: {
    beds: [murmur, { filter: 'highpass', hertz: 3800, gain: 0.005, swell: { rate: 0.14, share: 0.8 } }],
    calls: [hooves, { tone: { ...bell(0.9), gain: 0.012 }, notes: [1480, 1480], gap: 0.22, every: [12, 26] }],
    chime: {
      tone: { wave: 'sine', partials: [1, 3, 5.4], gain: 0.18, decay: 2.2 },
      notes: [523, 659, 831, 988, 1175, 1047],
      gap: 0.26,
    },
  },
  neon: {
    beds: [{ filter: 'bandpass', hertz: 3400, gain: 0.04, sharpness: 0.4 }, wind(150, 0.22)],
    calls: [
      { tone: { wave: 'sine', gain: 0.012, decay: 0.05, glide: 1.7 }, notes: [1100], every: [0.3, 1.3] },
      { tone: { gain: 0.05, decay: 3, attack: 1.6, glide: 0.5 }, notes: [1500], every: [9, 20] },
    ],
    chime: { tone: { wave: 'square', gain: 0.05, decay: 0.25 }, notes: [2048, 2048], gap: 0.18 },
  },
  future: {
    beds: [wind(240, 0.06)],
    calls: [
      birdsong([4200, 3400, 4200, 3400], 1, [6, 14]),
      {
        tone: { wave: 'sine', partials: [1, 1.5], gain: 0.007, decay: 5, attack: 1.5 },
        notes: [440, 587],
        gap: 1.4,
        every: [9, 18],
      },
    ],
    chime: {
      tone: { wave: 'sine', partials: [1, 2.005], gain: 0.14, decay: 6, attack: 0.35 },
      notes: [392, 587, 880, 988],
      gap: 0.6,
    },
  },
};

export const PLACED: Record<Exclude<SoundKind, 'clock'>, Texture> = {
  fire: {
    beds: [{ filter: 'lowpass', hertz: 260, gain: 0.2, swell: { rate: 2.3, share: 0.3 } }],
    calls: [{ tone: { gain: 0.14, decay: 0.02 }, notes: [2600], every: [0.08, 0.5] }],
  },
  anvil: {
    calls: [
      { tone: { wave: 'sine', partials: [1, 2.42, 3.9], gain: 0.06, decay: 0.7 }, notes: [1180], every: [1.25, 1.25] },
    ],
  },
  water: {
    beds: [{ filter: 'bandpass', hertz: 1900, gain: 0.08, swell: { rate: 5.3, share: 0.15 } }],
    calls: [{ tone: { wave: 'sine', gain: 0.014, decay: 0.05, glide: 1.8 }, notes: [700], every: [0.1, 0.4] }],
  },
  steam: { beds: [{ filter: 'highpass', hertz: 4200, gain: 0.04, swell: { rate: 0.3, share: 0.4 } }] },
  engine: {
    beds: [{ filter: 'lowpass', hertz: 180, gain: 0.3 }],
    calls: [{ tone: { gain: 0.22, decay: 0.9, attack: 0.06, glide: 0.5 }, notes: [1100], every: [2.42, 2.42] }],
  },
  neon: { beds: [{ filter: 'bandpass', hertz: 100, gain: 1.2, sharpness: 40 }] },
  arcade: {
    calls: [
      {
        tone: { wave: 'square', gain: 0.012, decay: 0.14, glide: 0.4 },
        notes: [1320, 1320, 880],
        gap: 0.16,
        every: [0.7, 2.4],
      },
    ],
  },
};

const footfall = (notes: number[], gain: number, decay: number, gap = 0.045): Phrase => ({
  tone: { gain, decay },
  notes,
  gap,
});

/** The heel, then the sole. */
export const FOOTSTEPS: Record<Footing, Phrase> = {
  stone: footfall([520, 1500], 0.16, 0.07),
  gravel: footfall([1900, 3200, 2400, 3800], 0.08, 0.09, 0.03),
  wet: footfall([480, 2800], 0.14, 0.16),
  snow: footfall([620, 900, 740, 1150, 820], 0.11, 0.06, 0.032),
};
