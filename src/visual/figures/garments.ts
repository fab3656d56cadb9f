import { QUARTER_TURN, SIDES, type Vec2 } from '../../core/math.ts';
import { box } from '../geometry/boxes.ts';
import { lathe, sheet, tube } from '../geometry/curved.ts';
import type { MeshBuilder } from '../geometry/mesh-builder.ts';
import type { Tint } from '../palette.ts';

export const pleats = {
  swell: (turn: number, y: number): number => 1 + Math.min(0.09, Math.abs(y) * 0.2) * Math.sin(turn * 6),
};

/** Cloth round part of a turn about y, seen from both sides: a cape, an apron, a veil. */
export function drape(b: MeshBuilder, profile: readonly Vec2[], centre: number, spread: number, columns = 5): void {
  for (const side of SIDES) {
    sheet(b, columns, profile.length - 1, (u, up) => {
      const [radius, y] = profile[Math.round(up * (profile.length - 1))];
      const turn = centre + side * (u - 0.5) * spread;
      const fold = radius * (1 + (1 - up) * 0.07 * Math.cos(u * columns * Math.PI));
      return [Math.sin(turn) * fold, y, Math.cos(turn) * fold];
    });
  }
}

const crown = (b: MeshBuilder, profile: Vec2[], tilt = -0.15): void =>
  b.at({ y: 0.2, pitch: tilt, scale: [1, 1, 1.12] }, () => lathe(b, profile, 9));

const drawCoif = (b: MeshBuilder): void =>
  crown(
    b,
    [
      [0.094, -0.095],
      [0.106, 0],
      [0.078, 0.068],
      [0, 0.092],
    ],
    -0.75,
  );

const drawPlume = (b: MeshBuilder, color: Tint): void =>
  tube(
    b.paint('matte', color),
    [
      [0.08, 0.26, 0.06],
      [0.12, 0.33, -0.04],
      [0.1, 0.31, -0.16],
      [0.08, 0.23, -0.22],
    ],
    [0.008, 0.03, 0.032, 0.006],
    3,
  );

/** In the frame of the head, with the builder's paint set to the hat's colour. */
export const HATS = {
  coif: drawCoif,
  hood(b) {
    drawCoif(b);
    drape(
      b,
      [
        [0.1, -0.02],
        [0.108, 0.1],
        [0.104, 0.2],
      ],
      Math.PI,
      4.2,
      4,
    );
    b.at({ scale: [1, 1, 0.78] }, () =>
      lathe(
        b,
        [
          [0.255, -0.21],
          [0.225, -0.085],
          [0.07, 0.03],
        ],
        9,
      ),
    );
    tube(
      b,
      [
        [0, 0.23, -0.07],
        [0, 0.19, -0.17],
        [0, 0.02, -0.2],
        [0, -0.28, -0.21],
      ],
      [0.05, 0.028, 0.016, 0.008],
    );
  },
  veil(b) {
    drawCoif(b);
    drape(
      b,
      [
        [0.19, -0.16],
        [0.125, 0.04],
        [0.116, 0.21],
      ],
      Math.PI,
      4,
    );
  },
  straw: (b) =>
    crown(b, [
      [0, 0.01],
      [0.22, -0.02],
      [0.1, 0.035],
      [0.075, 0.1],
      [0, 0.115],
    ]),
  chaperon(b) {
    crown(b, [
      [0.08, -0.01],
      [0.135, 0.035],
      [0.1, 0.085],
      [0, 0.1],
    ]);
    tube(
      b,
      [
        [0, 0.28, 0],
        [0.11, 0.29, -0.02],
        [0.15, 0.16, -0.03],
        [0.14, -0.02, -0.02],
      ],
      [0.04, 0.055, 0.045, 0.02],
    );
  },
  beret(b) {
    b.at({ roll: 0.16 }, () =>
      crown(b, [
        [0.085, 0],
        [0.15, 0.035],
        [0.11, 0.07],
        [0, 0.085],
      ]),
    );
    drawPlume(b, 'limewash');
  },
  /** A broad hat over a full wig. */
  plumed(b) {
    crown(b, [
      [0, 0.02],
      [0.21, 0.05],
      [0.105, 0.05],
      [0.085, 0.125],
      [0, 0.135],
    ]);
    drawPlume(b, 'madder');
    drape(
      b.paint('hay', 'darkOak'),
      [
        [0.16, -0.12],
        [0.135, 0.06],
        [0.1, 0.22],
      ],
      Math.PI,
      4.4,
    );
  },
  /** A tall fan of lace. */
  fontange: (b) =>
    drape(
      b,
      [
        [0.07, 0.22],
        [0.1, 0.4],
      ],
      0,
      2.4,
      4,
    ),
  kettle: (b) =>
    crown(b.paint('iron', 'steel'), [
      [0, 0],
      [0.17, -0.03],
      [0.1, 0.015],
      [0.075, 0.085],
      [0, 0.12],
    ]),
} satisfies Record<string, (b: MeshBuilder) => void>;

/** Profiles in the frame of the hips. */
export const SKIRTS = {
  tunic: [
    [0.27, -0.4],
    [0.22, -0.1],
    [0.165, 0.12],
  ],
  gown: [
    [0.39, -0.88],
    [0.31, -0.45],
    [0.225, -0.06],
    [0.16, 0.14],
  ],
  doublet: [
    [0.2, -0.24],
    [0.245, -0.08],
    [0.165, 0.12],
  ],
  coat: [
    [0.26, -0.44],
    [0.215, -0.12],
    [0.165, 0.12],
  ],
  court: [
    [0.5, -0.89],
    [0.43, -0.45],
    [0.33, -0.04],
    [0.15, 0.13],
  ],
} satisfies Record<string, Vec2[]>;

/** In the frame of the right hand, whose forearm points down. */
export const HELD = {
  hammer(b) {
    tube(
      b.paint('wood', 'pine'),
      [
        [0, -0.02, -0.08],
        [0, -0.08, 0.28],
      ],
      0.015,
    );
    box(b.paint('iron'), [0.055, 0.14, 0.055], [0, -0.08, 0.28]);
  },
  basket(b) {
    lathe(
      b.paint('hay', 'pine'),
      [
        [0, -0.38],
        [0.11, -0.38],
        [0.15, -0.2],
        [0, -0.22],
      ],
      7,
    );
    tube(
      b,
      [
        [0, -0.2, -0.14],
        [0, -0.03, -0.05],
        [0, -0.03, 0.05],
        [0, -0.2, 0.14],
      ],
      0.01,
      3,
    );
  },
  spear(b) {
    b.at({ pitch: QUARTER_TURN }, () => {
      tube(
        b.paint('wood', 'pine'),
        [
          [0, -1.1, 0],
          [0, 1, 0],
        ],
        0.017,
      );
      b.at({ scale: [1, 1, 0.3] }, () =>
        lathe(
          b.paint('iron', 'steel'),
          [
            [0.015, 0.98],
            [0.05, 1.08],
            [0, 1.32],
          ],
          4,
        ),
      );
    });
  },
  lantern(b) {
    lathe(
      b.paint('iron', 'soot'),
      [
        [0, -0.14],
        [0.085, -0.15],
        [0, -0.04],
      ],
      5,
    );
    lathe(
      b.paint('glow', 'lantern', 0.7),
      [
        [0, -0.32],
        [0.055, -0.32],
        [0.068, -0.15],
      ],
      5,
    );
  },
} satisfies Record<string, (b: MeshBuilder) => void>;
