import { divide, lerp, smoothstep } from '../../../core/math.ts';
import type { Tint } from '../../palette.ts';
import { curve, table } from '../drawing/curves.ts';
import type { Cutter } from '../drawing/cutter.ts';
import type { Stitch } from '../drawing/grid.ts';
import { type Anatomy, BEAST, cutEar, cutEye, sweep } from './anatomy.ts';

const BARREL =
  '-0.85 1.3 0.01 0.01 2, -0.81 1.28 0.15 0.15 2, -0.66 1.26 0.26 0.26 2, -0.42 1.25 0.28 0.29 2, -0.15 1.17 0.29 0.3 2, 0.12 1.15 0.32 0.3 2, 0.38 1.2 0.35 0.25 2, 0.58 1.19 0.28 0.22 2, 0.71 1.17 0.16 0.15 2, 0.75 1.17 0.01 0.01 2';
const NECK =
  '0.4 1.24 0.3 0.17 2, 0.62 1.46 0.245 0.13 2.6, 0.79 1.67 0.17 0.092 3, 0.92 1.84 0.125 0.076 3.4, 1.03 1.9 0.08 0.07 4';
const HEAD =
  '0.97 1.99 0.01 0.01 4, 1 1.945 0.085 0.08 4, 1.06 1.83 0.145 0.1 4, 1.14 1.73 0.128 0.088 4, 1.24 1.62 0.084 0.06 4, 1.31 1.53 0.082 0.064 4, 1.35 1.48 0.068 0.056 4, 1.365 1.455 0.004 0.004 4';
const FORE =
  '0.48 1.4 0.1 0.02 0, 0.5 1.12 0.18 0.095 0.5, 0.47 0.9 0.105 0.075 1, 0.47 0.7 0.07 0.056 1, 0.475 0.55 0.046 0.043 1.1, 0.48 0.48 0.055 0.051 1.5, 0.475 0.41 0.038 0.036 2, 0.47 0.25 0.034 0.029 2, 0.47 0.17 0.05 0.045 2.4, 0.49 0.11 0.041 0.039 3, 0.505 0.07 0.056 0.052 3';
const HIND =
  '-0.52 1.46 0.12 0.03 0, -0.53 1.2 0.27 0.145 0.4, -0.5 0.99 0.21 0.12 0.9, -0.58 0.8 0.118 0.072 1, -0.67 0.63 0.062 0.046 1.1, -0.715 0.54 0.072 0.052 1.5, -0.71 0.45 0.045 0.038 2, -0.69 0.25 0.037 0.031 2, -0.685 0.17 0.052 0.046 2.4, -0.665 0.11 0.042 0.04 3, -0.65 0.07 0.056 0.052 3';
/** The top of the neck, from the withers to the poll: z, y and the bone. */
const CREST = table<[number, number, number]>(
  '0.26 1.52 2, 0.44 1.63 2.6, 0.65 1.79 3, 0.83 1.94 3.4, 0.98 2.02 4, 1.1 1.97 4',
);

function cutHorse(c: Cutter, coat: Tint, hair: Tint, ears: number, mane: number): void {
  const lit = (up: number): number => 0.85 + up * 0.2;
  c.paint('fur', coat, 'hair');
  sweep(c, BARREL, { sides: 18, shade: lit });
  sweep(c, NECK, { sides: 14, shade: lit });
  sweep(c, HEAD, { shade: (_, along) => lerp(1, 0.3, smoothstep(0.55, 0.8, along)) });
  c.mirrored(() => {
    for (const [leg, bone, z] of [
      [FORE, BEAST.fore, 0.505],
      [HIND, BEAST.hind, -0.65],
    ] as const) {
      sweep(c.paint('fur', coat, 'hair'), leg, {
        x: 0.155,
        bone,
        sides: 10,
        shade: (_, along) => lerp(0.95, 0.5, smoothstep(0.35, 0.7, along)),
      });
      c.paint('plain', 'wood', 'leather').tube(10, table('0.054 0.08, 0.07 0'), (turn, [radius, y]) => [
        0.155 + Math.sin(turn) * radius * 0.92,
        y,
        z + Math.cos(turn) * radius + (0.08 - y) * 0.25,
        bone + 3,
      ]);
    }
    cutEar(c.paint('fur', coat), [0.058, 1.99, 0.99], ears, 0.032 + ears * 0.05);
    cutEye(c, [0.08, 1.85, 1.145], 0.02);
    cutEye(c, [0.04, 1.535, 1.37], 0.016);
    c.paint('hair', hair, 'hair').sheet(14, [0, 0.35, 1], (u, down): Stitch => {
      const at = (1 - u) * (CREST.length - 1);
      const [z, y, bone] = [0, 1, 2].map((axis) =>
        lerp(CREST[Math.floor(at)][axis], CREST[Math.ceil(at)][axis], at % 1),
      );
      const fall = down * mane * (0.4 + Math.sin(u * Math.PI) * 0.6);
      return [Math.sqrt(fall) * 0.24, y + 0.035 - fall, z + fall * 0.35, bone];
    });
  });
  sweep(
    c.paint('hair', hair, 'hair'),
    '-0.76 1.46 0.03 0.03 2, -0.92 1.38 0.055 0.05 1, -1 1.1 0.09 0.075 0.6, -1 0.8 0.085 0.07 0.2, -0.97 0.5 0.04 0.03 0',
    { sides: 8 },
  );
}

/** Straps round the muzzle and behind the ears, and the cheek pieces between them. */
function cutBridle(c: Cutter, color: Tint): void {
  if (c.level > 2) return;
  c.paint('plain', color, 'leather');
  sweep(c, '1.235 1.625 0.092 0.068 4, 1.255 1.6 0.09 0.068 4', { sides: 10 });
  sweep(c, '1.012 1.915 0.116 0.097 4, 1.024 1.892 0.127 0.101 4', { sides: 10 });
  c.mirrored(() =>
    c.cord(
      [
        [0.097, 1.9, 1.02, 4],
        [0.098, 1.76, 1.13, 4],
        [0.068, 1.61, 1.245, 4],
      ],
      0.009,
      3,
    ),
  );
}

const BACK = curve('-0.5 1.55, -0.15 1.475, 0.12 1.485, 0.36 1.56');

/** A point of a cloth over the back, from the left hem at 0 to the right one at 1. */
function saddleCloth(u: number, z: number, lift = 0): Stitch {
  const turn = (0.5 - u) * 3.7;
  const up = Math.cos(turn);
  return [
    Math.sin(Math.min(Math.abs(turn), 1.6)) * Math.sign(turn) * (0.325 + lift),
    lerp(1.16, BACK(z) + lift, up),
    z,
    BEAST.body,
  ];
}

const FRAME = {
  size: 2.3,
  joints: '-0.8 1.44, 0.45 1.3, 0.98 1.9',
  fore: [0.155, '0.48 1.1, 0.48 0.48, 0.47 0.17'],
  hind: [0.155, '-0.52 1.2, -0.715 0.54, -0.685 0.17'],
  stride: 1.35,
  feeding: 0.5,
  wag: 1.3,
} satisfies Partial<Anatomy>;

/** A carriage horse, in a collar, a plume and a blue cloth. */
export const HORSE: Anatomy = {
  ...FRAME,
  cut(c, coat) {
    cutHorse(c, coat, 'stoneLight', 0.14, 0.2);
    cutBridle(c, 'blood');
    sweep(
      c.paint('plain', 'blood', 'leather'),
      '0.545 1.38 0.29 0.16 2.3, 0.572 1.41 0.33 0.2 2.3, 0.608 1.45 0.31 0.185 2.5, 0.626 1.47 0.25 0.13 2.6',
    );
    c.paint('brocade', 'lapis').sheet(14, divide(4, 0.32, -0.4), saddleCloth);
    if (c.level > 2) return;
    c.paint('plain', 'gold', 'metal');
    for (const z of [0.33, -0.36]) c.sheet(14, [z, z - 0.05], (u, along) => saddleCloth(u, along, c.clearance));
    sweep(
      c.paint('feathers', 'vermilion'),
      '0.99 2 0.012 0.012 4, 0.99 2.16 0.04 0.035 4, 0.95 2.3 0.06 0.05 4, 0.86 2.37 0.04 0.04 4, 0.8 2.34 0.004 0.004 4',
      { sides: 7 },
    );
  },
};

/** Drawn at a horse's size, with panniers and a sack. */
export const MULE: Anatomy = {
  ...FRAME,
  cut(c, coat) {
    cutHorse(c, coat, 'soot', 0.29, 0.05);
    cutBridle(c, 'burlap');
    c.paint('striped', 'madder').sheet(14, divide(3, 0.3, -0.36), saddleCloth);
    c.mirrored(() => {
      c.on(BEAST.body, { x: 0.44, y: 1.32, z: -0.03, roll: 0.1, scale: [0.62, 1, 1.1] }, () => {
        c.paint('wicker', 'straw', 'cloth', 0.7).turned(
          14,
          table('0.23 -0.05, 0.24 0.015, 0.27 0.015, 0.255 -0.03, 0.22 -0.36, 0.17 -0.44, 0 -0.45'),
        );
        for (const z of [-0.11, 0.1]) c.paint('fur', z > 0 ? 'cabbage' : 'crust').lump([0, 0, z], [0.18, 0.1, 0.12], 8);
      });
      if (c.level < 2)
        for (const z of [-0.2, 0.14])
          c.paint('plain', 'hide').cord(
            divide(4, 0.2, 0.5).map((u) => saddleCloth(u, z, 0.02)),
            0.014,
            3,
          );
    });
    sweep(
      c.paint('creased', 'burlap'),
      '-0.46 1.62 0.01 0.01 2, -0.4 1.62 0.1 0.15 2, -0.1 1.6 0.14 0.2 2, 0.16 1.61 0.11 0.15 2, 0.25 1.64 0.025 0.03 2, 0.31 1.66 0.05 0.06 2',
      { sides: 10 },
    );
  },
};
