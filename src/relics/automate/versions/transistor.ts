import type { AutomateData } from '../schema.ts';

/** 1984. All 243 ways, and every module. */
export const TRANSISTOR: AutomateData = {
  name: { en: 'Captain Transistor', fr: 'Capitaine Transistor' },
  emblem: 'robot',
  palette: {
    ground: '#0d0722',
    ink: '#f4f0ff',
    accent: '#3df2ff',
    body: '#251552',
    metal: '#ff4fb8',
    drum: '#120b30',
    sky: '#5a23a8',
  },
  decor: 'neon',
  spring: 28,
  template: { kind: 'ways', rows: 3, pins: { stock: 12, atOnce: 3 } },
  bands: ['CEABDFBFBEDCECF!AD', '*ADFBACDFEBC!DECEF', 'CEFEBD!FCADFACBD*E', 'FAECAD!EBDBDFC*FEC', 'FADFC*BADCFD!ECEBE'],
  symbols: {
    A: { name: { en: 'rocket', fr: 'fusée' }, emblem: 'rocket', colour: '#ff2f6d', points: [30, 50, 100] },
    B: { name: { en: 'joystick', fr: 'manette' }, emblem: 'joystick', colour: '#18c8ff', points: [20, 35, 70] },
    C: { name: { en: 'bolt', fr: 'éclair' }, emblem: 'bolt', colour: '#ff9216', points: [15, 25, 50] },
    D: { name: { en: 'comets', fr: 'comètes' }, emblem: 'comets', colour: '#2be86f', points: [10, 20, 35] },
    E: { name: { en: 'bulb', fr: 'ampoule' }, emblem: 'bulb', colour: '#5566ff', points: [8, 15, 25] },
    F: { name: { en: 'boot', fr: 'botte' }, emblem: 'boot', colour: '#a9a6c4', points: [5, 10, 20] },
    '*': { name: { en: 'robot', fr: 'robot' }, emblem: 'robot', colour: '#ffe94a' },
    '!': { name: { en: 'key', fr: 'clef' }, emblem: 'key', colour: '#d633ff' },
  },
  freeSpins: { keys: 3, spins: 6 },
  multiplier: { ladder: [1, 2, 3, 5] },
  bonusBuy: { notches: 5 },
};
