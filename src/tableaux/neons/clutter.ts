import * as v from 'valibot';
import { divide, QUARTER_TURN, SIDES, spread, type Vec2, type Vec3 } from '../../core/math.ts';
import { defineProp } from '../../visual/decor/define-prop.ts';
import { drawRing } from '../../visual/decor/ironwork.ts';
import { box, ON_WALL } from '../../visual/geometry/boxes.ts';
import { lathe, lump, rod, spline, tube } from '../../visual/geometry/curved.ts';
import { solidBox, solidPost, steadyLight } from '../../visual/geometry/declare.ts';
import { plate, prism, showPicture } from '../../visual/geometry/faces.ts';
import { rib } from '../../visual/geometry/loft.ts';
import { arc, circle } from '../../visual/geometry/outlines.ts';
import { tint } from '../../visual/palette.ts';
import { advertEntries, poster } from '../../visual/signs/lettered.ts';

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

export const makeParkingMeter = defineProp('parkingMeter', {}, (b) => {
  rod(b.paint('enamel', 'zinc'), [0, -0.05, 0], [0, 1.05, 0], 0.035, 6);
  b.at({ y: 1.02 }, () =>
    prism(b, [[-0.05, 0], [0.05, 0], ...arc(0.11, 0, Math.PI, 6).map(([x, y]): Vec2 => [x, y + 0.24])], -0.055, 0.055),
  );
  for (const yaw of [0, Math.PI])
    b.at({ y: 1.26, yaw }, () => {
      plate(b.paint('glazed', 'cream'), arc(0.085, 0, Math.PI, 6), 0.06);
      plate(b.paint('glazed', 'vermilion'), [[0, 0], ...arc(0.08, 2.1, Math.PI, 2)], 0.063);
      tube(
        b.paint('polished'),
        arc(0.09, 0, Math.PI, 6).map(([x, y]): Vec3 => [x, y, 0.06]),
        0.009,
        3,
      );
      box(b, [0.08, 0.09, 0.02], [0, -0.08, 0.06], ON_WALL);
      box(b.paint('matte', 'soot'), [0.008, 0.05, 0.02], [0, -0.08, 0.063], ON_WALL);
    });
  solidPost(b, 0.08, 1.4);
});

/** A striped barrier along x with a lamp, three cones, and the spoil of a trench. */
export const makeRoadworks = defineProp('roadworks', {}, (b) => {
  for (const [i, x] of spread(7, -0.9, 0.9).entries())
    box(b.paint('enamel', i % 2 ? 'white' : 'vermilion'), [1.8 / 7, 0.2, 0.03], [x, 0.85, 0], { upright: true });
  b.paint('iron', 'steel');
  for (const side of SIDES) for (const z of SIDES) rod(b, [side * 0.8, 0.95, 0], [side * 0.8, 0, z * 0.26], 0.018);
  b.paint('lamp', 'neonAmber', 1.5).sway = 0.7;
  lump(b, [0.09, 0.09, 0.04], [0.8, 1.05, 0], 8);
  steadyLight(b, [0.8, 1.1, 0.3], 'sodium', 2, 0.5);
  b.at({ z: -0.85 }, () =>
    lathe(
      b.paint('gravel', 'mud'),
      [
        [0.7, -0.03],
        [0.4, 0.2],
        [0, 0.38],
      ],
      9,
      { swell: (turn) => 1 + 0.15 * Math.sin(turn * 3) },
    ),
  );
  for (const [x, z] of [
    [-1.15, 0.25],
    [1.2, -0.3],
    [1.05, -1.2],
  ]) {
    b.at({ x, z, yaw: x }, () => {
      box(b.paint('enamel', 'vermilion'), [0.34, 0.04, 0.34], [0, 0.01, 0]);
      for (const [band, y] of divide(3, 0.03, 0.54).slice(1).entries())
        lathe(
          b.paint('enamel', band === 1 ? 'white' : 'vermilion'),
          [
            [0.13 - band * 0.035, y - 0.17],
            [0.095 - band * 0.035, y],
          ],
          7,
        );
    });
  }
  solidBox(b, [2.7, 1, 1.9], [0, 0.5, -0.55]);
});

/** A film's poster in a lit case, on a wall behind the origin, which is its middle. */
export const makePosterCase = defineProp('posterCase', advertEntries, (b, { lines, emblem, ground, ink }) => {
  box(b.paint('polished', 'gold'), [1.1, 1.56, 0.3], [0, 0, -0.05], { ...ON_WALL, bevelled: 'front' });
  showPicture(b.paint('screen', 'white', 0.7), poster({ lines, emblem, ground, ink }, 'modern'), 0.98, 1.44, 0.11);
});
