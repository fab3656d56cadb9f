import type { PasseFile } from '../schema.ts';

export const belleEpoque: PasseFile = {
  name: { en: 'Masks on the Rooftops', fr: 'Les Masques des toits' },
  emblem: 'mask',
  palette: { ground: '#251a2e', ink: '#fbecd0', accent: '#eebc6a' },
  scene: 'rooftops',
  font: 'nouveau',
  digits: 'slab',
  twist: { en: 'A masked die hides its move until the clash.', fr: 'Un dé masqué cache son coup jusqu’au choc.' },
  rules: { power: { thrust: 3, cut: 3, parry: 3 }, flourish: 3, edge: 4 },
  rest: 10,
  heroes: [
    {
      name: { en: 'Inspector Lys', fr: 'L’inspecteur Lys' },
      health: 42,
      dice: 3,
      skill: 1,
      haste: 1,
      look: {
        head: 'cap',
        coat: 'tails',
        weapon: 'cane',
        extras: ['scarf', 'beard'],
        cloth: '#3e7a66',
        trim: '#f0d8a0',
        legs: '#4c4450',
      },
    },
  ],
  bouts: [
    {
      foes: [
        {
          name: { en: 'The Magpie', fr: 'La Pie' },
          health: 24,
          dice: 2,
          veil: 0.35,
          look: {
            head: 'cap',
            coat: 'jacket',
            weapon: 'cane',
            extras: ['mask', 'scarf'],
            cloth: '#30303c',
            trim: '#f4f0e8',
            legs: '#30303c',
            size: 0.94,
          },
        },
      ],
      nerve: { below: 0.25, will: 'flee' },
    },
    {
      foes: [
        {
          name: { en: 'Madame Iris', fr: 'Madame Iris' },
          health: 30,
          dice: 3,
          veil: 0.4,
          look: {
            head: 'plume',
            coat: 'tails',
            weapon: 'rapier',
            extras: ['mask', 'braid'],
            cloth: '#7a48a8',
            trim: '#f0c878',
            legs: '#2c2038',
          },
        },
      ],
      nerve: { below: 0.2, will: 'surrender' },
    },
    {
      foes: [
        {
          name: { en: 'Count Midnight', fr: 'Le Comte Minuit' },
          health: 36,
          dice: 4,
          veil: 0.5,
          look: {
            head: 'topHat',
            coat: 'tails',
            weapon: 'cane',
            extras: ['mask', 'cape'],
            cloth: '#22202e',
            trim: '#c8303c',
            legs: '#22202e',
            size: 1.04,
          },
        },
      ],
    },
  ],
};
