import { type Ambience, bell, birdsong, wind } from '../../street/ambience.ts';

export const SOUND: Ambience = {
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
};
