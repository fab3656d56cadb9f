import type { AutomateData } from '../schema.ts';

/** 1860. Eighty-one ways and a long ladder: pins keep the pressure up. */
export const REGULATEUR: AutomateData = {
  name: { en: 'The Steam Governor', fr: 'Le Régulateur à vapeur' },
  emblem: 'governor',
  palette: {
    ground: '#1d1512',
    ink: '#f1e3c8',
    accent: '#ffa53d',
    body: '#24402f',
    metal: '#c08a4e',
    drum: '#d9ceb2',
    sky: '#7a3f22',
  },
  decor: 'iron',
  spring: 26,
  template: { kind: 'ways', rows: 3, pins: { stock: 14, atOnce: 2 } },
  bands: ['CEBDCDBCFDFEFAEA', 'ABDAFECDEBDF*FEC', 'CEBFBEFDCD*EADAF', 'FED*BECEFABFCDAD'],
  symbols: {
    A: { name: { en: 'locomotive', fr: 'locomotive' }, emblem: 'locomotive', colour: '#9c2a1c', points: [50, 100] },
    B: { name: { en: 'cannon', fr: 'canon' }, emblem: 'cannon', colour: '#23456b', points: [35, 70] },
    C: { name: { en: 'hammers', fr: 'marteaux' }, emblem: 'hammers', colour: '#2d6140', points: [25, 50] },
    D: { name: { en: 'anvil', fr: 'enclume' }, emblem: 'anvil', colour: '#3a3a40', points: [15, 30] },
    E: { name: { en: 'top hat', fr: 'haut-de-forme' }, emblem: 'hat', colour: '#633060', points: [12, 24] },
    F: { name: { en: 'tankard', fr: 'chope' }, emblem: 'tankard', colour: '#93601f', points: [10, 20] },
    '*': { name: { en: 'governor', fr: 'régulateur' }, emblem: 'governor', colour: '#ffb547' },
  },
  multiplier: { ladder: [1, 2, 3, 4, 5, 6] },
};
