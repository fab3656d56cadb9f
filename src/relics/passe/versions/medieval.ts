import type { PasseFile } from '../schema.ts';

export const medieval: PasseFile = {
  name: { en: 'The Moonlit Lists', fr: 'Le Pas de la Lune' },
  emblem: 'swords',
  palette: { ground: '#141a30', ink: '#f3e7c9', accent: '#e6b450' },
  scene: 'lists',
  font: 'antique',
  digits: 'slab',
  twist: { en: 'Three challengers hold the lists.', fr: 'Trois tenants gardent la lice.' },
  rest: 8,
  heroes: [
    {
      name: { en: 'Sir Aubin', fr: 'Messire Aubin' },
      health: 42,
      dice: 3,
      look: {
        head: 'bascinet',
        coat: 'surcoat',
        weapon: 'sword',
        extras: ['shield'],
        cloth: '#2f5fb0',
        trim: '#f0cf6a',
        legs: '#9aa5b5',
      },
    },
  ],
  bouts: [
    {
      foes: [
        {
          name: { en: 'Perrin the Squire', fr: 'Perrin l’Écuyer' },
          health: 20,
          dice: 2,
          look: {
            head: 'beret',
            coat: 'doublet',
            weapon: 'sword',
            cloth: '#5d8a3c',
            trim: '#e8d9a8',
            legs: '#8a4a2c',
            size: 0.94,
          },
        },
      ],
      nerve: { below: 0.25, will: 'flee' },
    },
    {
      foes: [
        {
          name: { en: 'The Red Baroness', fr: 'La Baronne rouge' },
          health: 26,
          dice: 3,
          moves: ['cut', 'cut', 'thrust', 'parry'],
          look: {
            head: 'bascinet',
            coat: 'surcoat',
            weapon: 'axe',
            extras: ['shield', 'braid'],
            cloth: '#b5322e',
            trim: '#f3e7c9',
            legs: '#9aa5b5',
          },
        },
      ],
      nerve: { below: 0.2, will: 'surrender' },
    },
    {
      foes: [
        {
          name: { en: 'The Black Knight', fr: 'Le Chevalier noir' },
          health: 30,
          dice: 3,
          skill: 1,
          look: {
            head: 'helm',
            coat: 'surcoat',
            weapon: 'sword',
            extras: ['shield', 'cape'],
            cloth: '#2c2836',
            trim: '#d8a23c',
            legs: '#666c7c',
            size: 1.08,
          },
        },
      ],
    },
  ],
};
