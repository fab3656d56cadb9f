import { divide, lerp, SIDES, type Vec2, type Vec3 } from '../../../core/math.ts';
import { defineProp, length } from '../../../visual/decor/define-prop.ts';
import { drawRailing } from '../../../visual/decor/furniture/ironwork.ts';
import { drawGlobe } from '../../../visual/decor/lights/gaslight.ts';
import { box, STANDING } from '../../../visual/geometry/boxes.ts';
import { lathe, lump, rod, sheet, spline, tube } from '../../../visual/geometry/curved.ts';
import { solidBox, solidPost } from '../../../visual/geometry/declare.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import { arc } from '../../../visual/geometry/outlines.ts';
import { closeGate, drawInscription, GATE_ARCH, gateEntries } from '../../../visual/landmarks/monuments/gate.ts';

/** Half of the gate's frame: a stem that rises from the pier, opens over the arch, and curls back. */
const STEMS: Vec3[][] = [
  [
    [1.78, -0.1, 0],
    [1.74, 1.8, 0],
    [1.55, 3.4, 0],
    [0.8, 4.1, 0],
    [0, 4.25, 0],
  ],
  [
    [2.05, 2.2, 0],
    [1.95, 3.4, 0],
    [2.2, 4.5, 0.1],
    [1.9, 5.3, 0.1],
    [0.8, 5.5, 0.1],
    [0.2, 5.9, 0.2],
    [0.5, 6.2, 0.3],
    [0.7, 5.95, 0.3],
  ],
];

const ACROSS_ARCH: Vec2[] = [
  [-1.7, 0],
  [1.7, 0],
];

/** A shell of amber glass over the arch, on ribs that fan out toward the street. */
function drawShell(b: MeshBuilder): void {
  const RIBS = 10;
  const at = (u: number, v: number): Vec3 => {
    const [out, turn] = [lerp(0.55, 1, v), u * Math.PI];
    return [-Math.cos(turn) * out * 2.9, 2.9 + Math.sin(turn) * lerp(1.3, 1.55, v), v * Math.sin(turn) ** 0.5 * 1.3];
  };
  b.paint('pane', 'lantern').grime = 0.5;
  sheet(b, RIBS, 1, at);
  for (const u of divide(RIBS, 0, 1)) {
    rod(b.paint('enamel', 'parisGreen', 1.4), at(u, 0), at(u, 1), 0.03, 3);
    lump(b.paint('lamp', 'candle'), [0.07, 0.07, 0.07], at(u, 1), 4);
  }
}

/** An exhibition's gate, of iron stems and glass between two stone masts. The avenue beyond shows through it. */
export const makeGateOfLights = defineProp('gateOfLights', gateEntries, (b, gate) => {
  b.paint('pane', 'opal').grime = 0.04;
  closeGate(b, GATE_ARCH, gate, [5.2, 5.4, 1]);
  b.at({ z: -GATE_ARCH.reveal }, () => {
    b.at({ z: -0.03 }, () => {
      box(b.paint('enamel', 'parisGreen'), [GATE_ARCH.width, 0.7, 0.05], [0, 0.25, 0], STANDING);
      drawRailing(b, ACROSS_ARCH, 0.6, 'whiplash', 'gold');
      b.at({ y: 0.6 }, () => drawRailing(b, ACROSS_ARCH, 1.7, 'whiplash', 'parisGreen'));
      for (const [x, y] of arc(1, 0.2, Math.PI - 0.2, 8))
        tube(
          b,
          spline(
            [
              [0, 2.3, 0],
              [x * 0.5, 2.5 + y * 1.1, 0],
              [x * 1.68, 2.5 + y * 1.72, 0],
            ],
            4,
          ),
          0.018,
          3,
        );
    });
    drawShell(b);
    for (const side of SIDES) {
      b.at({ scale: [side, 1, 1] }, () => {
        b.paint('enamel', 'parisGreen', 1.4);
        for (const stem of STEMS) tube(b, spline(stem, 16), divide(16, 0.13, 0.045), 5);
      });
    }
    b.at({ y: 5.2, z: 0.26, scale: 0.85 }, () => drawInscription(b, gate, 'parisGreen'));
  });
  for (const side of SIDES) {
    b.at({ x: side * 2.55, z: -0.5 }, () => {
      lathe(
        b.paint('ashlar', 'cream'),
        [
          [0.95, -0.2],
          [0.92, 0.7],
          [0.68, 1.1],
          [0.58, 2.2],
          [0.72, 2.4],
          [0.2, 2.7],
        ],
        8,
        { faceted: true },
      );
      lathe(
        b.paint('enamel', 'parisGreen', 1.4),
        [
          [0.22, 2.6],
          [0.09, 3.2],
          [0.06, 4.9],
          [0.16, 5.2],
          [0.04, 5.4],
        ],
        6,
      );
      b.at({ y: 5.4 }, () => drawGlobe(b, 0.28, 14, 'gold'));
      solidPost(b, 0.95, 2.7);
    });
  }
});

/** A park's railing of whiplash iron on a low wall, along x. */
export const makeParkRailing = defineProp('parkRailing', { width: length(6, 1, 60) }, (b, { width }) => {
  box(b.paint('ashlar', 'parisStone'), [width, 1.1, 0.44], [0, 0.25, 0], { ...STANDING, bevelled: 'top', bevel: 0.06 });
  b.at({ y: 0.8 }, () =>
    drawRailing(
      b,
      [
        [-width / 2, 0],
        [width / 2, 0],
      ],
      1.6,
      'whiplash',
      'parisGreen',
    ),
  );
  for (const x of divide(Math.ceil(width / 1.6), -width / 2, width / 2))
    b.at({ x }, () =>
      lathe(
        b,
        [
          [0.1, 0.8],
          [0.045, 1.3],
          [0.04, 2.4],
          [0.1, 2.55],
          [0, 2.85],
        ],
        5,
      ),
    );
  solidBox(b, [width, 2.4, 0.44]);
});
