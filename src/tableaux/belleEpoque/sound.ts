import { type Ambience, bell, hooves, murmur } from '../../street/ambience.ts';

export const SOUND: Ambience = {
  beds: [murmur, { filter: 'highpass', hertz: 3800, gain: 0.005, swell: { rate: 0.14, share: 0.8 } }],
  calls: [hooves, { tone: { ...bell(0.9), gain: 0.012 }, notes: [1480, 1480], gap: 0.22, every: [12, 26] }],
  chime: {
    tone: { wave: 'sine', partials: [1, 3, 5.4], gain: 0.18, decay: 2.2 },
    notes: [523, 659, 831, 988, 1175, 1047],
    gap: 0.26,
  },
};
