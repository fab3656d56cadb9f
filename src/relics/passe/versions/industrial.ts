import type { PasseFile } from '../schema.ts';

export const industrial: PasseFile = {
  name: { en: 'The Hammer Yard', fr: 'La Cour des marteaux' },
  emblem: 'hammers',
  palette: { ground: '#1e1512', ink: '#f2e2c4', accent: '#f2913a' },
  scene: 'foundry',
  font: 'slab',
  digits: 'slab',
  twist: { en: 'Few dice, and every blow is a heavy one.', fr: 'Peu de dés, et chaque coup pèse lourd.' },
  rules: { faces: 4, edge: 4, power: { thrust: 5, cut: 8, parry: 3 }, flourish: 4 },
  rest: 18,
  heroes: [
    {
      name: { en: 'Big Margot', fr: 'La Grande Margot' },
      health: 56,
      dice: 2,
      haste: 1,
      look: {
        head: 'band',
        coat: 'apron',
        weapon: 'hammer',
        extras: ['braid'],
        cloth: '#4a78a0',
        trim: '#d84a34',
        legs: '#3c4458',
      },
    },
  ],
  bouts: [
    {
      foes: [
        {
          name: { en: 'The Stoker', fr: 'Le Chauffeur' },
          health: 28,
          dice: 2,
          haste: -1,
          look: {
            head: 'cap',
            coat: 'apron',
            weapon: 'hammer',
            cloth: '#b8a888',
            trim: '#6a3a28',
            legs: '#403830',
            skin: '#8a5a3c',
          },
        },
      ],
      nerve: { below: 0.2, will: 'surrender' },
    },
    {
      foes: [
        {
          name: { en: 'The Foreman', fr: 'Le Contremaître' },
          health: 32,
          dice: 2,
          moves: ['thrust', 'parry'],
          look: {
            head: 'topHat',
            coat: 'tails',
            weapon: 'cane',
            extras: ['beard'],
            cloth: '#4a4038',
            trim: '#d8b060',
            legs: '#6a6258',
          },
        },
      ],
      nerve: { below: 0.25, will: 'flee' },
    },
    {
      foes: [
        {
          name: { en: 'Old Anvil', fr: 'Père l’Enclume' },
          health: 40,
          dice: 3,
          haste: -1,
          moves: ['cut', 'cut', 'thrust', 'parry'],
          look: {
            head: 'cap',
            coat: 'apron',
            weapon: 'hammer',
            extras: ['beard'],
            cloth: '#983828',
            trim: '#2c2420',
            legs: '#302c2c',
            skin: '#d89870',
            size: 1.12,
          },
        },
      ],
    },
  ],
};
