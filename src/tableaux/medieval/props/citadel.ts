import { SIDES, spread } from '../../../core/math.ts';
import { defineProp, length } from '../../../visual/decor/define-prop.ts';
import { box } from '../../../visual/geometry/boxes.ts';
import { drawFarBlock, drawFarSpire, drawFarWindow } from '../../../visual/landmarks/skyline/far-buildings.ts';

/** The castle and the cathedral on top of the town, as a silhouette. `height` is that of the curtain wall. */
export const makeCitadel = defineProp('citadel', { height: length(26, 5, 100) }, (b, { height }) => {
  box(b.paint('stone', 'granite'), [46, height, 4], [0, height / 2, 0], { upright: true });
  for (const x of spread(22, -23, 23))
    box(b, [1.2, 1.1, 1], [x, height + 0.55, 1.5], { omit: ['bottom', 'back'], upright: true });
  for (const [x, radius, above] of [
    [-23, 2.2, 3],
    [-9, 2.6, 5],
    [3, 2, 3],
    [23, 2.4, 4],
  ]) {
    b.at({ x, z: 2 }, () => {
      drawFarSpire(b, radius, height + above, radius * 2.4, 8);
      drawFarWindow(b, 0, height + above - radius - 1.6, radius, true);
    });
  }
  b.at({ x: -15, z: -8 }, () => drawFarBlock(b.paint('stone', 'granite'), 9, height + 6, 10, 5));
  b.at({ x: 12, z: -10 }, () => {
    drawFarBlock(b.paint('stone', 'stoneLight'), 7, height + 6, 24, 5);
    for (const side of SIDES)
      b.at({ x: side * 4.6, z: 11 }, () => drawFarSpire(b, 2.3, height + 10, side < 0 ? 10 : 7.5, 4));
  });
});
