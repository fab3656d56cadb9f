import { lerp, QUARTER_TURN, SIDES, spread, type Vec2 } from '../../core/math.ts';
import { defineProp } from '../../visual/decor/define-prop.ts';
import { closeGate, drawInscription, GATE_ARCH, gateEntries } from '../../visual/decor/gate.ts';
import { drawCreeper } from '../../visual/decor/plants.ts';
import { rod, spline, tube } from '../../visual/geometry/curved.ts';
import { solidPost, steadyLight } from '../../visual/geometry/declare.ts';
import { rib } from '../../visual/geometry/loft.ts';
import { archCurve } from '../../visual/geometry/outlines.ts';

/** A gate of glass and lit stems, under three bent ribs that open like leaves. */
export const makeLeafGate = defineProp('leafGate', gateEntries, (b, gate) => {
  b.paint('pane', 'lantern').grime = 0.1;
  closeGate(b, GATE_ARCH, gate, [5.4, 4.7, 1.2]);
  for (const side of SIDES) {
    b.at({ z: -GATE_ARCH.reveal - 0.04, scale: [side, 1, 1] }, () => {
      // The veins of a leaf.
      for (const y of spread(6, -0.3, 3.4)) {
        const top = Math.min(y + 1.3, 4.1);
        const reach = top > 2.5 ? 1.7 * Math.sqrt(1 - ((top - 2.5) / 1.7) ** 2) : 1.7;
        tube(
          b.paint('lamp', 'lantern', 1.2),
          spline(
            [
              [0, y, 0],
              [reach * 0.55, lerp(y, top, 0.35), 0],
              [reach, top, 0],
            ],
            4,
          ),
          0.02,
          3,
        );
      }
    });
  }
  rod(b.paint('glulam'), [0, 0, -GATE_ARCH.reveal - 0.05], [0, 4.2, -GATE_ARCH.reveal - 0.05], 0.04);
  for (const [i, span] of [GATE_ARCH.width + 0.2, 4.3, 5].entries()) {
    const [rise, z] = [[GATE_ARCH.rise + 0.1, 3, 3.9][i], -0.7 + i * 0.35];
    const half = archCurve(span, rise, 10)
      .slice(0, 11)
      .map(([x, y]): Vec2 => [x, y + 2.5]);
    for (const side of SIDES) {
      b.at({ z, yaw: side * QUARTER_TURN }, () =>
        rib(b.paint('glulam', 'darkOak'), [[span / 2, -0.2], [span / 2, 1.4], ...half], 0.34, () => 0.2),
      );
      solidPost(b, 0.22, 3, (side * span) / 2, z);
    }
  }
  for (const side of SIDES)
    for (const y of [2.6, 3.4, 4.2]) b.at({ x: side * (2.75 - (y - 2.6) * 0.3), y, z: 0.2 }, () => drawCreeper(b, 1.6));
  for (const side of SIDES) steadyLight(b, [side * 1.3, 3.6, 1.2], 'lantern', 5, 1);
  b.at({ y: 4.7, z: -0.15, scale: 0.66 }, () => drawInscription(b, gate, 'larch'));
});
