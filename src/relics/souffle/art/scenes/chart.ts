import type { Random } from '../../../../core/random.ts';
import { panel, rays, repeat, ring, scalloped } from '../../../drawing/paths.ts';
import { around, glow, line, type Mark, paired, placed, shape, wash } from '../marks.ts';
import { border, inset, PAGE, several, strewn } from './layout.ts';

const COAST =
  'M0 0H800V120Q770 96 742 108T690 96T628 104Q600 80 566 98T500 92T440 106Q410 116 380 100T316 96Q290 116 256 102T190 98T130 110Q96 92 70 112T0 128Z';

const windRose: Mark = [
  line('dark', 1, `${ring(0, 0, 84)}${ring(0, 0, 76)}${ring(0, 0, 40)}${rays(0, 0, 76, 84, 64)}`, 0.3),
  placed({ turn: 22.5 }, around(0, 0, 8, wash('blue', 'M0 0L-8 -24L0 -58L8 -24Z', 0.22))),
  around(0, 0, 8, wash('pale', 'M0 0L-11 -26L0 -76Z', 0.55), wash('red', 'M0 0L11 -26L0 -76Z', 0.22)),
  wash('gold', ring(0, 0, 8), 0.7),
];

/** The head of a wind, blowing to the right. */
const wind: Mark = [
  line('pale', 2, 'M18 6L74 -2M18 8L82 14M18 10L68 28', 0.9),
  shape('pale', scalloped(-6, 4, 26, 20, 9)),
  shape('gold', scalloped(-2, -4, 14, 13, 9)),
  shape('rose', ring(3, 3, 14)),
  wash('red', ring(3, 8, 5), 0.35),
  line('dark', 1.4, `M4 -1q3 -3 6 0${ring(15, 8, 2)}`),
];

/** A portolan: a coast, rhumb lines, and a graduated frame. */
export const chart = (random: Random): Mark => [
  wash('ground', PAGE),
  strewn(random, 30, [100, 600], glow('blue', 0, 0, 130, 0.1)),
  strewn(random, 22, [100, 600], glow('pale', 0, 0, 110, 0.25)),
  line('dark', 0.6, rays(390, 340, 84, 600, 16), 0.25),
  line('red', 0.6, `${rays(90, 480, 0, 900, 16)}${rays(720, 400, 0, 900, 16)}`, 0.2),
  placed({ x: 390, y: 340 }, windRose),
  strewn(random, 70, [130, 570], line('blue', 1.1, 'M-14 0q5 1 8 -5q3 6 8 5q5 1 8 -5q2 5 6 5', 0.4)),
  several(4, (i) => line('blue', 44 - i * 11, COAST, 0.09)),
  shape('pale', COAST),
  strewn(random, 18, [20, 70], glow('gold', 0, 0, 44, 0.3)),
  several(22, (i) =>
    placed(
      { x: 30 + i * 35 + random.jitter(8), y: random.range(74, 88), scale: random.range(0.6, 0.85) },
      i % 5 === 2
        ? [
            shape('rose', 'M-16 0V-14H-6V-24H6V-14H16V0Z'),
            shape('red', 'M-8 -24L0 -38L8 -24Z'),
            wash('dark', panel(-2, -8, 4, 8)),
          ]
        : [
            shape(i % 2 ? 'green' : 'earth', 'M-22 0Q-10 -8 -3 -26Q8 -10 22 0Z'),
            line('dark', 1, 'M0 -16L4 -2M5 -12L10 -2', 0.6),
          ],
    ),
  ),
  placed({ x: 62, y: 536, turn: -32 }, wind),
  wash('pale', border(24)),
  line('dark', 1.4, `${inset(24)}${inset(16)}${inset(5)}`),
  line('gold', 5, inset(10)),
  paired(
    800,
    wash(
      'red',
      repeat(14, (i) => panel(16, 30 + i * 40, 8, 20)),
    ),
  ),
  wash(
    'red',
    repeat(19, (i) => `${panel(30 + i * 40, 16, 20, 8)}${panel(30 + i * 40, 576, 20, 8)}`),
  ),
];
