import { type Ambience, bell } from '../../street/ambience.ts';

export const SOUND: Ambience = {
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
};
