import type { Random } from '../../../../core/random.ts';
import { oval, panel, repeat, ring, rounded, scalloped } from '../../../drawing/paths.ts';
import { fade, glow, line, type Mark, paired, placed, wash } from '../marks.ts';
import { outside, PAGE, several, strewn } from './layout.ts';

const PARAPET = rounded(12, 12, 776, 576, 46);

/** A tower of planted terraces, which stands on the origin. */
const terraces = (floors: number): Mark =>
  several(floors, (i) => {
    const half = 34 - i * 4;
    const y = -13 * (i + 1);
    return [
      wash('blue', panel(4 - half, y, 2 * half - 8, 13), 0.8),
      wash(
        'gold',
        repeat(3, (pane) => panel((pane - 1) * half * 0.5 - 3, y + 5, 6, 6)),
        0.9,
      ),
      wash('green', scalloped((i % 2 ? 1 : -1) * (half - 7), y - 3, 5, 3, 6)),
      wash('pale', rounded(-half, y - 1, 2 * half, 4, 2)),
    ];
  });

const frond: Mark = line(
  'blue',
  1.2,
  `M0 0Q30 -10 90 -6${repeat(7, (i) => `M${10 + i * 11} ${-3 - i * 0.6}m${12 - i} ${i * 1.6 - 16}L${10 + i * 11} ${-3 - i * 0.6}l${12 - i} ${13 - i * 1.4}`)}`,
  0.45,
);

/** First light on a roof, with rings of lamps under the snow. */
export const snowGarden = (random: Random): Mark => [
  wash('blue', PAGE),
  fade('dark', PAGE, 0, 90, 0.7),
  fade('rose', PAGE, 112, 30),
  glow('gold', 400, 108, 150, 0.8),
  line('green', 16, 'M0 50Q120 10 260 44T540 36T800 46', 0.2),
  several(16, (i) => wash('blue', rounded(i * 52 + random.jitter(12), random.range(66, 96), 26, 70, 12), 0.3)),
  paired(
    800,
    line('pale', 2.5, 'M80 86Q130 72 180 88M180 92Q240 74 300 96', 0.9),
    placed({ x: 80, y: 116 }, terraces(4)),
    placed({ x: 184, y: 116 }, terraces(3)),
    placed({ x: 296, y: 116 }, terraces(5)),
  ),
  wash('ground', 'M0 110Q100 100 200 112T400 110T600 112T800 106V600H0Z'),
  fade('rose', panel(0, 112, 800, 200), 112, 260, 0.45),
  strewn(random, 22, [150, 600], glow('blue', 0, 0, 110, 0.12)),
  strewn(
    random,
    24,
    [150, 580],
    fade('pale', 'M-70 8Q-20 -18 10 -8T80 8Z', -12, 8, 0.9),
    line('blue', 1, 'M-40 -4Q-12 -15 10 -8T50 3', 0.2),
  ),
  line('pale', 22, oval(400, 350, 280, 150), 0.55),
  line('green', 1.4, `${oval(400, 350, 292, 161)}${oval(400, 350, 268, 139)}${oval(400, 380, 90, 46)}`, 0.35),
  several(20, (i) =>
    placed(
      { x: 400 + 280 * Math.cos(i * 0.1 * Math.PI), y: 350 + 150 * Math.sin(i * 0.1 * Math.PI) },
      glow('gold', 0, 0, 16, 0.5),
      wash('pale', ring(0, 0, 2)),
    ),
  ),
  paired(
    800,
    [-12, -42, -72].map((turn) => placed({ x: 24, y: 578, turn, scale: 1.2 }, frond)),
  ),
  wash('dark', outside(PARAPET)),
  line('earth', 7, PARAPET),
  line('pale', 2, rounded(17, 17, 766, 566, 42)),
];
