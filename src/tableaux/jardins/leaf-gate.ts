import { divide, lerp, QUARTER_TURN, SIDES, spread, type Vec2 } from '../../core/math.ts';
import { defineProp } from '../../visual/decor/define-prop.ts';
import { closeGate, drawInscription, GATE_ARCH, gateEntries } from '../../visual/decor/gate.ts';
import { drawCreeper } from '../../visual/decor/plants.ts';
import { rod, spline, tube } from '../../visual/geometry/curved.ts';
import { solidPost, steadyLight } from '../../visual/geometry/declare.ts';
import { rib } from '../../visual/geometry/loft.ts';
import type { MeshBuilder } from '../../visual/geometry/mesh-builder.ts';
import { archCurve } from '../../visual/geometry/outlines.ts';

/** Pointed arches of larch, each taller than the one behind it, and lit from their feet. */
function drawArches(b: MeshBuilder): void {
  for (const out of divide(4, 0, 1)) {
    const [span, rise] = [GATE_ARCH.width + 0.2 + out * 2.2, GATE_ARCH.rise + 0.1 + out * 2];
    const half = archCurve(span, rise, 7)
      .slice(0, 8)
      .map(([x, y]): Vec2 => [x, y + 2.5]);
    b.paint('litTimber', 'larch', lerp(1.6, 0.04, Math.sqrt(out)));
    for (const side of SIDES) {
      b.at({ z: out * 1.2 - 0.7, yaw: side * QUARTER_TURN }, () =>
        rib(b, [[span / 2, -0.2], ...half], 0.3, () => 0.18),
      );
      solidPost(b, 0.2, 3, (side * span) / 2, out * 1.2 - 0.7);
    }
  }
}

/** A gate of glass and lit stems, under arches that open like leaves. */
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
  drawArches(b);
  for (const side of SIDES) b.at({ x: side * 2.8, y: 3.3, z: 0.7 }, () => drawCreeper(b, 2.2));
  for (const side of SIDES) steadyLight(b, [side * 2.3, 3, 1], 'lantern', 6, 1);
  b.at({ y: 4.7, z: 0.1, scale: 0.66 }, () => drawInscription(b, gate, 'larch'));
});
