import { type Ambience, wind } from '../../street/ambience.ts';

export const SOUND: Ambience = {
  beds: [{ filter: 'bandpass', hertz: 3400, gain: 0.04, sharpness: 0.4 }, wind(150, 0.22)],
  calls: [
    { tone: { wave: 'sine', gain: 0.012, decay: 0.05, glide: 1.7 }, notes: [1100], every: [0.3, 1.3] },
    { tone: { gain: 0.05, decay: 3, attack: 1.6, glide: 0.5 }, notes: [1500], every: [9, 20] },
  ],
  chime: { tone: { wave: 'square', gain: 0.05, decay: 0.25 }, notes: [2048, 2048], gap: 0.18 },
};
