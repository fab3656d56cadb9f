import * as v from 'valibot';
import { QUARTER_TURN, SIDES, type Vec2 } from '../../../../core/math.ts';
import { defineProp } from '../../../../visual/decor/define-prop.ts';
import { drawRing } from '../../../../visual/decor/furniture/ironwork.ts';
import { box } from '../../../../visual/geometry/boxes.ts';
import { rod, spline, tube } from '../../../../visual/geometry/curved.ts';
import { solidBox } from '../../../../visual/geometry/declare.ts';
import { rib } from '../../../../visual/geometry/loft.ts';
import { arc, circle } from '../../../../visual/geometry/outlines.ts';
import { tint } from '../../../../visual/palette.ts';

/** A moped on its stand, facing +z. */
export const makeMoped = defineProp('moped', { color: v.optional(tint, 'turquoise') }, (b, { color }) => {
  const [WHEEL, AXLE] = [0.28, 0.58];
  b.at({ roll: 0.1 }, () => {
    for (const z of [-AXLE, AXLE]) {
      b.at({ y: WHEEL, z, yaw: QUARTER_TURN }, () => {
        drawRing(b.paint('matte', 'soot'), [0, 0, 0], WHEEL - 0.03, 0.04, 14);
        for (const [x, y] of circle(WHEEL - 0.05, 7)) rod(b.paint('polished'), [0, 0, 0], [x, y, 0], 0.008, 3);
      });
      rib(
        b.paint('gloss', color),
        arc(WHEEL + 0.05, 0.5, Math.PI - 0.2, 5).map(([along, y]): Vec2 => [z + along, WHEEL + y]),
        0.11,
        () => 0.015,
      );
    }
    tube(
      b,
      spline(
        [
          [0, 0.85, 0.38],
          [0, 0.52, 0.2],
          [0, 0.36, -0.05],
          [0, 0.55, -0.25],
          [0, 0.78, -0.3],
        ],
        8,
      ),
      [0.04, 0.07, 0.08, 0.07, 0.05, 0.05, 0.04, 0.03, 0.03],
      5,
    );
    b.paint('polished');
    for (const side of SIDES) {
      tube(
        b,
        [
          [side * 0.06, WHEEL, AXLE],
          [side * 0.06, 0.88, 0.38],
          [side * 0.14, 1.06, 0.33],
          [side * 0.3, 1.06, 0.24],
        ],
        0.015,
      );
      tube(
        b,
        [
          [side * 0.06, 0.34, -0.05],
          [side * 0.07, WHEEL, -AXLE],
          [side * 0.08, 0.68, -0.6],
        ],
        0.015,
      );
    }
    tube(
      b,
      [
        [0.1, 0.24, 0.15],
        [0.12, 0.2, -0.15],
        [0.13, 0.23, -0.7],
      ],
      [0.018, 0.035, 0.03],
      5,
    );
    box(b.paint('slats', 'iron'), [0.17, 0.2, 0.22], [0, 0.3, 0.12]);
    box(b.paint('leather', 'soot'), [0.22, 0.1, 0.6], [0, 0.8, -0.42], { bevelled: 'top', bevel: 0.04 });
    box(b.paint('glazed', 'weld'), [0.15, 0.11, 0.1], [0, 0.92, 0.45], { bevelled: 'front' });
  });
  rod(b.paint('iron'), [-0.03, 0.3, -0.1], [-0.25, 0, -0.1], 0.012, 3);
  solidBox(b, [0.55, 1.1, 1.75]);
});
