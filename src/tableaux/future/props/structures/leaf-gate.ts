import { divide, lerp, QUARTER_TURN, SIDES, spread, type Vec2, type Vec3 } from '../../../../core/math.ts';
import { defineProp } from '../../../../visual/decor/define-prop.ts';
import { drawCreeper } from '../../../../visual/decor/plants/plants.ts';
import { paintCover } from '../../../../visual/facade/garden/trimmings.ts';
import { rod, spline, tube } from '../../../../visual/geometry/curved.ts';
import { solidPost, steadyLight } from '../../../../visual/geometry/declare.ts';
import { loft, rib } from '../../../../visual/geometry/loft.ts';
import type { MeshBuilder } from '../../../../visual/geometry/mesh-builder.ts';
import { archCurve } from '../../../../visual/geometry/outlines.ts';
import { closeGate, drawInscription, GATE_ARCH, gateEntries } from '../../../../visual/landmarks/monuments/gate.ts';

/** The curve of the innermost arch (0), of the outermost (1), or of one between. */
const archAt = (out: number): Vec2[] =>
  archCurve(GATE_ARCH.width + 0.2 + out * 2.2, GATE_ARCH.rise + 0.1 + out * 2, 7).map(([x, y]) => [x, y + 2.5]);

/** Pointed arches of larch, each taller than the one behind it, and lit from their feet. */
function drawArches(b: MeshBuilder): void {
  for (const out of divide(4, 0, 1)) {
    const half = archAt(out).slice(0, 8);
    const [[foot]] = half;
    b.paint('litTimber', 'larch', lerp(1.6, 0.04, Math.sqrt(out)));
    for (const side of SIDES) {
      b.at({ z: out * 1.2 - 0.7, yaw: side * QUARTER_TURN }, () => rib(b, [[foot, -0.2], ...half], 0.3, () => 0.18));
      solidPost(b, 0.2, 3, side * foot, out * 1.2 - 0.7);
    }
  }
}

/** Dark shingles behind the arches, against which their lights show, and snow on the ridge. */
function drawHood(b: MeshBuilder): void {
  const line = (out: number, z: number): Vec3[] => {
    const curve = archAt(out);
    const [[foot]] = curve;
    return [[foot, -0.2], ...curve, [-foot, -0.2]].map(([x, y]): Vec3 => [x, y, z]);
  };
  loft(b.paint('slate', 'navy', 0.6), [line(1.12, 0.5), line(0.1, -0.75)]);
  loft(b, [line(0.1, -0.85), line(1.2, 0.3), line(1.12, 0.5)]);
  for (const out of [0.25, 0.62, 1]) tube(b.paint('lamp', 'lantern', 5), line(out - 0.09, out * 1.2 - 0.52), 0.035, 3);
  const ridge = line(1.2, 0.35).slice(3, -3);
  tube(
    paintCover(b),
    ridge,
    divide(ridge.length - 1, 0, Math.PI).map((turn) => 0.03 + Math.sin(turn) * 0.24),
    4,
  );
}

/** A gate of glass and lit stems, under a hood on arches that open like leaves. */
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
  drawHood(b);
  for (const side of SIDES) b.at({ x: side * 2.8, y: 3.3, z: 0.7 }, () => drawCreeper(b, 2.2));
  for (const side of SIDES) steadyLight(b, [side * 2.3, 3, 1], 'lantern', 6, 1);
  b.at({ y: 4.7, z: 0.1, scale: 0.66 }, () => drawInscription(b, gate, 'larch'));
});
