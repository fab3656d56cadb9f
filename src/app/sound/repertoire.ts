import type { Phrase, Texture } from '../../street/ambience.ts';
import type { Footing } from '../../street/street.ts';
import type { SoundKind } from '../../visual/geometry/anchors.ts';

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
