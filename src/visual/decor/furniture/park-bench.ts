import * as v from 'valibot';
import { SIDES, type Vec2 } from '../../../core/math.ts';
import { box } from '../../geometry/boxes.ts';
import { rod, spline, tube } from '../../geometry/curved.ts';
import { haunts, solidBox } from '../../geometry/declare.ts';
import { tint } from '../../palette.ts';
import { defineProp } from '../define-prop.ts';

/** In [z, y]: from the front of the seat, down into its hollow and up the back. */
const SEAT: Vec2[] = [
  [0.27, 0.41],
  [0.17, 0.45],
  [0.05, 0.44],
  [-0.08, 0.43],
  [-0.2, 0.52],
  [-0.24, 0.66],
  [-0.28, 0.8],
];

/** Slats along x on two cast ends. */
export const makeParkBench = defineProp('makeParkBench', { color: v.optional(tint, 'parisGreen') }, (b, { color }) => {
  b.paint('wood', color, 1.3);
  for (const [i, [z, y]] of SEAT.entries()) b.at({ y, z, pitch: i > 3 ? 1.25 : 0 }, () => box(b, [1.8, 0.035, 0.1]));
  b.paint('iron', 'soot');
  for (const side of SIDES) {
    const x = side * 0.72;
    tube(
      b,
      [
        [x, -0.02, 0.27],
        [x, 0.22, 0.18],
        [x, 0.4, 0.22],
      ],
      0.028,
    );
    tube(
      b,
      [
        [x, -0.02, -0.33],
        [x, 0.38, -0.19],
        [x, 0.85, -0.33],
      ],
      0.028,
    );
    rod(b, [x, 0.39, 0.26], [x, 0.39, -0.2], 0.028);
    tube(
      b,
      spline(
        [
          [x, 0.42, 0.22],
          [x, 0.6, 0.24],
          [x, 0.66, 0.05],
          [x, 0.64, -0.25],
        ],
        5,
      ),
      0.02,
      3,
    );
  }
  haunts(b, 'seat', [0, 0.46, 0.04], 1.6);
  solidBox(b, [1.8, 0.85, 0.62]);
});
