import type { PasseFile } from '../schema.ts';

export const neon: PasseFile = {
  name: { en: 'Laser Duel', fr: 'Duel laser' },
  emblem: 'joystick',
  palette: { ground: '#12062a', ink: '#f6ecff', accent: '#ff6ad0' },
  scene: 'arcade',
  font: 'modern',
  digits: 'modern',
  twist: { en: 'Each clash won in a row hits harder.', fr: 'Chaque choc gagné d’affilée frappe plus fort.' },
  rules: { power: { thrust: 2, cut: 3, parry: 2 }, flourish: 1, streak: 3 },
  rest: 10,
  heroes: [
    {
      name: { en: 'Roxy', fr: 'Roxy' },
      health: 42,
      dice: 4,
      haste: 1,
      look: {
        head: 'band',
        coat: 'jacket',
        weapon: 'beam',
        extras: ['braid'],
        cloth: '#e8388c',
        trim: '#4af0ff',
        legs: '#3858b8',
        skin: '#a86c48',
      },
    },
  ],
  bouts: [
    {
      foes: [
        {
          name: { en: 'Kid Turbo', fr: 'Kid Turbo' },
          health: 28,
          dice: 3,
          look: {
            head: 'cap',
            coat: 'jacket',
            weapon: 'beam',
            cloth: '#f0a020',
            trim: '#8aff5a',
            legs: '#403870',
            size: 0.94,
          },
        },
      ],
      nerve: { below: 0.2, will: 'flee' },
    },
    {
      foes: [
        {
          name: { en: 'Viper', fr: 'Vipère' },
          health: 18,
          dice: 2,
          look: {
            head: 'band',
            coat: 'jacket',
            weapon: 'beam',
            extras: ['mask'],
            cloth: '#28a868',
            trim: '#ffe84a',
            legs: '#282040',
          },
        },
        {
          name: { en: 'Cobra', fr: 'Cobra' },
          health: 18,
          dice: 2,
          look: {
            head: 'band',
            coat: 'jacket',
            weapon: 'beam',
            extras: ['beard'],
            cloth: '#7838c8',
            trim: '#ff7a3a',
            legs: '#282040',
            skin: '#8a5a3c',
          },
        },
      ],
      nerve: { below: 0.2, will: 'surrender' },
    },
    {
      foes: [
        {
          name: { en: 'Mega Chrome', fr: 'Méga Chrome' },
          health: 42,
          dice: 5,
          look: {
            head: 'visor',
            coat: 'suit',
            weapon: 'beam',
            extras: ['cape'],
            cloth: '#9aa4c8',
            trim: '#ff3858',
            legs: '#5a6088',
            size: 1.1,
          },
        },
      ],
    },
  ],
};
