import { divide, SIDES, spread, TURN, type Vec3 } from '../../../core/math.ts';
import { defineProp } from '../../../visual/decor/define-prop.ts';
import { drawVase } from '../../../visual/facade/elements/orders.ts';
import { drawFinial } from '../../../visual/facade/roofs/spire.ts';
import { box, OPEN_ENDED } from '../../../visual/geometry/boxes.ts';
import { lathe, rod, tube } from '../../../visual/geometry/curved.ts';
import { band } from '../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import { closeGate, drawInscription, GATE_ARCH, gateEntries } from '../../../visual/landmarks/monuments/gate.ts';

const HALF = GATE_ARCH.width / 2;
const TRANSOM = 3.7;

/** Bars along x, under gilded spears. */
function drawBars(b: MeshBuilder, width: number): void {
  for (const x of spread(Math.round(width / 0.17), -width / 2, width / 2))
    rod(b.paint('matte', 'navy'), [x, 0, 0], [x, TRANSOM, 0], 0.02, 3);
  for (const y of [0.05, 0.55, TRANSOM - 0.55]) b.at({ y, z: 0.03 }, () => band(b.paint('giltScrolls'), width, 0.5));
  for (const y of [0.03, 1.07, TRANSOM - 0.57, TRANSOM])
    box(b.paint('gilding'), [width, 0.06, 0.08], [0, y, 0], { upright: true });
}

/** Over the gate: scrolls that climb from either side to a crown. */
function drawOverthrow(b: MeshBuilder): void {
  const curl = (x: number, y: number, radius: number): Vec3[] =>
    divide(16, 0, 1).map((t) => [
      x + Math.cos(t * TURN * 1.6 + 2) * radius * (1 - t * 0.8),
      y - Math.sin(t * TURN * 1.6 + 2) * radius * (1 - t * 0.8),
      0,
    ]);
  b.paint('gilding');
  for (const side of SIDES) {
    b.at({ scale: [side, 1, 1] }, () => {
      for (const [x, y, radius] of [
        [1.62, 0.22, 0.24],
        [1.14, 0.32, 0.34],
        [0.46, 0.48, 0.48],
      ])
        tube(b, curl(x, y, radius), divide(16, 0.05, 0.025), 3);
    });
  }
  rod(b, [0, -0.05, 0], [0, 0.95, 0], 0.06);
  b.at({ y: 0.9 }, () => {
    lathe(
      b,
      [
        [0, 0],
        [0.28, 0],
        [0.3, 0.12],
        [0, 0.12],
      ],
      10,
    );
    for (const yaw of spread(8, 0, TURN))
      b.at({ yaw }, () =>
        tube(
          b,
          [
            [0, 0.1, 0.27],
            [0, 0.36, 0.4],
            [0, 0.54, 0.26],
            [0, 0.5, 0],
          ],
          0.028,
          3,
        ),
      );
    b.at({ y: 0.5 }, () => drawFinial(b, 0.5));
  });
}

/** A palace's gate of gilded iron between two rusticated piers. The park beyond shows through it. */
export const makeGrille = defineProp('grille', gateEntries, (b, gate) => {
  const PIER = { x: 2.65, width: 0.95, height: 4.5 };
  b.paint('pane').grime = -1;
  closeGate(b, { ...GATE_ARCH, height: TRANSOM + 0.1, rise: 0 }, gate, [6.2, PIER.height, 1.3]);
  b.at({ z: -GATE_ARCH.reveal - 0.06 }, () => {
    drawBars(b, GATE_ARCH.width + 1);
    for (const x of [-HALF, 0, HALF]) box(b.paint('gilding'), [0.09, TRANSOM, 0.08], [x, TRANSOM / 2, 0], OPEN_ENDED);
    b.at({ y: TRANSOM + 0.42, scale: 0.8 }, () => drawInscription(b, gate, 'gold'));
    b.at({ y: TRANSOM + 0.82 }, () => drawOverthrow(b));
  });
  for (const side of SIDES) {
    b.at({ x: side * PIER.x, z: -0.6 }, () => {
      box(
        b.paint('rusticated', 'limestone'),
        [PIER.width, PIER.height + 0.2, PIER.width],
        [0, PIER.height / 2 - 0.1, 0],
        OPEN_ENDED,
      );
      lathe(
        b.paint('trim'),
        [
          [0.66, PIER.height - 0.35],
          [0.74, PIER.height - 0.15],
          [0.92, PIER.height],
          [0.92, PIER.height + 0.1],
          [0, PIER.height + 0.25],
        ],
        4,
        { faceted: true },
      );
      b.at({ y: PIER.height + 0.15, scale: 1.1 }, () => drawVase(b.paint('gilding'), 10));
    });
  }
});
