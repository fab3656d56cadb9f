import { type Ambience, bell, wind } from '../../street/ambience.ts';

export const SOUND: Ambience = {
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
};
