import type { AutomateData } from '../schema.ts';

/** 1350. Three reels and many pins: keep a pair, or two keys, and turn for the third. */
export const JAQUEMART: AutomateData = {
  name: { en: 'The Jack of the Clock', fr: 'Le Jaquemart' },
  emblem: 'cog',
  palette: {
    ground: '#141a2b',
    ink: '#f3e5c3',
    accent: '#f2b84b',
    body: '#4a2f1d',
    metal: '#b98d4a',
    drum: '#ead9b0',
    sky: '#35508f',
  },
  decor: 'gothic',
  spring: 26,
  template: { kind: 'lines', rows: 3, lines: ['111', '000', '222', '012', '210'], pins: { stock: 30, atOnce: 2 } },
  bands: ['D!BADCACABDC!DCB', '!CBDCD*BCB*D!ADA', 'D!CADB*DB*!DCBAC'],
  symbols: {
    A: { name: { en: 'crown', fr: 'couronne' }, emblem: 'crown', colour: '#a3222a', points: [300] },
    B: { name: { en: 'tower', fr: 'tour' }, emblem: 'tower', colour: '#23478f', points: [150] },
    C: { name: { en: 'lantern', fr: 'lanterne' }, emblem: 'lantern', colour: '#2c6b3c', points: [60] },
    D: { name: { en: 'loaf', fr: 'pain' }, emblem: 'loaf', colour: '#6b4a2c', points: [40] },
    '*': { name: { en: 'cog', fr: 'rouage' }, emblem: 'cog', colour: '#f2c14e' },
    '!': { name: { en: 'key', fr: 'clef' }, emblem: 'key', colour: '#5d2f7d' },
  },
  freeSpins: { keys: 3, spins: 5 },
};
