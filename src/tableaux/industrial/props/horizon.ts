import { QUARTER_TURN, spread, TURN } from '../../../core/math.ts';
import { defineProp, length } from '../../../visual/decor/define-prop.ts';
import { drawGirder, drawIronWheel } from '../../../visual/decor/furniture/ironwork.ts';
import { box } from '../../../visual/geometry/boxes.ts';
import { lathe, tube } from '../../../visual/geometry/curved.ts';
import { band } from '../../../visual/geometry/faces.ts';
import { wall } from '../../../visual/geometry/wall.ts';
// What stands behind the station. In the smoke only outlines count, so these are mostly openwork.

/** A gas holder, half risen in its ring of columns and girders. */
export const makeGasholder = defineProp('gasholder', {}, (b) => {
  const [RADIUS, TIER, COLUMNS] = [7, 6, 12];
  lathe(
    b.paint('plating', 'rust'),
    [
      [RADIUS - 0.5, -0.3],
      [RADIUS - 0.5, TIER * 1.4],
      [RADIUS / 2, TIER * 1.55],
      [0, TIER * 1.6],
    ],
    16,
  );
  const bay = 2 * RADIUS * Math.tan(Math.PI / COLUMNS);
  for (const yaw of spread(COLUMNS, 0, TURN)) {
    b.at({ yaw }, () => {
      tube(
        b.paint('enamel', 'soot'),
        [
          [bay / 2, -0.3, RADIUS],
          [bay / 2, 3 * TIER + 0.3, RADIUS],
          [bay / 2, 3 * TIER + 1.4, RADIUS],
        ],
        [0.3, 0.22, 0.02],
      );
      for (const tier of [2, 3])
        b.at({ y: tier * TIER - 0.9, z: RADIUS }, () => band(b.paint('lattice', 'soot'), bay, 0.9));
    });
  }
});

/** A railway viaduct along x. */
export const makeViaduct = defineProp(
  'viaduct',
  { length: length(60, 10, 400), height: length(14, 8, 60) },
  (b, { length: width, height }) => {
    const DEPTH = 3;
    const openings = spread(Math.round(width / 7), -width / 2, width / 2).map((x) => ({
      x,
      y: -0.3,
      width: 5.2,
      height: height - 1.6,
      rise: 2.6,
      reveal: DEPTH,
      open: true,
    }));
    wall(b.paint('millBrick', 'sootBrick'), { width, bottom: -0.3, top: height, openings });
    box(b.paint('stoneLight', 'sandstone'), [width, 0.4, DEPTH + 0.6], [0, height, -DEPTH / 2], { upright: true });
    b.at({ y: height + 0.2 }, () => band(b.paint('lattice', 'soot'), width, 1.1));
  },
);

/** The frame over a pit, with its two winding wheels. */
export const makeHeadframe = defineProp('headframe', { height: length(24, 10, 60) }, (b, { height }) => {
  for (const [x, foot] of [
    [-1.2, -2.2],
    [1.2, 2.2],
    [1.6, height * 0.45],
  ]) {
    const span = Math.hypot(foot - x, height);
    b.at({ x: (x + foot) / 2, y: height / 2, roll: Math.atan2(height, x - foot) }, () =>
      drawGirder(b, span, 0.9, 'soot'),
    );
  }
  for (const y of [height * 0.45, height * 0.72, height]) b.at({ y: y - 0.5 }, () => drawGirder(b, 5, 0.7, 'soot'));
  for (const x of [-0.6, 1.2])
    b.at({ x, y: height + 2.2, z: x, pitch: QUARTER_TURN }, () => drawIronWheel(b.paint('iron', 'soot'), 2.3, 8, 14));
});
