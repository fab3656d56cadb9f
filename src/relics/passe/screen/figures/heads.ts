import { oval, ring } from '../../../drawing/paths.ts';
import type { Look } from '../../schema.ts';
import type { Part } from './parts.ts';

/** With the middle of the head at the origin. Each is worn over `bare`. */
export const HEADS: Record<Look['head'] | 'bare', Part[]> = {
  bare: [
    ['skin', 'M-13 -6Q-13 -18 1 -18Q13 -18 14 -7V-3L19 5L14 7V11Q13 18 5 17V20H-7V12Q-13 6 -13 -6Z'],
    ['hair', 'M-9 12Q-18 4 -15 -9Q-11 -21 3 -20Q13 -19 15 -10Q6 -13 1 -9L0 1L-4 0Z'],
    ['dark', 'M5 -6L12 -4M9 10.5H13', 1.6],
    ['dark', 'M9 -1v1.5', 2.6],
    ['shade', 'M-7 12Q0 17 5 17V20H-7Z'],
  ],
  helm: [
    ['trim', 'M-2 -22Q-8 -46 -30 -40Q-44 -32 -40 -14Q-34 -28 -24 -26Q-14 -28 -10 -20Z'],
    ['legs', 'M-16 -14Q-14 -24 0 -24Q16 -24 18 -14L21 4L17 22Q0 24 -17 17Z'],
    ['light', 'M5 -22Q14 -21 16 -14L17 -9H6Z'],
    ['dark', 'M2 -4H19', 3.6],
    ['dark', 'M8 6v.1M13 6v.1M8 11v.1M13 11v.1M11 16v.1', 2],
    ['trim', 'M-16 -11H18', 2.4],
  ],
  bascinet: [
    ['iron', 'M-15 -4H1Q0 14 13 17L18 27Q0 33 -22 24Z'],
    ['steel', 'M-16 2Q-20 -22 -4 -35Q15 -24 17 -8L2 -8L0 3Z'],
    ['light', 'M-3 -31Q10 -22 12 -12H5Q4 -22 -3 -31Z'],
    ['brass', 'M-15 0H-1L1 -9H16', 2.2],
  ],
  beret: [
    ['trim', 'M-4 -22Q-20 -42 -44 -26Q-26 -28 -14 -16Z'],
    ['cloth', 'M-15 -9Q-29 -14 -20 -22Q0 -33 19 -23Q25 -15 14 -12Z'],
    ['trim', 'M-14 -10L14 -13', 2.6],
  ],
  plume: [
    ['hair', 'M-13 -8Q-25 2 -21 10Q-26 20 -15 23Q-5 24 -4 12L-1 -8Z'],
    ['dark', 'M-14 -14Q-15 -33 0 -33Q13 -33 14 -17Z'],
    ['dark', 'M-34 -4Q-10 -22 33 -22Q14 -8 -34 -4Z'],
    ['cloth', 'M-30 -6Q-8 -17 29 -20', 2],
    ['trim', 'M10 -24Q-4 -46 -28 -38Q-48 -30 -46 -8Q-40 -20 -34 -18Q-32 -26 -24 -23Q-18 -28 -12 -23Q-2 -28 10 -24Z'],
  ],
  cap: [
    ['legs', 'M-17 -6Q-22 -24 0 -25Q16 -24 19 -14L14 -10Z'],
    ['dark', 'M4 -11L17 -13L28 -7Q16 -6 4 -11Z'],
    ['light', 'M-12 -18Q0 -25 13 -19Q0 -20 -12 -18Z'],
  ],
  topHat: [
    ['dark', 'M-13 -13L-17 -45Q0 -50 15 -46L13 -14Z'],
    ['light', 'M6 -45H10L9 -22H6Z'],
    ['trim', 'M-12 -18L12 -19', 4.5],
    ['dark', 'M-24 -15Q0 -10 24 -18Q22 -9 0 -9Q-20 -8 -24 -15Z'],
  ],
  band: [
    ['hair', 'M-15 -8L-24 -16L-15 -19L-17 -30L-6 -25L0 -34L6 -25L17 -28L14 -20L21 -16L14 -10Z'],
    ['trim', 'M-15 -12L15 -15V-9L-15 -6L-32 4L-28 -5L-35 -11Z'],
  ],
  visor: [
    ['cloth', 'M-10 -18L-30 -28L-17 -4Z'],
    ['cloth', oval(1, 0, 19, 21)],
    ['dark', 'M0 -11Q12 -14 19 -8Q23 4 15 14Q0 8 0 -11Z'],
    ['trim', `M6 -4L18 -2${ring(-8, 3, 4)}`, 2.6],
    ['light', 'M-10 -14Q0 -22 10 -16Q0 -17 -10 -14Z'],
  ],
};

export const EXTRAS: Partial<Record<Look['extras'][number], Part[]>> = {
  beard: [['hair', 'M16 7Q8 5 3 10Q9 11 16 9ZM6 15L14 13L14 24Z']],
  mask: [
    ['dark', 'M-10 -5L15 -7L16 2Q8 6 3 2L-10 -1Z'],
    ['linen', 'M7 -2L11 -1', 2.4],
  ],
};
