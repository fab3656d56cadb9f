import { repeat, ring } from '../../../drawing/paths.ts';
import type { Look } from '../../schema.ts';
import type { Paint, Part } from './parts.ts';

interface Coat {
  /** Above and below the elbow. */
  sleeves: Paint[];
  gloves: Paint;
  boots: Paint;
  /** With the hip at the origin. */
  parts: Part[];
}

const TORSO = 'M-17 6C-14 -14 -23 -38 -22 -58Q-19 -72 -5 -74H8Q23 -68 24 -50C24 -34 15 -18 18 6Z';
const BACK: Part = ['shade', 'M-17 6C-14 -14 -23 -38 -22 -58Q-19 -72 -5 -74Q-14 -44 -5 -18L-6 6Z'];
const belt = (paint: Paint): Part[] => [
  [paint, 'M-17 -12Q0 -8 18 -12V-5Q0 -1 -17 -5Z'],
  ['brass', 'M7 -11h6v8h-6Z'],
];
const buttons = (paint: Paint): Part => [paint, repeat(5, (i) => `M${19 - i * i * 0.36} ${-56 + i * 9}v.1`), 3.4];

export const COATS: Record<Look['coat'], Coat> = {
  surcoat: {
    sleeves: ['legs', 'steel'],
    gloves: 'steel',
    boots: 'legs',
    parts: [
      ['cloth', 'M-17 -8L-33 40l9 -3l5 7l8 -5l7 4L3 20L14 40l6 -6l9 3l2 -7l9 1L18 -8Z'],
      ['shade', 'M-17 -8L-33 40l9 -3l5 7L-8 0ZM3 20L5 0L14 40Z'],
      ['cloth', TORSO],
      ['trim', 'M-17 -22L3 -44L19 -24L17 -16L3 -32L-16 -13Z'],
      BACK,
      ...belt('leather'),
    ],
  },
  doublet: {
    sleeves: ['cloth', 'trim'],
    gloves: 'skin',
    boots: 'legs',
    parts: [
      ['cloth', 'M-17 -6Q-36 12 -22 28Q-8 34 2 24Q18 34 30 22Q36 6 18 -6Z'],
      ['trim', 'M-14 2Q-24 14 -18 26M-4 4Q-9 16 -7 27M8 4Q13 14 12 26M17 2Q27 12 24 22', 3],
      ['cloth', TORSO],
      ['trim', 'M-12 -46l2 24M-3 -46l1 25M7 -46l-1 25', 2.4],
      BACK,
      buttons('brass'),
      ...belt('leather'),
      ['linen', `M-14 -70${'q3 6 6 1'.repeat(5)}l1 -9L-13 -78Z`],
    ],
  },
  tabard: {
    sleeves: ['cloth', 'linen'],
    gloves: 'leather',
    boots: 'leather',
    parts: [
      ['cloth', 'M-5 -74H8Q24 -68 25 -48L30 20Q0 30 -31 20L-23 -56Q-19 -72 -5 -74Z'],
      ['trim', 'M28 16Q0 26 -29 16', 3],
      ['trim', 'M1 -44h8l-2 14l12 -2v8l-12 -2l2 20h-8l2 -20l-12 2v-8l12 2Z'],
      ['shade', 'M-31 20L-23 -56Q-19 -72 -5 -74Q-16 -40 -15 24Z'],
      ['linen', 'M-13 -74H12L21 -60l-7 2l-4 -4l-6 5l-6 -5l-7 3l-8 -4Z'],
    ],
  },
  apron: {
    sleeves: ['cloth', 'skin'],
    gloves: 'leather',
    boots: 'legs',
    parts: [
      ['cloth', TORSO],
      BACK,
      ['leather', 'M4 -52H24C24 -34 17 -20 19 -8L40 36Q18 46 -6 42L-12 -10Q4 -24 4 -52Z'],
      ['wood', 'M6 -52L0 -72M-16 -10H18M4 8l16 -3l5 14l-18 4Z', 2.4],
      ['trim', 'M-10 -76H12L18 -60L4 -66L-10 -69Z'],
    ],
  },
  tails: {
    sleeves: ['cloth', 'cloth'],
    gloves: 'linen',
    boots: 'dark',
    parts: [
      ['cloth', 'M-17 -10Q-26 20 -48 46Q-30 54 -14 46Q8 24 16 -8Z'],
      ['trim', 'M-44 45Q-30 51 -16 44Q4 24 12 -2', 2],
      ['cloth', TORSO],
      ['trim', 'M8 -72Q23 -68 24 -50C24 -34 15 -18 18 4L8 -2Q12 -40 8 -72Z'],
      BACK,
      buttons('dark'),
      ['linen', 'M2 -76H14Q26 -64 21 -50Q10 -58 2 -76Z'],
    ],
  },
  jacket: {
    sleeves: ['cloth', 'cloth'],
    gloves: 'dark',
    boots: 'linen',
    parts: [
      ['linen', TORSO],
      ['cloth', 'M-19 -10Q-28 -38 -25 -60L-14 -72L-16 -84L-2 -74H6L16 -58L12 -48L14 -10Q-2 -6 -19 -10Z'],
      ['trim', 'M-22 -34L11 -30M-21 -27L11 -23', 2.6],
      BACK,
      ['legs', 'M-17 -6H18L19 8H-18Z'],
      ...belt('dark'),
    ],
  },
  suit: {
    sleeves: ['legs', 'cloth'],
    gloves: 'trim',
    boots: 'cloth',
    parts: [
      ['legs', TORSO],
      ['cloth', 'M-22 -58Q-19 -74 -5 -75H8Q25 -68 25 -48Q22 -32 10 -28Q-12 -30 -22 -42Z'],
      ['cloth', 'M-18 -10Q0 -4 18 -10L24 12L4 18L-22 10Z'],
      ['trim', `M-14 -24Q0 -18 15 -23M-14 -17Q0 -11 15 -16M-16 6L4 12L19 7${ring(17, -48, 3)}`, 2.2],
      BACK,
    ],
  },
};
