import { type Ambience, bell, birdsong, hooves, wind } from '../../street/ambience.ts';

export const SOUND: Ambience = {
  beds: [wind(700, 0.04)],
  calls: [birdsong([3600, 3600, 3400, 3200, 2900, 4000], 0.8, [2.5, 7]), hooves],
  chime: { tone: bell(2), notes: [784, 523, 587, 659, 698, 784, 523], gap: 0.34 },
};
