import { QUARTER_TURN, type Vec2 } from '../../../core/math.ts';
import { defineProp, length } from '../../../visual/decor/define-prop.ts';
import { lathe, rod } from '../../../visual/geometry/curved.ts';
import { emit } from '../../../visual/geometry/declare.ts';

/** From the ground up: the share of the width and of the height at which each setback ends. */
const STAGES: Vec2[] = [
  [1, 0.62],
  [0.8, 0.88],
  [0.5, 1],
];

/** A tower of offices for the skyline, with some floors still lit, and a beacon on its mast. */
export const makeHighRise = defineProp(
  'highRise',
  { width: length(14, 4, 60), height: length(60, 10, 200) },
  (b, { width, height }) => {
    b.paint('farFloors');
    for (const [share, top] of STAGES) {
      const corner = share * width * Math.SQRT1_2;
      const walls: Vec2[] = [
        [corner, -0.2],
        [corner, top * height],
        [0, top * height],
      ];
      b.at({ yaw: QUARTER_TURN / 2 }, () => lathe(b, walls, 4, { faceted: true }));
    }
    rod(b.paint('matte', 'charcoal'), [0, height, 0], [0, height * 1.2, 0], [0.3, 0.08], 3);
    emit(b, 'halo', [0, height * 1.2, 0], 1.4, 'neonRed', 3);
  },
);
