import type { PasseFile } from '../schema.ts';

export const grandSiecle: PasseFile = {
  name: { en: 'The King’s Seconds', fr: 'Les Seconds du roi' },
  emblem: 'crown',
  palette: { ground: '#14244a', ink: '#f8f1dc', accent: '#ecc65c' },
  scene: 'garden',
  font: 'antique',
  digits: 'slab',
  twist: {
    en: 'You fight as two: a fallen fighter’s dice are lost.',
    fr: 'On se bat à deux : qui tombe perd ses dés.',
  },
  rules: { power: { thrust: 3, cut: 3, parry: 2 } },
  rest: 7,
  heroes: [
    {
      name: { en: 'Valcourt', fr: 'Valcourt' },
      health: 26,
      dice: 2,
      skill: 1,
      look: {
        head: 'plume',
        coat: 'tabard',
        weapon: 'rapier',
        extras: ['beard'],
        cloth: '#2a56b8',
        trim: '#f8f1dc',
        legs: '#3a3040',
      },
    },
    {
      name: { en: 'Ninon', fr: 'Ninon' },
      health: 22,
      dice: 2,
      haste: 1,
      look: {
        head: 'plume',
        coat: 'tails',
        weapon: 'rapier',
        extras: ['braid'],
        cloth: '#58a0c8',
        trim: '#ecc65c',
        legs: '#f0e8d8',
        skin: '#b97c54',
        size: 0.95,
      },
    },
  ],
  bouts: [
    {
      foes: [
        {
          name: { en: 'The Marquis', fr: 'Le Marquis' },
          health: 26,
          dice: 3,
          look: { head: 'plume', coat: 'tails', weapon: 'rapier', cloth: '#e08aa0', trim: '#fff4dc', legs: '#f4ecdc' },
        },
      ],
      nerve: { below: 0.2, will: 'surrender' },
    },
    {
      foes: [
        {
          name: { en: 'Brisefer', fr: 'Brisefer' },
          health: 17,
          dice: 2,
          look: {
            head: 'plume',
            coat: 'tabard',
            weapon: 'rapier',
            extras: ['beard'],
            cloth: '#b82c2c',
            trim: '#f8f1dc',
            legs: '#30282c',
          },
        },
        {
          name: { en: 'La Ramée', fr: 'La Ramée' },
          health: 17,
          dice: 2,
          look: {
            head: 'plume',
            coat: 'tabard',
            weapon: 'sword',
            cloth: '#b82c2c',
            trim: '#f8f1dc',
            legs: '#30282c',
            skin: '#c98f66',
          },
        },
      ],
      nerve: { below: 0.2, will: 'flee' },
    },
    {
      foes: [
        {
          name: { en: 'The Duke', fr: 'Le Duc' },
          health: 22,
          dice: 3,
          skill: 1,
          look: {
            head: 'plume',
            coat: 'tails',
            weapon: 'rapier',
            extras: ['cape', 'beard'],
            cloth: '#38244c',
            trim: '#ecc65c',
            legs: '#241c2c',
            size: 1.04,
          },
        },
        {
          name: { en: 'His Shadow', fr: 'Son Ombre' },
          health: 13,
          dice: 2,
          look: {
            head: 'beret',
            coat: 'doublet',
            weapon: 'rapier',
            extras: ['mask'],
            cloth: '#282830',
            trim: '#a8a8b8',
            legs: '#282830',
          },
        },
      ],
    },
  ],
};
