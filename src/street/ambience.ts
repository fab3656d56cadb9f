import type { Vec2 } from '../core/math.ts';

/** Filtered noise that goes on, and swells `rate` times a second by a share of itself. */
export interface Bed {
  filter: BiquadFilterType;
  hertz: number;
  gain: number;
  sharpness?: number;
  swell?: { rate: number; share: number };
}

/** One struck sound. With no `wave`, it is a burst of noise about its pitch. */
export interface Tone {
  wave?: OscillatorType;
  /** Each partial's pitch, as a multiple of the note's. Higher ones are softer and die sooner. */
  partials?: readonly number[];
  gain: number;
  decay: number;
  attack?: number;
  /** What its pitch has been multiplied by when it ends. */
  glide?: number;
}

/** Notes in hertz, `gap` seconds apart. */
export interface Phrase {
  tone: Tone;
  notes: readonly number[];
  gap?: number;
}

/** A phrase that returns after a number of seconds between the two given. */
export interface Call extends Phrase {
  every: Vec2;
}

export interface Texture {
  beds?: Bed[];
  calls?: Call[];
}

/** What an era sounds like, and its clock. */
export interface Ambience extends Texture {
  chime: Phrase;
}

export const wind = (hertz: number, gain: number): Bed => ({
  filter: 'lowpass',
  hertz,
  gain,
  swell: { rate: 0.09, share: 0.5 },
});
export const murmur: Bed = {
  filter: 'bandpass',
  hertz: 420,
  gain: 0.05,
  sharpness: 2.5,
  swell: { rate: 0.7, share: 0.35 },
};
export const birdsong = (notes: number[], glide: number, every: Vec2): Call => ({
  tone: { wave: 'sine', gain: 0.012, decay: 0.11, attack: 0.015, glide },
  notes,
  gap: 0.14,
  every,
});
export const hooves: Call = {
  tone: { gain: 0.06, decay: 0.07 },
  notes: [900, 700, 950, 720, 880, 690, 930, 700],
  gap: 0.27,
  every: [9, 20],
};

/** A cast bell: its hum, prime, minor third, fifth and octave. */
export const bell = (decay: number): Tone => ({
  wave: 'sine',
  partials: [1, 0.5, 1.19, 1.5, 2, 3.01],
  gain: 0.2,
  decay,
});
