import { clamp, QUARTER_TURN, SIDES, type Vec2, type Vec3 } from '../../../core/math.ts';
import { box } from '../../geometry/boxes.ts';
import { solidBox } from '../../geometry/declare.ts';
import { plate } from '../../geometry/faces.ts';
import { warpedLathe } from '../../geometry/loft.ts';
import { rectangle } from '../../geometry/outlines.ts';
import { defineProp, length } from '../define-prop.ts';
import { drawRing } from '../furniture/ironwork.ts';

const HALF_WIDTH = 0.32;
const SECTION: Vec2[] = [
  [0.05, 0.13],
  [0.24, 0.14],
  [0.3, 0.26],
  [HALF_WIDTH, 0.51],
  [0.29, 0.57],
  [0.24, 0.56],
  [0.2, 0.4],
];

/** A hollowed stone for horses, whose necks have worn its lip down in the middle. */
export const makeTrough = defineProp('makeTrough', { length: length(1.6, 0.8, 5) }, (b, { length: span }) => {
  const carve = ([x, y, z]: Vec3, turn: number): Vec3 => {
    const squared = 1 + 0.2 * Math.sin(turn * 2) ** 2;
    const along = clamp(Math.sin(turn) * 1.6, -1, 1);
    const worn = y > 0.5 ? (1 - along ** 2) * 0.04 : 0;
    return [x * squared + along * (span / 2 - HALF_WIDTH), y - worn + Math.sin(turn * 5 + y * 9) * 0.008, z * squared];
  };
  warpedLathe(b.paint('trim', 'granite').set({ grime: 0.8 }), SECTION, 20, carve);
  b.paint('stoneLight', 'granite');
  for (const side of SIDES)
    box(b, [0.3, 0.26, 0.56], [side * Math.max(span / 2 - 0.36, 0.16), 0.05, 0], {
      omit: ['bottom'],
      bevelled: 'top',
      bevel: 0.04,
    });
  b.at({ y: 0.47, pitch: -QUARTER_TURN }, () => {
    plate(b.paint('matte', 'moss', 0.3), rectangle(span - 0.16, 0.47), -0.04);
    plate(b.paint('water'), rectangle(span - 0.14, 0.49));
  });
  drawRing(b.paint('iron', 'rust'), [0, 0.34, HALF_WIDTH], 0.07, 0.012, 10);
  solidBox(b, [span, 0.58, HALF_WIDTH * 2]);
});
