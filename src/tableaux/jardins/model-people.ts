import type { PersonEntry } from '../street-file.ts';
import { COAT } from './data.ts';

/** The people that a generated street of 2126 copies. It has no ice, so none of them skates. */
export const MODEL_PEOPLE: PersonEntry[] = [
  { ...COAT, route: [[4.2, 15.4]], yaw: 2.2, top: 'lapis', hatColor: 'white', height: 1.62 },
  { ...COAT, activity: 'warm', route: [[0.85, -5.6]], yaw: 1.9, top: 'madder', hatColor: 'cream', height: 1.25 },
  {
    ...COAT,
    activity: 'work',
    route: [[-2.5, 1.4]],
    yaw: -0.9,
    top: 'vermilion',
    hatColor: 'weld',
    height: 1.2,
  },
  {
    ...COAT,
    route: [
      [0.3, 4],
      [0, 6],
      [-0.5, 12],
      [0.4, 12],
      [0.9, 4],
    ],
    top: 'mustard',
    hat: 'hood',
    hatColor: 'mustard',
    pace: 0.7,
    height: 1.66,
  },
  {
    ...COAT,
    route: [
      [-1, 5],
      [-1, -15.6],
      [-0.4, -15.6],
      [-0.4, 4],
    ],
    top: 'plum',
    hatColor: 'rose',
    holds: 'basket',
    skin: 'oak',
  },
  {
    ...COAT,
    activity: 'work',
    route: [[-4.4, 8.6]],
    yaw: -2.2,
    top: 'forest',
    apron: 'burlap',
    hatColor: 'pumpkin',
    holds: 'shovel',
  },
  { ...COAT, activity: 'talk', route: [[0, 0]], top: 'teal', hatColor: 'cream', skin: 'hide' },
  { ...COAT, activity: 'talk', route: [[1, 0]], top: 'cream', hatColor: 'white', height: 1.66 },
];
