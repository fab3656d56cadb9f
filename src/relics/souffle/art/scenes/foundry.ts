import type { Random } from '../../../../core/random.ts';
import { gear, panel, rays, repeat, ring } from '../../../drawing/paths.ts';
import { fade, glow, limb, line, type Mark, paired, placed, shape, wash } from '../marks.ts';
import { inset, PAGE, several, strewn } from './layout.ts';

const plate = (x: number, y: number, random: Random): Mark =>
  placed(
    { x, y },
    wash(random.pick(['blue', 'earth', 'blue']), panel(0, 0, 100, 70), random.range(0.04, 0.16)),
    line('dark', 2, panel(0, 0, 100, 70), 0.6),
    line('pale', 1, 'M2 68V2H98', 0.07),
    wash('pale', `${ring(8, 8, 1.8)}${ring(92, 8, 1.8)}${ring(8, 62, 1.8)}${ring(92, 62, 1.8)}`, 0.18),
  );

const furnace = (x: number): Mark =>
  placed(
    { x },
    glow('red', 0, 120, 150, 0.35),
    line('dark', 14, 'M-30 108V88a30 26 0 0 1 60 0V108', 0.6),
    shape('red', 'M-30 112V88a30 26 0 0 1 60 0V112Z'),
    glow('gold', 0, 106, 42, 1),
    line('dark', 3, 'M-18 68V112M-6 63V112M6 63V112M18 68V112M-30 90H30'),
  );

const gauge = (x: number, y: number): Mark => [
  shape('gold', ring(x, y, 15)),
  wash('pale', ring(x, y, 11)),
  line('dark', 1, rays(x, y, 8, 11, 10)),
  line('red', 2, `M${x} ${y}l6 -6`),
];

/** Iron plates and a siding, under a wall of furnaces. */
export const foundry = (random: Random): Mark => [
  wash('ground', PAGE),
  several(56, (i) => plate((i % 8) * 100, 112 + Math.floor(i / 8) * 70, random)),
  strewn(random, 26, [130, 600], glow('dark', 0, 0, 70, 0.3)),
  wash(
    'earth',
    repeat(27, (i) => panel(6 + i * 30, 452, 12, 62)),
    0.35,
  ),
  line('dark', 6, 'M0 467H800M0 503H800', 0.6),
  line('blue', 2.5, 'M0 465H800M0 501H800', 0.6),
  wash('earth', panel(0, 0, 800, 112)),
  several(270, (i) =>
    wash(
      'dark',
      panel((i % 27) * 30 - (Math.floor(i / 27) % 2) * 15, Math.floor(i / 27) * 11.2, 28.5, 9.8),
      random.range(0.15, 0.55),
    ),
  ),
  fade('dark', panel(0, 0, 800, 112), 0, 100, 0.7),
  paired(
    800,
    shape('blue', gear(300, 84, 36, 12)),
    shape('gold', gear(346, 100, 19, 8)),
    wash('dark', `${ring(300, 84, 19)}${ring(346, 100, 6)}`),
    line('blue', 4, rays(300, 84, 0, 20, 6)),
    furnace(160),
  ),
  line('dark', 6, 'M0 115H800'),
  fade('dark', panel(0, 116, 800, 30), 116, 146, 0.4),
  line('dark', 44, inset(0), 0.8),
  limb('earth', 12, inset(14)),
  line('rose', 2, inset(11), 0.5),
  paired(
    800,
    several(4, (i) => shape('gold', `${panel(4, 110 + i * 130, 20, 9)}${panel(70 + i * 100, 576, 9, 20)}`)),
    gauge(20, 305),
    line('dark', 7, `${ring(22, 578, 15)}${rays(22, 578, 0, 15, 5)}`),
    line('red', 3.5, `${ring(22, 578, 15)}${rays(22, 578, 0, 15, 5)}`),
  ),
];
