import type { Phrase, Texture } from '../../street/ambience.ts';
import type { Footing } from '../../street/street.ts';
import type { SoundKind, TravelSound } from '../../visual/geometry/anchors.ts';

export const PLACED: Record<Exclude<SoundKind, 'clock' | TravelSound>, Texture> = {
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

/** These are as loud as their vehicle is fast. */
export const TRAVELLING: Record<TravelSound, Texture> = {
  hooves: {
    calls: [
      {
        tone: { wave: 'triangle', gain: 0.07, decay: 0.05, glide: 0.6 },
        notes: [620, 480, 660, 450],
        gap: 0.26,
        every: [1.04, 1.1],
      },
    ],
  },
  wheels: { beds: [{ filter: 'lowpass', hertz: 340, gain: 0.25, swell: { rate: 7, share: 0.4 } }] },
  chuffing: {
    calls: [
      { tone: { gain: 0.3, decay: 0.35, attack: 0.03, glide: 0.6 }, notes: [900, 700], gap: 0.45, every: [0.9, 0.9] },
    ],
  },
  tram: {
    beds: [{ filter: 'lowpass', hertz: 150, gain: 0.5, swell: { rate: 2.2, share: 0.3 } }],
    calls: [
      {
        tone: { wave: 'sine', partials: [1, 2.7], gain: 0.05, decay: 0.8 },
        notes: [1480, 1480],
        gap: 0.22,
        every: [6, 11],
      },
    ],
  },
  motor: {
    beds: [
      { filter: 'bandpass', hertz: 75, gain: 1.4, sharpness: 5, swell: { rate: 24, share: 0.5 } },
      { filter: 'highpass', hertz: 2600, gain: 0.015 },
    ],
  },
  glider: {
    beds: [
      { filter: 'bandpass', hertz: 220, gain: 1.1, sharpness: 50, swell: { rate: 0.8, share: 0.3 } },
      { filter: 'bandpass', hertz: 330, gain: 0.6, sharpness: 50 },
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
