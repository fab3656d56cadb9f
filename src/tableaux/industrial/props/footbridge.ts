import { QUARTER_TURN, SIDES, spread, type Vec3 } from '../../../core/math.ts';
import { defineProp, length } from '../../../visual/decor/define-prop.ts';
import { drawGirder, drawRing } from '../../../visual/decor/furniture/ironwork.ts';
import { drawGasLantern } from '../../../visual/decor/lights/gaslight.ts';
import { box } from '../../../visual/geometry/boxes.ts';
import { rod, tube } from '../../../visual/geometry/curved.ts';
import { solidBox } from '../../../visual/geometry/declare.ts';
import { plate, prism } from '../../../visual/geometry/faces.ts';
import { arc, archOutline } from '../../../visual/geometry/outlines.ts';

/** A lattice footbridge along x, on cast brackets. Its ends run into the walls. */
export const makeFootbridge = defineProp(
  'footbridge',
  { length: length(16.4, 4, 40), height: length(6.6, 3, 15) },
  (b, { length: span, height }) => {
    const BRACKET = 2.4;
    const [half, wallX] = [0.85, span / 2 - 0.3];
    box(b.paint('planks', 'driftwood', 0.7), [span, 0.08, half * 2], [0, height + 0.05, 0], { upright: true });
    b.paint('plating', 'slate');
    for (const x of spread(Math.round(span / 1.2), -span / 2, span / 2))
      box(b, [0.1, 0.16, half * 2 + 0.3], [x, height - 0.1, 0], { omit: ['top'], upright: true });
    for (const z of [-half, half]) {
      b.at({ y: height, z }, () => drawGirder(b, span, 1.35, 'slate'));
      for (const side of SIDES) {
        b.at({ z, scale: [side, 1, 1] }, () => {
          tube(
            b.paint('enamel', 'slate'),
            arc(BRACKET, 0, QUARTER_TURN, 6).map(
              ([x, y]): Vec3 => [wallX - BRACKET + x, height - BRACKET - 0.1 + y, 0],
            ),
            0.09,
          );
          drawRing(b, [wallX - 0.42, height - 0.52, 0], 0.38, 0.045, 10);
        });
      }
    }
    for (const side of SIDES) {
      b.at({ x: side * (span / 2 - 0.55), y: height, yaw: -side * QUARTER_TURN }, () => {
        prism(b.paint('plating', 'slate'), archOutline(half * 2 + 0.3, 2.7, 0.35), -0.7, 0, 'front');
        plate(b.paint('door', 'driftwood'), archOutline(1.2, 2.3, 0.25), 0.02);
      });
    }
    b.at({ y: height - 1.45 }, () => {
      rod(b.paint('iron', 'soot'), [0, 0.9, 0], [0, 1.4, 0], 0.02);
      drawGasLantern(b, 14);
    });
    solidBox(b, [span, 1.7, half * 2 + 0.2], [0, height + 0.6, 0]);
  },
);
