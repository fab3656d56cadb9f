import type { PasseFile } from '../schema.ts';

export const future: PasseFile = {
  name: { en: 'The Dance of Comets', fr: 'La Danse des comètes' },
  emblem: 'comets',
  palette: { ground: '#0a1c2a', ink: '#eaf8f6', accent: '#7ce8cc' },
  scene: 'orbit',
  font: 'rounded',
  digits: 'modern',
  twist: {
    en: 'A lone blow only grazes: seek the clash.',
    fr: 'Un coup isolé ne fait qu’effleurer : cherchez le choc.',
  },
  rules: { faces: 9, edge: 4, power: { thrust: 1, cut: 2, parry: 1 }, flourish: 6 },
  rest: 9,
  heroes: [
    {
      name: { en: 'Sélène', fr: 'Sélène' },
      health: 35,
      dice: 4,
      look: {
        head: 'visor',
        coat: 'suit',
        weapon: 'beam',
        extras: ['scarf'],
        cloth: '#eef4f4',
        trim: '#3ce0c0',
        legs: '#b8ccd4',
      },
    },
  ],
  bouts: [
    {
      foes: [
        {
          name: { en: 'Encke', fr: 'Encke' },
          health: 24,
          dice: 3,
          haste: -1,
          look: {
            head: 'visor',
            coat: 'suit',
            weapon: 'beam',
            cloth: '#e89858',
            trim: '#ffe8a0',
            legs: '#8a5c48',
            size: 0.94,
          },
        },
      ],
      nerve: { below: 0.2, will: 'surrender' },
    },
    {
      foes: [
        {
          name: { en: 'Castor', fr: 'Castor' },
          health: 16,
          dice: 2,
          haste: 1,
          look: {
            head: 'visor',
            coat: 'suit',
            weapon: 'beam',
            extras: ['scarf'],
            cloth: '#6888e0',
            trim: '#c8e8ff',
            legs: '#404c88',
          },
        },
        {
          name: { en: 'Pollux', fr: 'Pollux' },
          health: 16,
          dice: 2,
          haste: -1,
          look: {
            head: 'visor',
            coat: 'suit',
            weapon: 'beam',
            extras: ['scarf'],
            cloth: '#c868b8',
            trim: '#ffd0f0',
            legs: '#6c4078',
          },
        },
      ],
      nerve: { below: 0.2, will: 'flee' },
    },
    {
      foes: [
        {
          name: { en: 'Halley', fr: 'Halley' },
          health: 36,
          dice: 4,
          skill: 1,
          veil: 0.25,
          look: {
            head: 'visor',
            coat: 'suit',
            weapon: 'beam',
            extras: ['cape'],
            cloth: '#2c3448',
            trim: '#ffc860',
            legs: '#242a3c',
            size: 1.08,
          },
        },
      ],
    },
  ],
};
