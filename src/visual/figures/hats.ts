import { QUARTER_TURN, SIDES, type Vec2 } from '../../core/math.ts';
import { lathe, lump, tube } from '../geometry/curved.ts';
import { prism } from '../geometry/faces.ts';
import type { MeshBuilder } from '../geometry/mesh-builder.ts';
import { arc } from '../geometry/outlines.ts';
import type { Tint } from '../palette.ts';
import { drape } from './garments.ts';

const crown = (b: MeshBuilder, profile: Vec2[], tilt = -0.15): void =>
  b.at({ y: 0.2, pitch: tilt, scale: [1, 1, 1.12] }, () => lathe(b, profile, 9));

const drawCoif = (b: MeshBuilder): void =>
  crown(
    b,
    [
      [0.1, -0.105],
      [0.114, 0],
      [0.084, 0.07],
      [0, 0.096],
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
  topHat: (b) =>
    crown(b, [
      [0, 0.02],
      [0.15, 0.03],
      [0.088, 0.04],
      [0.1, 0.21],
      [0, 0.21],
    ]),
  bowler: (b) =>
    crown(b, [
      [0, 0.02],
      [0.135, 0.025],
      [0.095, 0.04],
      [0.085, 0.11],
      [0, 0.14],
    ]),
  boater(b) {
    crown(b, [
      [0, 0.03],
      [0.16, 0.035],
      [0.092, 0.045],
      [0.09, 0.11],
      [0, 0.11],
    ]);
    crown(b.paint('sacking', 'navy'), [
      [0.096, 0.045],
      [0.095, 0.08],
    ]);
  },
  cap(b) {
    crown(
      b,
      [
        [0.09, 0],
        [0.11, 0.045],
        [0.07, 0.085],
        [0, 0.09],
      ],
      0.1,
    );
    lump(b, [0.075, 0.012, 0.07], [0, 0.2, 0.1], 5);
  },
  bonnet(b) {
    drawCoif(b);
    b.at({ y: 0.15, z: -0.02, pitch: 1.15 }, () =>
      drape(
        b,
        [
          [0.1, 0],
          [0.145, 0.15],
        ],
        Math.PI,
        4.4,
      ),
    );
  },
  /** As wide as the shoulders, and heaped with feathers. */
  picture(b) {
    b.at({ roll: -0.14 }, () =>
      crown(b, [
        [0, 0.04],
        [0.25, 0.03],
        [0.11, 0.07],
        [0.1, 0.13],
        [0, 0.14],
      ]),
    );
    for (const side of SIDES)
      b.at({ y: 0.03, scale: [side, 1, 1] }, () => drawPlume(b, side < 0 ? 'rose' : 'limewash'));
  },
  /** Hair, teased out to twice the head. */
  mane: (b) => lump(b, [0.135, 0.15, 0.125], [0, 0.17, -0.045], 7),
  crest: (b) =>
    b.at({ y: 0.18, yaw: QUARTER_TURN }, () =>
      prism(
        b,
        [
          [0, 0],
          ...arc(1, -0.3, 2.7, 10).map(([x, y], i): Vec2 => [x * (i % 2 ? 0.13 : 0.21), y * (i % 2 ? 0.13 : 0.21)]),
        ],
        -0.012,
        0.012,
      ),
    ),
  beanie(b) {
    crown(
      b,
      [
        [0.108, -0.05],
        [0.112, 0.015],
        [0.1, 0.02],
        [0.078, 0.09],
        [0, 0.125],
      ],
      -0.5,
    );
    lump(b, [0.035, 0.035, 0.035], [0, 0.33, -0.07], 5);
  },
} satisfies Record<string, (b: MeshBuilder) => void>;
