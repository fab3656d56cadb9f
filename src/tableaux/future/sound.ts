import { type Ambience, birdsong, wind } from '../../street/ambience.ts';

export const SOUND: Ambience = {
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
};
