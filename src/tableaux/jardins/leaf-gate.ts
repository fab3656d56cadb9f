import { divide, lerp, SIDES, smoothstep, spread, type Vec2, type Vec3 } from '../../core/math.ts';
import { defineProp } from '../../visual/decor/define-prop.ts';
import { closeGate, drawInscription, GATE_ARCH, gateEntries } from '../../visual/decor/gate.ts';
import { drawCreeper } from '../../visual/decor/plants.ts';
import { paintCover } from '../../visual/facade/garden/trimmings.ts';
import { rod, spline, tube } from '../../visual/geometry/curved.ts';
import { solidBox, steadyLight } from '../../visual/geometry/declare.ts';
import { prism } from '../../visual/geometry/faces.ts';
import { loft } from '../../visual/geometry/loft.ts';
import type { MeshBuilder } from '../../visual/geometry/mesh-builder.ts';
import { archCurve } from '../../visual/geometry/outlines.ts';

/** A wall of stone that sweeps up to a point over the gate, under a thick roof of snow. */
function drawGatehouse(b: MeshBuilder): void {
  const eaves = divide(8, 0, 1).map((out): Vec2 => [out * 4.6, 2.9 + 3.6 * (1 - smoothstep(0, 1, out ** 0.85))]);
  const half = archCurve(GATE_ARCH.width, GATE_ARCH.rise, 6).slice(0, 7);
  const opening = half.map(([x, y]): Vec2 => [x, y + GATE_ARCH.height - GATE_ARCH.rise]).reverse();
  const wall: Vec2[] = [
    ...opening,
    [GATE_ARCH.width / 2, -0.2],
    [4.2, -0.2],
    [4.2, 2.9],
    ...eaves.slice(0, -1).reverse(),
  ];
  const line = (lift: number, z: number): Vec3[] => eaves.map(([x, y]) => [x, y + lift, z]);
  for (const side of SIDES)
    b.at({ scale: [side, 1, 1] }, () => {
      prism(b.paint('stone', 'stoneLight'), wall, -1.2, -0.1);
      loft(b.paint('litBoards', 'larch'), [line(-0.02, -1.7), line(-0.02, 0.7)]);
      loft(b.paint('glulam', 'wood'), [line(-0.02, 0.7), line(0.2, 0.74)]);
      loft(paintCover(b), [line(0.2, 0.8), line(0.5, 0.6), line(0.5, -1.5), line(-0.02, -1.7)]);
      tube(b.paint('neon', 'candle'), line(-0.03, 0.66), 0.025, 3);
      solidBox(b, [2.4, 3, 1.1], [3, 1.5, -0.65]);
    });
}

/** A gate of glass and lit stems, in a gatehouse whose roof is a leaf. */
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
  drawGatehouse(b);
  for (const side of SIDES) b.at({ x: side * 3.2, y: 3.3, z: 0.1 }, () => drawCreeper(b, 2.2));
  for (const side of SIDES) steadyLight(b, [side * 2.3, 3, 1], 'lantern', 12, 1);
  b.at({ y: 4.7, z: 0.05, scale: 0.66 }, () => drawInscription(b, gate, 'larch'));
});
