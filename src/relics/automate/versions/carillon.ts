import type { AutomateData } from '../schema.ts';

/** 1680. Five reels and nine lines: three pins keep a run, and give it a chance to grow. */
export const CARILLON: AutomateData = {
  name: { en: 'The King’s Carillon', fr: 'Le Carillon du roi' },
  emblem: 'bell',
  palette: {
    ground: '#12254d',
    ink: '#fbf1d8',
    accent: '#ffd76e',
    body: '#1f3f86',
    metal: '#dcb24f',
    drum: '#f8f0dc',
    sky: '#4f86cf',
  },
  decor: 'baroque',
  spring: 24,
  template: {
    kind: 'lines',
    rows: 3,
    lines: ['11111', '00000', '22222', '01210', '21012', '00122', '22100', '10001', '12221'],
    pins: { stock: 21, atOnce: 3 },
  },
  bands: ['!CEAEBACEDCDBEDBA', '!DC*ABCBCEAEDED*E', '!EACDEB*CBEDCEDA*', 'B*EABEAECD*CDEC!D', 'AEDBC!CED*EDCEAB*'],
  symbols: {
    A: { name: { en: 'lily', fr: 'lis' }, emblem: 'lily', colour: '#1e44a3', points: [80, 160, 320] },
    B: { name: { en: 'bell', fr: 'cloche' }, emblem: 'bell', colour: '#a6243d', points: [50, 100, 200] },
    C: { name: { en: 'lute', fr: 'luth' }, emblem: 'lute', colour: '#22705c', points: [30, 60, 120] },
    D: { name: { en: 'mask', fr: 'masque' }, emblem: 'mask', colour: '#3a3344', points: [20, 40, 80] },
    E: { name: { en: 'cup', fr: 'tasse' }, emblem: 'cup', colour: '#a8622a', points: [15, 30, 60] },
    '*': { name: { en: 'sun', fr: 'soleil' }, emblem: 'sun', colour: '#ffd34d' },
    '!': { name: { en: 'key', fr: 'clef' }, emblem: 'key', colour: '#7b2f8f' },
  },
  freeSpins: { keys: 3, spins: 6 },
};
