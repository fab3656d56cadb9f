import * as v from 'valibot';
import { count } from '../../../core/options.ts';
import { defineProp, length } from '../../../visual/decor/define-prop.ts';
import { drawGallery, drawIronStair } from '../../../visual/facade/elements/galleries.ts';

/** Landings and flights of iron, on a wall behind the origin, which is the lowest landing. */
export const makeFireEscape = defineProp(
  'fireEscape',
  { floors: v.optional(count(1, 12), 3), storey: length(2.9, 2, 5) },
  (b, { floors, storey }) => {
    const WIDTH = 3.4;
    for (let floor = 0; floor < floors; floor++) {
      b.at({ y: floor * storey }, () => {
        drawGallery(b, { width: WIDTH + 1.2, pilasterBays: 2 });
        if (floor < floors - 1) b.at({ x: -1.1, y: 0.23, z: 0.62 }, () => drawIronStair(b, 2.2, storey));
      });
    }
  },
);
