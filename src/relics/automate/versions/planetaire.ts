import type { AutomateData } from '../schema.ts';

/** 2126. Four orbits. The far ones seldom score, but in free spins a miss does not drop the multiplier. */
export const PLANETAIRE: AutomateData = {
  name: { en: 'The Orrery of Seeds', fr: 'Le Planétaire des graines' },
  emblem: 'orbit',
  palette: {
    ground: '#0a1f29',
    ink: '#eefcf8',
    accent: '#8ff5d2',
    body: '#17434d',
    metal: '#b5d8d6',
    drum: '#0d2c3a',
    sky: '#1d6a72',
  },
  decor: 'crystal',
  spring: 32,
  template: { kind: 'dial' },
  bands: ['DDDCDDDD', 'BD.B.CB.D.', 'C.AC.!C.B.C.C.', 'A..B..A..B..A..B..'],
  symbols: {
    A: { name: { en: 'comets', fr: 'comètes' }, emblem: 'comets', colour: '#d1543f', points: [130] },
    B: { name: { en: 'orbit', fr: 'orbite' }, emblem: 'orbit', colour: '#2f78c9', points: [50] },
    C: { name: { en: 'dandelion', fr: 'pissenlit' }, emblem: 'dandelion', colour: '#b3861d', points: [15] },
    D: { name: { en: 'shoot', fr: 'pousse' }, emblem: 'sprig', colour: '#2c8f62', points: [5] },
    '!': { name: { en: 'key', fr: 'clef' }, emblem: 'key', colour: '#8a55d1' },
  },
  freeSpins: { keys: 1, spins: 4 },
  multiplier: { ladder: [1, 2, 3, 4, 6] },
  bonusBuy: { notches: 6 },
};
