import type { AutomateData } from '../schema.ts';

/** 1900. A square of sixteen, and an encore that can be called for when the multiplier is high. */
export const ORCHESTRION: AutomateData = {
  name: { en: 'The Orchestrion', fr: 'L’Orchestrion' },
  emblem: 'gramophone',
  palette: {
    ground: '#122a27',
    ink: '#f8ecd2',
    accent: '#f5c77a',
    body: '#6a3320',
    metal: '#cda45e',
    drum: '#f4e6c6',
    sky: '#2f7468',
  },
  decor: 'nouveau',
  spring: 28,
  template: {
    kind: 'lines',
    rows: 4,
    lines: ['0000', '1111', '2222', '3333', '0123', '3210', '1001', '2332'],
    pins: { stock: 16, atOnce: 2 },
  },
  bands: ['BC!DEBDEACABAEDECD', 'E*EB*DBACECDADCEB!', 'CDBCEAEB*CBE!ADE*D', 'CEBEDADBECE*A*CD!B'],
  symbols: {
    A: { name: { en: 'balloon', fr: 'ballon' }, emblem: 'balloon', colour: '#b23a48', points: [70, 140] },
    B: { name: { en: 'mask', fr: 'loup' }, emblem: 'mask', colour: '#2b4f8c', points: [45, 90] },
    C: { name: { en: 'bulb', fr: 'ampoule' }, emblem: 'bulb', colour: '#b06a1c', points: [30, 60] },
    D: { name: { en: 'sprig', fr: 'rameau' }, emblem: 'sprig', colour: '#4a7238', points: [20, 40] },
    E: { name: { en: 'perfume', fr: 'parfum' }, emblem: 'flask', colour: '#25757a', points: [15, 30] },
    '*': { name: { en: 'gramophone', fr: 'gramophone' }, emblem: 'gramophone', colour: '#f6cb62' },
    '!': { name: { en: 'key', fr: 'clef' }, emblem: 'key', colour: '#6f3a86' },
  },
  freeSpins: { keys: 3, spins: 6 },
  multiplier: { ladder: [1, 2, 3, 4] },
  bonusBuy: { notches: 6 },
};
