import { ring } from '../../drawing/paths.ts';
import type { Decor } from '../schema.ts';

/** A colour, and the right half of a shape. */
export type Piece = readonly [color: string, half: string];

/** The body's origin is its waist, with the feet at 140. Hair and hat are about the head, the prop about the hand. */
export interface Costume {
  skin: string;
  sleeve: string;
  cuff: string;
  /** Where they are lamps, their colour. Otherwise the face is painted. */
  eyes?: string;
  body: Piece[];
  hair: Piece[];
  hat: Piece[];
  prop: Piece[];
}

const GOLD = '#dcb24f';
const LINEN = '#f3ecdc';
const CHEST = 'M0 -80Q16 -78 36 -70Q38 -36 23 0H0';
const LEG = 'M3 20H27Q28 56 22 76Q26 96 18 130H8Q4 96 7 76Q2 56 3 20Z';
const SHOE = 'M7 124H19Q34 130 36 140H5Z';
const STAFF = 'M0 -52H2.5V18H0';

export const COSTUMES: Record<Decor, Costume> = {
  gothic: {
    skin: '#e2b98d',
    sleeve: '#8f99a6',
    cuff: '#5d6570',
    body: [
      ['#8f99a6', LEG],
      ['#b4bcc6', `${ring(15, 78, 9)}M7 124H19Q28 132 46 140H5Z`],
      ['#6b737e', 'M0 0H25L36 62L27 56L19 64L10 56L0 64'],
      ['#a3222a', `${CHEST}M0 0H23L31 48H6L0 26`],
      ['#f2c14e', 'M0 -4H24L25 6H0M6 42H30L31 48H6Z'],
      ['#8f99a6', 'M0 -88H18L40 -70L30 -60L22 -66L12 -58L0 -64'],
    ],
    hair: [['#6b737e', 'M0 -30Q30 -30 29 4Q28 30 0 34']],
    hat: [
      ['#5a3820', 'M0 9Q10 6 19 17Q8 16 0 13'],
      ['#a3222a', 'M0 -66Q12 -58 4 -40H0'],
      ['#b4bcc6', 'M0 -46Q22 -40 25 -18L42 -9Q20 -13 0 -13'],
      ['#f2c14e', 'M0 -23Q14 -23 24 -22L26 -17Q14 -18 0 -18'],
    ],
    prop: [
      ['#7a5230', STAFF],
      ['#8f99a6', 'M0 -64H10L19 -68V-42L10 -46H0'],
    ],
  },
  celestial: {
    skin: '#e8c39c',
    sleeve: '#8a2430',
    cuff: '#d9c7a3',
    body: [
      ['#3a2418', SHOE],
      ['#8a2430', 'M0 -76L38 -68Q44 40 58 130Q30 138 0 132'],
      ['#1c3470', `${CHEST}M0 0H19L26 132H0`],
      ['#d9c7a3', 'M12 -80L42 -70Q36 -46 27 -36Q26 50 35 133L24 134Q16 40 19 -50Z'],
      [GOLD, `M0 -4H19V4H0M0 30L3 39L11 42L3 45L0 54M0 84L2 90L8 92L2 94L0 100${ring(12, 68, 2)}${ring(14, 114, 2)}`],
    ],
    hair: [['#cfcac0', 'M0 -26Q30 -28 30 6Q36 22 22 26H0']],
    hat: [
      ['#e6e2d8', 'M0 22Q12 22 21 6Q24 34 0 50M0 9Q10 6 15 18Q6 16 0 14'],
      ['#2a1c26', 'M0 -44Q30 -46 40 -28Q36 -18 24 -20V-13Q12 -18 0 -18'],
      [GOLD, 'M0 -36L5 -29L0 -22'],
    ],
    prop: [[GOLD, `${STAFF}M0 -88L4 -74L15 -79L9 -68L20 -64L8 -60L12 -48L3 -55L0 -44`]],
  },
  baroque: {
    skin: '#f8e6d8',
    sleeve: '#d9778a',
    cuff: LINEN,
    body: [
      [LINEN, 'M0 0H24Q56 50 62 138H0'],
      [GOLD, 'M0 62Q14 70 26 58V66Q14 78 0 70M0 94Q18 104 36 90V98Q18 112 0 102M0 128H60V138H0'],
      ['#d9778a', 'M2 6L22 -6Q70 0 68 46Q78 90 76 138H46Q40 96 26 62Q34 44 2 6Z'],
      ['#b9526b', 'M2 6L22 -6Q72 -2 68 48Q30 58 2 6Z'],
      ['#f8e6d8', 'M0 -84H8Q14 -74 34 -70V-56H0'],
      ['#d9778a', 'M0 -58Q22 -58 36 -68Q34 -34 20 -4L0 18'],
      [LINEN, 'M0 -62Q22 -62 36 -72L38 -64Q22 -54 0 -56'],
    ],
    hair: [
      ['#e9e4e4', `M0 -50Q30 -48 30 -14H0${ring(26, -18, 10)}${ring(28, -2, 9)}${ring(26, 13, 8)}${ring(24, 27, 6)}`],
    ],
    hat: [
      ['#e9e4e4', 'M0 -30Q20 -32 24 -10Q14 -22 0 -19'],
      [LINEN, 'M0 -72Q8 -72 8 -62Q18 -66 17 -54Q28 -54 20 -42Q10 -46 0 -44'],
      ['#1e44a3', 'M0 -44L13 -50V-35L0 -40'],
    ],
    prop: [
      ['#5a3820', 'M0 -26H3V14H0'],
      [GOLD, `M0 -24Q12 -24 12 -40Q12 -50 20 -56H0M0 -64Q7 -62 4 -56H0`],
    ],
  },
  iron: {
    skin: '#c98d52',
    sleeve: '#3b3b44',
    cuff: LINEN,
    eyes: '#ffb547',
    body: [
      ['#2a2a31', 'M14 -4H28Q44 40 38 88L22 70Z'],
      ['#6b6258', 'M0 0H25Q28 60 22 128H6L3 40H0'],
      ['#1d1a1a', SHOE],
      ['#8e2a20', `${CHEST}M0 0H22L10 16L0 6`],
      [LINEN, 'M0 -86H12L14 -76L0 -60'],
      ['#3b3b44', 'M13 -80L38 -70Q38 -30 29 8L20 -4Q26 -30 21 -52L27 -60L18 -64Z'],
      ['#1d1a1a', 'M0 -76L11 -81V-67L0 -72'],
    ],
    hair: [['#7a5230', 'M18 -10H28V12H18Z']],
    hat: [
      ['#3a2a20', 'M0 9Q10 5 16 12Q22 14 24 7Q26 22 12 18Q4 17 0 14'],
      ['#2a2a31', 'M0 -66H24L20 -24Q32 -22 37 -27Q36 -12 0 -15'],
      ['#8e2a20', 'M0 -33H21L20 -24H0'],
    ],
    prop: [['#9aa0a6', 'M0 -54H6V-68Q18 -62 15 -48Q12 -40 4 -38V18H0']],
  },
  nouveau: {
    skin: '#f6dfc8',
    sleeve: '#f0e4c8',
    cuff: '#2f7f74',
    body: [
      ['#2f7f74', 'M0 0H19Q40 24 32 70Q30 110 62 134Q30 142 0 138'],
      ['#e3b866', 'M0 12Q10 60 6 92Q22 96 22 116Q10 114 5 104Q8 124 0 136M24 132Q36 122 31 104Q42 122 58 133Z'],
      ['#f0e4c8', 'M0 -88H9V-78L34 -70Q36 -36 18 -4H0'],
      ['#2f7f74', 'M0 -22Q14 -22 28 -36Q26 -18 19 2L0 12'],
      ['#b23a48', 'M0 -10H21L19 0H0M0 -84H10V-78H0'],
    ],
    hair: [['#a8481f', 'M0 -36Q38 -34 34 0Q32 18 18 16H0']],
    hat: [
      ['#a8481f', 'M0 -30Q24 -30 25 2Q18 -18 0 -19'],
      ['#f0e4c8', 'M0 -44Q4 -78 36 -68Q22 -64 20 -54Q40 -62 50 -42Q28 -48 16 -36H0'],
      ['#5d2a55', 'M0 -46Q20 -46 24 -34Q50 -36 60 -20Q30 -28 0 -24'],
      ['#d9566a', `M0 -44Q9 -42 8 -35Q6 -28 0 -28${ring(15, -35, 5)}`],
    ],
    prop: [
      ['#d9566a', 'M0 6L30 -34Q26 -46 17 -45Q10 -54 0 -51'],
      ['#e3b866', 'M0 12L2 0L14 -20Q8 -27 0 -26'],
    ],
  },
  neon: {
    skin: '#b9c2de',
    sleeve: '#7a84b0',
    cuff: '#ff4fb8',
    eyes: '#3df2ff',
    body: [
      ['#4c5384', 'M7 20H24V120H7Z'],
      ['#b9c2de', 'M4 24H29L27 64H5ZM4 84H28L33 128H2Z'],
      ['#ff4fb8', `${ring(16, 74, 9)}M1 126H34L42 140H1Z`],
      ['#4c5384', 'M0 -88H11V-70H20V10H0'],
      ['#b9c2de', 'M0 -78H42L36 -28L22 -12H0M0 2H28L24 24L8 34H0'],
      ['#ffe94a', 'M24 -62H36V-57H24ZM24 -52H35V-47H24ZM0 8H9V18H0'],
    ],
    hair: [['#7a84b0', `M0 -29H26V22L16 29H0M26 -10H33V12H26ZM29 -10V-44H31V-10Z`]],
    hat: [['#ff4fb8', `M0 -42L8 -30L5 -14H0${ring(30, -46, 4)}`]],
    prop: [
      ['#7a84b0', STAFF],
      ['#3df2ff', `M0 -30H14V-25H0M0 -42H10V-37H0M0 -66Q9 -66 9 -57Q9 -48 0 -48`],
    ],
  },
  crystal: {
    skin: '#eaf5f2',
    sleeve: '#cfe3e0',
    cuff: '#c79a5e',
    eyes: '#37d6a5',
    body: [
      ['#8ff5d2', 'M0 124H22L0 130M0 135H10L0 139'],
      ['#c79a5e', 'M0 -90H7V-70H14V20H0'],
      ['#3f9d80', 'M6 4Q58 10 54 84Q22 60 6 4Z'],
      ['#eaf5f2', 'M0 2Q32 2 31 36Q26 84 0 116M0 -74Q20 -80 36 -68Q34 -28 12 -8H0'],
      ['#3f9d80', 'M0 18Q16 44 0 84'],
    ],
    hair: [['#3f9d80', 'M14 -18Q24 -48 46 -46Q44 -22 22 -8ZM20 0Q34 -16 48 -10Q38 6 20 8Z']],
    hat: [['#7fd8a8', 'M0 -62Q16 -40 0 -18']],
    prop: [
      ['#3f9d80', 'M0 -44H1.5V16H0M1 -14Q6 -32 18 -30Q14 -16 1 -14Z'],
      ['#ffd9a0', 'M0 -74Q7 -66 5 -58Q12 -66 18 -64Q16 -44 0 -42'],
    ],
  },
};
