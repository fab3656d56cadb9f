import { divide, SIDES, spread, type Vec2, type Vec3 } from '../../core/math.ts';
import { defineProp } from '../../visual/decor/define-prop.ts';
import { box, ON_WALL } from '../../visual/geometry/boxes.ts';
import { lathe, lump, rod, sleeve, spline, tube } from '../../visual/geometry/curved.ts';
import { emit, solidBox, solidPost, steadyLight } from '../../visual/geometry/declare.ts';
import { plate, prism } from '../../visual/geometry/faces.ts';
import { arc, circle } from '../../visual/geometry/outlines.ts';
import { linearOf } from '../../visual/palette.ts';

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

export const makeManhole = defineProp('manhole', {}, (b) => {
  b.paint('plating', 'iron', 1.6);
  lathe(
    b,
    [
      [0.42, -0.02],
      [0.4, 0.018],
      [0.35, 0.018],
      [0.34, 0.008],
      [0.33, 0.018],
      [0, 0.02],
    ],
    14,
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
        sleeve(
          b.paint('enamel', band === 1 ? 'white' : 'vermilion'),
          [0.13 - band * 0.035, y - 0.17],
          [0.095 - band * 0.035, y],
          7,
        );
    });
  }
  solidBox(b, [2.7, 1, 1.9], [0, 0.5, -0.55]);
});
