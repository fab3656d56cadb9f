import { lerp, smoothstep } from '../../../core/math.ts';
import type { Tint } from '../../palette.ts';
import { table } from '../drawing/curves.ts';
import type { Cutter } from '../drawing/cutter.ts';
import { type Anatomy, BEAST, cutEye, sweep } from './anatomy.ts';

/** The left leg below the feathers, and its toes. */
function cutShank(c: Cutter, color: Tint, x: number, heel: number, toe: number): void {
  if (c.level > 2) return;
  const radius = toe * 0.11;
  c.paint('plain', color, 'leather');
  c.cord(
    [
      [x, heel * 1.3, -heel * 0.1, BEAST.hind + 1],
      [x, heel, -heel * 0.25, BEAST.hind + 1.5],
      [x, radius, 0, BEAST.hind + 2.5],
    ],
    radius,
    4,
  );
  for (const angle of c.level < 2 ? [-0.65, 0, 0.65, 3] : [])
    c.cord(
      [
        [x, radius, 0, BEAST.hind + 3],
        [x + Math.sin(angle) * toe, radius / 2, Math.cos(angle) * toe * (angle > 1 ? 0.5 : 1), BEAST.hind + 3],
      ],
      [radius, radius * 0.4],
      3,
    );
}

export const HEN: Anatomy = {
  size: 0.46,
  joints: '-0.11 0.27, 0.07 0.25, 0.125 0.38',
  hind: [0.04, '0.01 0.19, -0.025 0.1, 0 0.008'],
  wing: [0.07, 0.28, 0.03],
  span: 0.24,
  stride: 0.42,
  feeding: 1.5,
  wag: 1,
  cut(c, coat) {
    c.paint('feathers', coat);
    sweep(
      c,
      '0.145 0.23 0.004 0.004 2, 0.12 0.228 0.06 0.055 2, 0.04 0.218 0.098 0.092 2, -0.05 0.222 0.098 0.09 2, -0.12 0.26 0.07 0.056 1.7, -0.17 0.32 0.06 0.022 1, -0.21 0.385 0.05 0.004 1',
      { shade: (up, along) => lerp(1 - up * 0.15, 0.4, smoothstep(0.7, 0.95, along)) },
    );
    sweep(
      c.paint('feathers', coat, 'cloth', 1.3),
      '0.135 0.425 0.003 0.003 4, 0.132 0.41 0.028 0.021 4, 0.126 0.38 0.03 0.024 4, 0.112 0.33 0.04 0.036 3, 0.075 0.26 0.068 0.06 2',
      { sides: 10 },
    );
    sweep(c.paint('plain', 'weld', 'leather'), '0.15 0.398 0.01 0.009 4, 0.186 0.388 0.001 0.001 4', { sides: 4 });
    c.paint('plain', 'apple', 'leather').on(BEAST.head, {}, () => {
      for (const [z, y] of table(c.level < 2 ? '0.15 0.422, 0.136 0.434, 0.12 0.432, 0.152 0.368' : '0.135 0.43'))
        c.lump([0, y, z], [0.006, 0.017, 0.011], 5);
    });
    c.mirrored(() => {
      sweep(
        c.paint('feathers', coat, 'cloth', 0.7),
        '0.085 0.25 0.004 0.002 2, 0.05 0.245 0.048 0.018 2, -0.04 0.238 0.056 0.022 2, -0.14 0.24 0.004 0.002 2',
        { x: 0.078, sides: 6 },
      );
      sweep(c, '0.01 0.18 0.04 0.03 1, -0.02 0.11 0.012 0.012 1', { x: 0.04, bone: BEAST.hind, sides: 6 });
      cutShank(c, 'weld', 0.04, 0.1, 0.055);
      cutEye(c, [0.019, 0.403, 0.142], 0.0045);
    });
  },
};

export const PIGEON: Anatomy = {
  size: 0.34,
  joints: '-0.07 0.085, 0.04 0.11, 0.068 0.175',
  hind: [0.02, '0.005 0.075, -0.01 0.04, 0 0.004'],
  wing: [0.03, 0.125, 0.02],
  span: 0.29,
  stride: 0.26,
  feeding: 1.3,
  wag: 1,
  cut(c, coat) {
    c.paint('feathers', coat);
    sweep(
      c,
      '0.082 0.112 0.003 0.003 2, 0.066 0.108 0.034 0.032 2, 0.02 0.097 0.048 0.045 2, -0.04 0.086 0.036 0.036 2, -0.095 0.074 0.014 0.022 1.3, -0.18 0.06 0.003 0.026 1',
      { sides: 10, shade: (_, along) => lerp(1, 0.3, smoothstep(0.85, 1, along)) },
    );
    sweep(
      c.paint('plain', coat, 'cloth', 0.55),
      '0.073 0.2 0.002 0.002 4, 0.072 0.192 0.017 0.014 4, 0.068 0.174 0.019 0.016 4, 0.063 0.158 0.02 0.019 3.3',
      { sides: 8 },
    );
    sweep(
      c.paint('feathers', 'verdigris', 'silk', 0.45),
      '0.063 0.16 0.02 0.019 3.3, 0.056 0.138 0.027 0.026 2.8, 0.044 0.112 0.036 0.034 2',
      { sides: 8 },
    );
    sweep(c.paint('plain', 'iron'), '0.085 0.184 0.005 0.004 4, 0.106 0.176 0.001 0.001 4', { sides: 4 });
    c.mirrored(() => {
      const barred = (_: number, along: number): number =>
        along > 0.55 && Math.sin(along * 8 * Math.PI) < 0.5 ? 0.45 : 1.25;
      sweep(
        c.paint('feathers', coat),
        '0.052 0.115 0.003 0.002 2, 0.03 0.11 0.026 0.013 2, -0.02 0.102 0.03 0.016 2, -0.07 0.092 0.019 0.01 2, -0.14 0.086 0.002 0.001 2',
        { x: 0.031, sides: 6, shade: barred },
      );
      cutShank(c, 'rose', 0.02, 0.04, 0.028);
      cutEye(c, [0.013, 0.187, 0.077], 0.003, 'ember');
    });
  },
};
