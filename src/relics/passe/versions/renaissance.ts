import type { PasseFile } from '../schema.ts';

export const renaissance: PasseFile = {
  name: { en: 'The Master’s Lesson', fr: 'La Leçon du maître' },
  emblem: 'rapier',
  palette: { ground: '#2e1a16', ink: '#fbeed6', accent: '#f0b062' },
  scene: 'loggia',
  font: 'antique',
  digits: 'slab',
  twist: { en: 'Here the right move all but wins the clash.', fr: 'Ici, le bon coup gagne presque à coup sûr.' },
  rules: { faces: 8, edge: 5, power: { thrust: 4, cut: 2, parry: 1 }, flourish: 4 },
  rest: 8,
  heroes: [
    {
      name: { en: 'Fiammetta', fr: 'Fiammetta' },
      health: 34,
      dice: 3,
      haste: 1,
      look: {
        head: 'beret',
        coat: 'doublet',
        weapon: 'rapier',
        extras: ['cape', 'braid'],
        cloth: '#1f7a78',
        trim: '#f4dc9c',
        legs: '#3a2c48',
        size: 0.97,
      },
    },
  ],
  bouts: [
    {
      foes: [
        {
          name: { en: 'Lapo the Dandy', fr: 'Lapo le Muguet' },
          health: 22,
          dice: 2,
          moves: ['thrust', 'thrust', 'cut'],
          look: {
            head: 'beret',
            coat: 'doublet',
            weapon: 'rapier',
            cloth: '#d0607a',
            trim: '#fbeed6',
            legs: '#e8d8b0',
          },
        },
      ],
      nerve: { below: 0.25, will: 'surrender' },
    },
    {
      foes: [
        {
          name: { en: 'The Condottiere', fr: 'Le Condottiere' },
          health: 28,
          dice: 3,
          look: {
            head: 'bascinet',
            coat: 'doublet',
            weapon: 'sword',
            extras: ['beard', 'cape'],
            cloth: '#a83224',
            trim: '#e8b848',
            legs: '#4a3a30',
            skin: '#c98f66',
            size: 1.06,
          },
        },
      ],
      nerve: { below: 0.2, will: 'flee' },
    },
    {
      foes: [
        {
          name: { en: 'Maestro Orsino', fr: 'Maestro Orsino' },
          health: 32,
          dice: 4,
          haste: 1,
          look: {
            head: 'beret',
            coat: 'doublet',
            weapon: 'rapier',
            extras: ['beard', 'cape'],
            cloth: '#2a2430',
            trim: '#e8e0d0',
            legs: '#2a2430',
          },
        },
      ],
    },
  ],
};
