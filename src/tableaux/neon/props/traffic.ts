import { divide, spread, TURN, type Vec2, type Vec3 } from '../../../core/math.ts';
import { defineProp } from '../../../visual/decor/define-prop.ts';
import { box, ON_WALL } from '../../../visual/geometry/boxes.ts';
import { drum, lathe, lump, rod, sleeve, spline, tube } from '../../../visual/geometry/curved.ts';
import { emit, solidPost, steadyLight } from '../../../visual/geometry/declare.ts';
import { plate, prism } from '../../../visual/geometry/faces.ts';
import { arc, circle } from '../../../visual/geometry/outlines.ts';
import { linearOf } from '../../../visual/palette.ts';

/** A sodium lamp on a steel mast that bends toward +z. */
export const makeStreetLight = defineProp('streetLight', {}, (b) => {
  const mast = spline(
    [
      [0, 4.6, 0],
      [0, 6, 0.12],
      [0, 6.8, 0.8],
      [0, 7, 1.8],
    ],
    6,
  );
  tube(
    b.paint('enamel', 'zinc'),
    [[0, -0.1, 0], [0, 1, 0], [0, 1.1, 0], ...mast],
    [0.11, 0.11, 0.075, ...divide(6, 0.06, 0.035)],
    6,
  );
  lump(b, [0.17, 0.09, 0.42], [0, 7.02, 2.1]);
  lump(b.paint('lamp', 'sodium', 2), [0.12, 0.08, 0.26], [0, 6.96, 2.18]);
  steadyLight(b, [0, 6.7, 2.15], 'sodium', 42, 1.7);
  solidPost(b, 0.13, 6);
});

/** Traffic lights at red, facing +z. */
export const makeTrafficLight = defineProp('trafficLight', {}, (b) => {
  lathe(
    b.paint('enamel', 'mustard', 0.6),
    [
      [0.11, -0.1],
      [0.11, 0.7],
      [0.055, 0.8],
      [0.055, 2.5],
    ],
    6,
  );
  box(b.paint('enamel', 'soot'), [0.3, 0.86, 0.24], [0, 2.9, 0], { bevelled: 'front' });
  for (const [i, color] of (['neonRed', 'neonAmber', 'neonGreen'] as const).entries()) {
    b.at({ y: 3.17 - i * 0.27, z: 0.125 }, () => {
      plate(b.paint(i ? 'lacquer' : 'neon', color, i ? 0.15 : 1), circle(0.095, 8));
      prism(b.paint('enamel', 'soot'), [...arc(0.125, 0, Math.PI, 4), ...arc(0.11, Math.PI, 0, 4)], 0, 0.16, 'front');
    });
  }
  b.declare({ lamps: [{ position: [0, 3.1, 0.5], color: linearOf('neonRed', 5), radius: 0.4 }] });
  emit(b, 'halo', [0, 3.17, 0.2], 0.8, 'neonRed');
  solidPost(b, 0.13, 3.3);
});

/** A cast cover, with rings of studs that the tyres have polished. */
export const makeManhole = defineProp('manhole', {}, (b) => {
  const rim: Vec2[] = [
    [0.43, -0.02],
    [0.41, 0.02],
    [0.36, 0.02],
    [0.35, 0.006],
  ];
  lathe(b.paint('iron', 'steel', 0.5), rim, 20);
  sleeve(b.paint('enamel', 'soot'), [0.355, 0.008], [0, 0.008], 20);
  drum(b.paint('iron', 'steel', 0.6), 0.075, 0, 0.02, 10);
  for (const [ring, studs] of [8, 13, 18].entries())
    for (const yaw of spread(studs, 0, TURN))
      b.at({ yaw }, () =>
        box(b, [0.075, 0.014, 0.055], [0, 0.014, 0.135 + ring * 0.082], {
          omit: ['bottom'],
          bevelled: 'top',
          bevel: 0.008,
        }),
      );
  emit(b, 'steam', [0.1, 0, 0], 0.3, 'white', 1.6);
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
