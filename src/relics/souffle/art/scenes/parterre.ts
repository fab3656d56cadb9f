import type { Random } from '../../../../core/random.ts';
import { oval, panel, repeat, ring, rounded } from '../../../drawing/paths.ts';
import { around, fade, glow, line, type Mark, type Pigment, paired, placed, shape, wash } from '../marks.ts';
import { inset, PAGE, several, strewn } from './layout.ts';

const SCROLL =
  'M0 0C30 -4 44 -40 76 -38C104 -34 98 2 78 0C64 -2 66 -20 78 -18M0 0C-4 -24 14 -44 30 -40C42 -36 36 -22 26 -26M40 -16Q52 -8 50 4';

const bed: Mark = [
  wash('green', rounded(-124, -72, 248, 144, 30), 0.2),
  line('green', 6, rounded(-124, -72, 248, 144, 30), 0.4),
  [0, 180].map((turn) =>
    placed(
      { turn },
      paired(0, placed({ x: 4, y: -12 }, line('green', 4, SCROLL, 0.4), wash('gold', ring(78, -18, 3), 0.35))),
    ),
  ),
];

const firework = (x: number, y: number, pigment: Pigment): Mark => [
  glow(pigment, x, y, 60, 0.35),
  around(x, y, 18, line(pigment, 1.1, 'M0 8V25', 0.8), wash('pale', ring(0, 29, 1.2))),
];

const YEW = 'M0 60Q9 72 7 76Q15 88 11 92Q20 106 14 110H-14Q-20 106 -11 92Q-15 88 -7 76Q-9 72 0 60Z';
const yew: Mark = [shape('green', YEW), fade('ground', YEW, 50, 130, 0.8)];

const pavilion: Mark = [
  shape('earth', panel(-31, 74, 62, 38)),
  wash(
    'gold',
    repeat(3, (i) => `M${i * 20 - 25} 112V90q5 -8 10 0V112Z`),
  ),
  line('pale', 3, 'M-30 76V111M-10 76V111M10 76V111M30 76V111'),
  shape('pale', 'M-36 76L0 58L36 76Z'),
  wash('gold', ring(0, 69, 3.5)),
];

/** A palace lit for a fête, above four embroidered beds. */
export const parterre = (random: Random): Mark => [
  wash('ground', PAGE),
  strewn(random, 500, [112, 600], wash('pale', ring(0, 0, 0.9), 0.13)),
  paired(800, placed({ x: 196, y: 222 }, bed), placed({ x: 196, y: 452 }, bed)),
  line('gold', 1.4, `${oval(400, 326, 84, 62)}${oval(400, 326, 92, 69)}`, 0.3),
  fade('gold', panel(0, 112, 800, 130), 112, 240, 0.2),
  wash('dark', panel(0, 0, 800, 112)),
  fade('blue', panel(0, 0, 800, 112), 112, 0, 0.55),
  strewn(random, 60, [8, 70], wash('pale', ring(0, 0, 0.9), 0.8)),
  firework(338, 34, 'red'),
  firework(464, 32, 'gold'),
  paired(
    800,
    several(4, (i) => [placed({ x: 22 + i * 32 }, yew)]),
    shape('blue', 'M140 72L148 58H402V72Z'),
    wash('rose', panel(140, 72, 261, 40)),
    wash('ground', panel(140, 72, 261, 40), 0.5),
    several(13, (i) => [
      glow('gold', 151 + i * 20, 96, 18, 0.5),
      wash('gold', `M${147 + i * 20} 108V94q4 -6 8 0V108Z${panel(148 + i * 20, 77, 6, 8)}${ring(151 + i * 20, 65, 2)}`),
    ]),
  ),
  paired(800, placed({ x: 190 }, pavilion)),
  placed({ x: 400 }, pavilion),
  line('pale', 2, 'M0 112H800M0 566H800M0 586H800', 0.7),
  wash(
    'pale',
    repeat(50, (i) => `M${5 + i * 16} 567h6q-3 3 -1 6q6 7 0 10l2 2h-8l2 -2q-6 -3 0 -10q2 -3 -1 -6Z`),
    0.55,
  ),
  several(5, (i) =>
    placed(
      { x: 80 + i * 160, y: 566 },
      shape('pale', panel(-9, -2, 18, 22)),
      shape('gold', 'M-5 -2l3 -4Q-11 -9 -9 -18H9Q11 -9 2 -6l3 4Z'),
    ),
  ),
  line('dark', 20, inset(4)),
  line('gold', 5, inset(6)),
  line('gold', 1.2, inset(14)),
  paired(
    800,

    [190, 335, 480].map((y) => [
      glow('gold', 26, y, 60, 0.4),
      line('gold', 2, `M14 ${y + 24}q14 2 12 -16`),
      shape('gold', `M26 ${y - 12}q11 16 0 20q-11 -4 0 -20Z`),
    ]),
  ),
];
