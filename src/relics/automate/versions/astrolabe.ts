import type { AutomateData } from '../schema.ts';

/** 1520. Three rings: climb the multiplier on the sure one, then reach for the sun. */
export const ASTROLABE: AutomateData = {
  name: { en: 'The Astronomer’s Dial', fr: 'Le Cadran de l’astronome' },
  emblem: 'armillary',
  palette: {
    ground: '#101a3a',
    ink: '#f6ead0',
    accent: '#f4c660',
    body: '#5b2a20',
    metal: '#cfa552',
    drum: '#1c3470',
    sky: '#3c5cae',
  },
  decor: 'celestial',
  spring: 32,
  template: { kind: 'dial' },
  bands: ['DDCDDDDD', 'C.B.C.B.C.CB', 'A..B.A..A..B.A..'],
  symbols: {
    A: { name: { en: 'sun', fr: 'soleil' }, emblem: 'sun', colour: '#b8471f', points: [120] },
    B: { name: { en: 'sphere', fr: 'sphère' }, emblem: 'armillary', colour: '#1f7a74', points: [50] },
    C: { name: { en: 'compasses', fr: 'compas' }, emblem: 'compass', colour: '#7c3a72', points: [15] },
    D: { name: { en: 'book', fr: 'livre' }, emblem: 'book', colour: '#55672c', points: [5] },
  },
  multiplier: { ladder: [1, 2, 3, 5, 8] },
};
