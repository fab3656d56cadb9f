import { divide, QUARTER_TURN, TURN } from '../../../core/math.ts';
import { BONE } from '../body/bones.ts';
import { TRUNK } from '../body/form.ts';
import { gripOf } from '../body/physique.ts';
import { table } from '../drawing/curves.ts';
import type { Cutter } from '../drawing/cutter.ts';
import type { Stitch } from '../drawing/grid.ts';
import type { Choice } from '../dress.ts';
import type { Fitting } from './fitting.ts';

/** How a thing is held: at arm's length, upright, leant on, before the chest, on the shoulder, or in both arms. */
export type Carriage = 'hung' | 'upright' | 'leant' | 'raised' | 'shouldered' | 'hugged';

interface Belonging {
  carriage: Carriage;
  /** How far it stands out from the hand, toward the body. */
  bulk?: number;
  /** About the grip. A handle runs along z, and y is up while the arm hangs. */
  cut(c: Cutter, fit: Fitting): void;
}

/** From the grip to the face of a hammer, and to the end of a shovel or a broom. */
export const HAMMER_FACE = { y: -0.065, z: 0.28 };
export const LONG_HANDLE = 1.02;

const shaft = (c: Cutter, from: number, to: number, radius = 0.014): void =>
  c.paint('plain', 'pine').cord(
    [
      [0, 0, from],
      [0, 0, to],
    ],
    radius,
    6,
  );
const handle = (c: Cutter, half: number, drop: number, radius: number): void =>
  c.cord(
    divide(8, -QUARTER_TURN, QUARTER_TURN).map(
      (angle): Stitch => [0, (Math.cos(angle) - 1) * drop, Math.sin(angle) * half],
    ),
    radius,
    4,
  );
/** With y along the handle. */
const upright = (c: Cutter, cut: () => void): void => c.at({ pitch: QUARTER_TURN }, cut);

/** A box with eased edges. It has its corners at every level. */
function block(c: Cutter, [width, height, depth]: [number, number, number], y = 0): void {
  const edge = Math.min(width, height, depth) * 0.08;
  const rows = [
    [0, 0.5],
    [1, 0.5],
    [1.01, 0.5 - edge / height],
    [1.01, edge / height - 0.5],
    [1, -0.5],
    [0, -0.5],
  ];
  for (let side = 0; side < 4; side++) {
    const [across, out] = side % 2 ? [depth, width] : [width, depth];
    c.at({ y, yaw: side * QUARTER_TURN }, () =>
      c.sheet(1, rows, (u, [far, up]) => [(u - 0.5) * across * far, up * height, (out / 2) * far]),
    );
  }
}

export const BELONGINGS: Record<Choice<'holds'>, Belonging> = {
  hammer: {
    carriage: 'hung',
    cut(c) {
      shaft(c, -0.07, HAMMER_FACE.z + 0.03);
      c.paint('plain', 'iron', 'metal').at({ z: HAMMER_FACE.z }, () => block(c, [0.046, -2 * HAMMER_FACE.y, 0.05]));
    },
  },
  basket: {
    carriage: 'hung',
    bulk: 0.12,
    cut(c) {
      handle(c.paint('wicker', 'straw', 'cloth', 0.7), 0.17, 0.17, 0.009);
      c.at({ y: -0.17, scale: [0.72, 1, 1] }, () => {
        c.turned(14, table('0.16 -0.03, 0.165 0.008, 0.185 0.008, 0.172 -0.02, 0.15 -0.13, 0.12 -0.16, 0 -0.16'));
        c.paint('draped', 'linen').turned(10, table('0 0.02, 0.1 0.01, 0.165 -0.03'));
      });
      if (c.level < 2)
        for (const z of [-0.07, 0.06]) c.paint('fur', 'crust').lump([z * 0.3, -0.145, z], [0.05, 0.04, 0.065], 7);
    },
  },
  spear: {
    carriage: 'upright',
    cut(c) {
      shaft(c, -1.02, 1.05);
      c.paint('plain', 'steel', 'metal');
      c.at({ scale: [1, 0.3, 1] }, () =>
        upright(c, () => c.turned(6, table('0 1.36, 0.036 1.17, 0.014 1.1, 0.03 1.02'))),
      );
    },
  },
  lantern: {
    carriage: 'hung',
    bulk: 0.07,
    cut(c) {
      handle(c.paint('plain', 'iron', 'metal'), 0.04, 0.08, 0.004);
      c.turned(8, table('0 -0.05, 0.025 -0.06, 0.075 -0.125, 0.06 -0.13'));
      c.turned(8, table('0.06 -0.275, 0.072 -0.28, 0.072 -0.3, 0 -0.3'));
      for (const turn of c.level < 2 ? divide(4, 0, TURN).slice(1) : [])
        c.at({ yaw: turn }, () =>
          c.cord(
            [
              [0, -0.125, 0.064],
              [0, -0.28, 0.064],
            ],
            0.005,
            3,
          ),
        );
      c.paint('plain', 'lantern', 'glow').turned(8, table('0.058 -0.13, 0.058 -0.275'));
    },
  },
  cane: {
    carriage: 'leant',
    bulk: 0.07,
    cut(c, { body }) {
      const foot = -gripOf(body).y - 0.05;
      c.paint('plain', 'wood', 'leather').cord(
        [
          [0, -0.01, -0.05],
          [0, 0.004, 0],
          [0, 0, 0.04],
          [0, -0.04, 0.055],
          [0, foot, 0.06],
        ],
        0.01,
        6,
      );
    },
  },
  shovel: {
    carriage: 'upright',
    cut(c) {
      shaft(c, 0.3 - LONG_HANDLE, 0.3);
      c.paint('creased', 'iron', 'metal').sheet(
        4,
        table('0.32 0.02, 0.28 0.11, 0.08 0.115, 0 0.07'),
        (u, [up, half]) => [(2 * u - 1) * half, (2 * u - 1) ** 2 * half * 0.25, up - LONG_HANDLE],
      );
    },
  },
  broom: {
    carriage: 'upright',
    cut(c) {
      shaft(c, 0.35 - LONG_HANDLE, 0.3);
      c.paint('hair', 'burlap').at({ z: -LONG_HANDLE }, () =>
        upright(c, () => c.turned(9, table('0.015 0.44, 0.036 0.42, 0.03 0.34, 0.07 0.18, 0.1 0'))),
      );
    },
  },
  umbrella: {
    carriage: 'upright',
    cut(c, { outfit }) {
      c.paint('plain', 'wood', 'leather').cord(
        [
          [0, 0, -0.08],
          [0, 0, 0.92],
        ],
        0.007,
        4,
      );
      c.paint('plain', outfit.hatColor, 'silk');
      upright(c, () =>
        c.turned(16, table('0 0.86, 0.16 0.84, 0.32 0.77, 0.46 0.65'), ([x, y, z], turn) => {
          const slack = c.level ? 0 : (1 - Math.cos(turn * 8)) * Math.hypot(x, z);
          return [x * (1 - slack * 0.09), y + slack * 0.008, z * (1 - slack * 0.09), undefined, 1 - slack * 0.3];
        }),
      );
    },
  },
  jug: {
    carriage: 'hung',
    bulk: 0.09,
    cut(c) {
      handle(c.paint('plain', 'terracotta', 'leather'), 0.055, 0.08, 0.009);
      c.turned(12, table('0.035 -0.09, 0.055 -0.066, 0.046 -0.11, 0.095 -0.18, 0.1 -0.24, 0.06 -0.33, 0 -0.33'));
    },
  },
  bag: {
    carriage: 'hung',
    bulk: 0.05,
    cut(c, { outfit }) {
      handle(c.paint('creased', outfit.trim ?? 'hide', 'leather'), 0.06, 0.07, 0.006);
      block(c, [0.09, 0.25, 0.34], -0.19);
    },
  },
  book: {
    carriage: 'raised',
    cut(c) {
      c.paint('plain', 'cream').at({ x: -0.005, y: -0.03, z: 0.04 }, () => block(c, [0.028, 0.13, 0.19]));
      for (const x of c.level < 2 ? [-0.021, 0.011] : [])
        c.paint('creased', 'oxblood', 'leather').at({ x, y: -0.03, z: 0.04 }, () => block(c, [0.005, 0.14, 0.2]));
    },
  },
  cup: {
    carriage: 'raised',
    cut: (c) =>
      c
        .paint('plain', 'marble', 'wet')
        .at({ x: -0.02, y: -0.02 }, () =>
          upright(c, () => c.turned(8, table('0 0.04, 0.032 0.04, 0.035 0.055, 0.026 -0.02, 0 -0.02'))),
        ),
  },
  sack: {
    carriage: 'shouldered',
    cut(c, { body: { joints } }) {
      const path = table<[number, number]>(
        '0.2 -0.06, 0.14 0.01, 0.08 0.065, -0.03 0.095, -0.15 0.03, -0.21 -0.12, -0.22 -0.27, -0.22 -0.31',
      );
      c.paint('creased', 'burlap').cord(
        path.map(
          ([z, y]): Stitch => [joints.shoulder.x - 0.01, joints.shoulder.y + y, joints.shoulder.z + z, BONE.chest],
        ),
        [0.035, 0.018, 0.04, 0.06, 0.09, 0.125, 0.115, 0],
        10,
      );
    },
  },
  crate: {
    carriage: 'hugged',
    cut(c, fit) {
      c.on(BONE.chest, { y: fit.body.trunk.y(TRUNK.waist) + 0.02, z: fit.belly + 0.17, scale: fit.size }, () => {
        for (const y of [-0.06, 0, 0.06])
          if (c.level < 2 || !y) block(c.paint('creased', 'pine'), [0.4, c.level < 2 ? 0.054 : 0.17, 0.28], y);
        for (const x of c.level < 2 ? [-0.11, 0, 0.11] : [])
          c.paint('fur', 'cabbage').lump([x, 0.1, x * x * 5 - 0.03], [0.07, 0.055, 0.07], 7);
      });
    },
  },
};

/** As the left hand would hold it. */
export function cutBelonging(c: Cutter, fit: Fitting, name: Choice<'holds'>): void {
  const { carriage, cut } = BELONGINGS[name];
  if (carriage === 'shouldered' || carriage === 'hugged') cut(c, fit);
  else
    c.on(BONE.hand, { ...gripOf(fit.body), scale: name === 'cane' ? 1 : Math.min(fit.size * 1.08, 1) }, () =>
      cut(c, fit),
    );
}
