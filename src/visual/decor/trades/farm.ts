import { divide, GOLDEN_ANGLE, QUARTER_TURN, SIDES, spread, type Vec2, type Vec3 } from '../../../core/math.ts';
import { beam, box } from '../../geometry/boxes.ts';
import { lathe } from '../../geometry/curved.ts';
import { solidBox } from '../../geometry/declare.ts';
import { card, prism } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { defineProp, length } from '../define-prop.ts';

/** Loose straws over an ellipsoid, which break its outline. */
function drawWisps(b: MeshBuilder, [width, height, depth]: Vec3, wisps: number): void {
  b.paint('litter');
  for (let i = 0; i < wisps; i++) {
    const [yaw, up] = [i * GOLDEN_ANGLE, b.random.range(0.15, 1.3)];
    const place = {
      x: Math.sin(yaw) * Math.cos(up) * width,
      y: Math.sin(up) * height,
      z: Math.cos(yaw) * Math.cos(up) * depth,
    };
    b.at({ ...place, yaw: yaw + b.random.jitter(0.5), pitch: -up + b.random.jitter(0.5) }, () => card(b, 0.7, 0.7));
  }
}

export function drawHayHeap(b: MeshBuilder, radii: Vec3): void {
  const swell = (turn: number, y: number): number => 1 + 0.07 * Math.sin(turn * 3 + y * 9);
  b.at({ scale: radii }, () =>
    lathe(
      b.paint('hay'),
      [
        [0.8, 0],
        [1, 0.4],
        [0.85, 0.7],
        [0.5, 0.92],
        [0, 1],
      ],
      10,
      { swell },
    ),
  );
  drawWisps(b, [radii[0] * 1.08, radii[1] * 1.06, radii[2] * 1.08], 22);
}

/** A bundle of hay, pinched by two cords. */
export const makeHayBale = defineProp('makeHayBale', {}, (b) => {
  const squared = (turn: number): number => 1 - 0.09 * Math.cos(turn * 4);
  const half: Vec2[] = [
    [0, 0.55],
    [0.25, 0.52],
    [0.29, 0.4],
    [0.255, 0.26],
    [0.295, 0.1],
  ];
  b.at({ y: 0.24, roll: QUARTER_TURN }, () => {
    lathe(b.paint('hay'), [...half.map(([radius, y]): Vec2 => [radius, -y]), ...half.toReversed()], 10, {
      swell: squared,
    });
    b.paint('hay', 'hide');
    for (const side of SIDES)
      lathe(
        b,
        [
          [0.272, side * 0.26 - 0.014],
          [0.272, side * 0.26 + 0.014],
        ],
        10,
        { swell: squared },
      );
  });
  b.at({ scale: 0.7 }, () => drawWisps(b, [0.75, 0.72, 0.4], 9));
  solidBox(b, [1.1, 0.54, 0.6]);
});

/** Cleft pales on two rails, along x. */
export const makeFence = defineProp(
  'makeFence',
  { length: length(3, 0.5, 40), height: length(1.05, 0.5, 3) },
  (b, { length: span, height }) => {
    b.paint('wood', 'darkOak');
    for (const x of divide(Math.ceil(span / 1.8), -span / 2, span / 2))
      box(b, [0.1, height + 0.2, 0.1], [x, height / 2, -0.07], { omit: ['bottom'], bevelled: 'top' });
    for (const y of [0.27, 0.72])
      beam(b, [-span / 2, height * y, -0.04], [span / 2, height * y + b.random.jitter(0.03), -0.04], 0.07, 0.04, {
        omit: ['top', 'bottom'],
      });
    for (const x of spread(Math.round(span / 0.17), -span / 2, span / 2)) {
      const top = height * b.random.range(0.88, 1.03);
      b.paint('wood', 'driftwood', b.random.range(0.7, 1.2));
      b.at({ x, roll: b.random.jitter(0.04) }, () =>
        prism(
          b,
          [
            [-0.05, -0.05],
            [0.05, -0.05],
            [0.05, top - 0.09],
            [0, top],
            [-0.05, top - 0.09],
          ],
          -0.02,
          0.005,
        ),
      );
    }
    solidBox(b, [span + 0.1, height, 0.24]);
  },
);
