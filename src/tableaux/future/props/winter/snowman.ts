import { QUARTER_TURN, SIDES, type Vec2, type Vec3 } from '../../../../core/math.ts';
import { defineProp } from '../../../../visual/decor/define-prop.ts';
import { drawRing } from '../../../../visual/decor/furniture/ironwork.ts';
import { drum, lathe, lump, rod, tube } from '../../../../visual/geometry/curved.ts';
import { solidPost } from '../../../../visual/geometry/declare.ts';
import { rib, warpedLathe } from '../../../../visual/geometry/loft.ts';
import type { MeshBuilder } from '../../../../visual/geometry/mesh-builder.ts';
import { arc } from '../../../../visual/geometry/outlines.ts';

/** The height and the radius of each ball. */
const BALLS: Vec2[] = [
  [0.3, 0.44],
  [0.85, 0.31],
  [1.25, 0.2],
];

/** Its eyes and its buttons. */
const COALS: Vec3[] = [
  [-0.07, 1.32, 0.17],
  [0.07, 1.32, 0.17],
  [0, 0.93, 0.295],
  [0, 0.79, 0.3],
];
const SMILE = arc(0.085, -2.5, -0.64, 4).map(([x, y]): Vec3 => [x, 1.26 + y, 0.178]);
const SCARF_END: Vec2[] = [
  [0.17, 1.11],
  [0.28, 1.02],
  [0.335, 0.84],
];

function drawBalls(b: MeshBuilder): void {
  const sides = 16;
  const patted = ([x, y, z]: Vec3, turn: number): Vec3 => {
    const out = 1 + 0.035 * Math.sin(turn * 3 + y * 11);
    return [x * out, y, z * out];
  };
  b.paint('snow');
  for (const [height, radius] of BALLS) {
    const profile = arc(radius, -0.95, QUARTER_TURN - 0.01, sides / 2 - 1).map(([out, y]): Vec2 => [out, height + y]);
    warpedLathe(b, profile, sides, patted);
  }
}

function drawBobbleHat(b: MeshBuilder): void {
  b.at({ y: 1.36, z: -0.02, pitch: -0.25, roll: 0.12 }, () => {
    drum(b.paint('worsted', 'linen'), 0.185, -0.01, 0.06, 12);
    lump(b, [0.05, 0.05, 0.05], [0, 0.25, 0]);
    lathe(
      b.paint('worsted', 'teal'),
      [
        [0.175, 0.05],
        [0.15, 0.14],
        [0.07, 0.2],
        [0, 0.22],
      ],
      12,
    );
  });
}

export const makeSnowman = defineProp('snowman', {}, (b) => {
  drawBalls(b);
  b.at({ y: 1.11, pitch: QUARTER_TURN }, () => drawRing(b.paint('sacking', 'madder'), [0, 0, 0], 0.17, 0.05, 9));
  b.at({ yaw: 0.6 }, () => rib(b, SCARF_END, 0.1, () => 0.025));
  rod(b.paint('matte', 'orange'), [0, 1.26, 0.17], [0, 1.24, 0.38], [0.03, 0.004], 5);
  b.paint('matte', 'coal');
  for (const coal of COALS) lump(b, [0.022, 0.022, 0.022], coal, 4);
  for (const coal of SMILE) lump(b, [0.013, 0.013, 0.013], coal, 4);
  b.paint('wood', 'darkOak');
  for (const side of SIDES)
    for (const tip of [1.12, 1.3])
      tube(
        b,
        [
          [side * 0.26, 0.92, 0],
          [side * 0.55, 1.06, 0.03],
          [side * 0.74, tip, 0.05],
        ],
        [0.016, 0.012, 0.005],
        3,
      );
  drawBobbleHat(b);
  solidPost(b, 0.48, 1.45);
});
