import type { Random } from '../../../../core/random.ts';
import { panel, radial, repeat, ring, scalloped } from '../../../drawing/paths.ts';
import { glow, line, type Mark, paired, placed, shape, wash } from '../marks.ts';
import { border, PAGE, several, strewn } from './layout.ts';

const IVY = 'M0 -2Q-4 1 -10 -5Q-7 -9 -4 -8Q-5 -13 0 -18Q5 -13 4 -8Q7 -9 10 -5Q4 1 0 -2Z';

/** A length of ivy that runs to the right, two leaves to a turn. */
const vine = (turns: number): Mark => [
  line('dark', 1.3, `M0 0${repeat(turns, () => 'q14 -16 28 0t28 0')}`),
  several(turns * 2, (i) =>
    placed(
      { x: 14 + i * 28, y: i % 2 ? 6 : -6, turn: i % 2 ? 25 : 205, scale: 0.95 },
      shape((['gold', 'blue', 'gold', 'red'] as const)[i % 4], IVY),
    ),
  ),
];

const tower = (x: number, top: number, roof: 'red' | 'blue'): Mark =>
  placed(
    { x, y: top },
    shape('pale', `M-13 0H13V${112 - top}H-13Z`),
    shape(roof, 'M-17 0L0 -28L17 0Z'),
    wash('dark', 'M-3 22V11Q0 6 3 11V22Z'),
  );

/** A miniature of a town under a gilded sky, above a ruled page. */
export const manuscript = (random: Random): Mark => [
  wash('ground', PAGE),
  strewn(random, 46, [0, 600], glow('earth', 0, 0, 90, 0.07)),
  strewn(random, 20, [100, 600], glow('pale', 0, 0, 110, 0.3)),
  line(
    'red',
    0.7,
    repeat(15, (i) => `M40 ${140 + i * 28}H760`),
    0.16,
  ),
  strewn(random, 46, [135, 550], line('green', 1.2, 'M0 0q-1 -6 -6 -9M1 0V-11M2 0q2 -6 7 -8', 0.55)),
  strewn(
    random,
    16,
    [135, 550],
    line('green', 1, 'M0 0V10', 0.6),
    wash('blue', scalloped(0, 0, 2.6, 2.6, 5), 0.45),
    wash('gold', ring(0, 0, 1.5)),
  ),
  placed(
    { clip: panel(36, 30, 728, 84) },
    wash('blue', PAGE),
    line(
      'gold',
      0.9,
      repeat(50, (i) => `M${i * 18 - 90} 30l84 84m0 -84l-84 84`),
      0.55,
    ),
    shape('green', `M20 120V96${repeat(6, () => 'q32 -26 64 -4t64 4')}V120Z`),
    paired(
      800,
      shape('rose', `M190 116V88${repeat(14, () => 'h8v6h7v-6')}V116Z`),
      tower(190, 78, 'red'),
      tower(268, 70, 'blue'),
      tower(336, 78, 'red'),
      [70, 118].map((x) => [
        line('dark', 3, `M${x} 112V96`),
        shape('green', scalloped(x, 88, 11, 10, 8)),
        wash('gold', ring(x + 3, 86, 2.4)),
      ]),
    ),
    shape('dark', 'M384 116V102Q400 80 416 102V116Z'),
  ),
  wash('ground', border(34)),
  paired(800, placed({ x: 16, y: 48, turn: 90 }, vine(9))),
  placed({ x: 36, y: 584 }, vine(13)),
  placed({ x: 36, y: 15 }, vine(13)),
  line('dark', 8, `${panel(36, 32, 728, 532)}M36 114H764`),
  line('gold', 5, `${panel(36, 32, 728, 532)}M36 114H764`),
  paired(
    800,
    line('red', 5, 'M36 170V260M36 420V510M120 564H260'),
    line('blue', 5, 'M36 295V385M320 564H400'),
    [32, 114, 564].map((y) => [
      shape('gold', radial(36, y, 4, 17, 10)),
      shape('blue', scalloped(36, y, 5, 5, 4)),
      wash('pale', ring(36, y, 2.4)),
    ]),
  ),
];
