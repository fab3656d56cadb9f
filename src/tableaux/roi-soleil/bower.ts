import { divide, QUARTER_TURN, SIDES, type Vec2, type Vec3 } from '../../core/math.ts';
import { defineProp } from '../../visual/decor/define-prop.ts';
import { drawWheel } from '../../visual/decor/market.ts';
import { drawBlooms, drawFoliage } from '../../visual/decor/plants.ts';
import { beam, box } from '../../visual/geometry/boxes.ts';
import { lathe, lump, rod, sheet, spline, tube } from '../../visual/geometry/curved.ts';
import { solidBox } from '../../visual/geometry/declare.ts';
import { face, plate } from '../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../visual/geometry/mesh-builder.ts';
import { arc, circle } from '../../visual/geometry/outlines.ts';

const BOWER = { half: 2.05, spring: 3.1, depth: 1.3 };

/** An arch of green trellis across a path, under climbing roses, with a gilded sun at its crown. */
export const makeBower = defineProp('bower', {}, (b) => {
  const { half, spring, depth } = BOWER;
  const hoop = (out: number): Vec2[] => [
    [half + out, -0.05],
    ...arc(half + out, 0, Math.PI, 12).map(([x, y]): Vec2 => [x, spring + y]),
    [-half - out, -0.05],
  ];
  const [inner, outer] = [hoop(0), hoop(0.5)];
  const last = inner.length - 1;
  const travelled = (u: number): number =>
    (u === 0 ? -spring : u === 1 ? Math.PI * half + spring : ((u * last - 1) / (last - 2)) * Math.PI * half) * 2;
  for (const side of SIDES) {
    const z = (side * depth) / 2;
    b.paint('lattice', 'verdigris');
    sheet(b, last, 1, (u, v) => [...(v < 0.5 ? inner : outer)[Math.round(u * last)], z], {
      uv: (u, v) => [travelled(u), v],
    });
    b.paint('wood', 'parisGreen', 1.5);
    for (const path of [inner, outer])
      tube(
        b,
        path.map(([x, y]): Vec3 => [x, y, z]),
        0.04,
      );
    solidBox(b, [0.7, spring, depth + 0.2], [side * (half + 0.25), spring / 2, 0]);
    b.at({ y: spring + half + 0.85, z: side * 0.01, yaw: side > 0 ? 0 : Math.PI }, () =>
      plate(
        b.paint('gilding'),
        circle(1, 24).map(([x, y], i): Vec2 => [x * (i % 2 ? 0.24 : 0.48), y * (i % 2 ? 0.24 : 0.48)]),
      ),
    );
  }
  for (const [i, [x, y]] of outer.entries()) {
    rod(b.paint('wood', 'parisGreen', 1.5), [x, y, -depth / 2], [x, y, depth / 2], 0.03, 3);
    // The roses have not yet met at the crown.
    if (i === 0 || i === last || Math.abs(x) < 0.9) continue;
    const heights = i === 1 || i === last - 1 ? divide(5, 0.5, y) : [y];
    for (const up of heights) {
      const centre: Vec3 = [x * 0.93, up - 0.1, b.random.jitter(0.5)];
      drawFoliage(b, centre, 0.42, 7, 'lawn', 0.8);
      drawBlooms(b, centre, 0.5, 7, b.random.pick(['rose', 'rose', 'madder', 'white']));
    }
  }
  solidBox(b, [2 * half + 1, half + 0.5, depth], [0, spring + 0.9 + half / 2, 0]);
});

/** A peacock with its train spread, facing +z. */
export const makePeacock = defineProp('peacock', {}, (b) => {
  const phase = b.random.range(0, 9);
  for (const side of SIDES)
    rod(b.paint('matte', 'driftwood'), [side * 0.05, -0.02, 0.03], [side * 0.05, 0.36, 0], 0.011, 3);
  const neck = spline(
    [
      [0, 0.42, -0.26],
      [0, 0.42, -0.05],
      [0, 0.52, 0.14],
      [0, 0.72, 0.15],
      [0, 0.9, 0.17],
    ],
    7,
  );
  tube(b.paint('glazed', 'lapis', 1.8), neck, [0.04, 0.11, 0.135, 0.115, 0.07, 0.04, 0.028, 0.026], 7);
  lump(b, [0.03, 0.032, 0.048], [0, 0.91, 0.19]);
  for (const z of [0.11, 0.15, 0.19])
    tube(
      b,
      [
        [0, 0.93, 0.17],
        [0, 1.02, z],
      ],
      [0.003, 0.012],
      3,
    );
  tube(
    b.paint('matte', 'cream'),
    [
      [0, 0.91, 0.22],
      [0, 0.895, 0.28],
    ],
    [0.014, 0.001],
    3,
  );
  for (const side of SIDES) lump(b.paint('matte', 'russet'), [0.04, 0.085, 0.17], [side * 0.11, 0.44, -0.08]);
  const drawTrain = (train: MeshBuilder): void => {
    for (const [row, [reach, count]] of [
      [1.05, 17],
      [0.8, 13],
      [0.55, 9],
    ].entries()) {
      for (const roll of divide(count, -1.65, 1.65)) {
        for (const side of SIDES) {
          train.at({ roll, z: side * (row * 0.015 + roll * 0.002 + 0.006), scale: [1, 1, side] }, () => {
            face(train.paint('glazed', 'forest', train.random.range(1, 1.9)), [
              [0, 0, 0],
              [0.085, reach - 0.12, 0],
              [0, reach + 0.04, 0],
              [-0.085, reach - 0.12, 0],
            ]);
            if (side < 0) return;
            train.at({ y: reach - 0.11 }, () => {
              plate(train.paint('glazed', 'gold'), circle(0.055, 6), 0.004);
              plate(train.paint('glazed', 'lapis', 1.6), circle(0.032, 5), 0.008);
            });
          });
        }
      }
    }
  };
  b.part({ y: 0.42, z: -0.24, pitch: 0.12 }, drawTrain, (train, { time }) => {
    train.rotation.y = Math.sin(time * 0.6 + phase) * 0.18;
  });
  solidBox(b, [2, 1.4, 0.7], [0, 0.7, -0.05]);
});

/** A gardener's barrow of flowers in pots, with its wheel toward +z. */
export const makeBarrow = defineProp('barrow', {}, (b) => {
  b.at({ y: 0.25, z: 0.72, roll: QUARTER_TURN }, () => drawWheel(b, 0.27));
  box(b.paint('planks', 'sageWash'), [0.6, 0.04, 0.8], [0, 0.42, 0.05]);
  box(b, [0.6, 0.4, 0.04], [0, 0.6, 0.44]);
  for (const side of SIDES) {
    box(b.paint('planks', 'sageWash'), [0.03, 0.16, 0.8], [side * 0.3, 0.5, 0.05]);
    beam(b.paint('wood', 'oak'), [side * 0.1, 0.25, 0.76], [side * 0.3, 0.52, -0.95], 0.05);
    beam(b, [side * 0.25, -0.02, -0.36], [side * 0.24, 0.42, -0.3], 0.05);
    for (const z of [-0.15, 0.22]) {
      b.at({ x: side * 0.14, y: 0.44, z }, () => {
        lathe(
          b.paint('glazed'),
          [
            [0.08, 0],
            [0.12, 0.2],
            [0, 0.17],
          ],
          7,
        );
        drawFoliage(b, [0, 0.3, 0], 0.13, 4, 'lawn', 0.34);
        drawBlooms(b, [0, 0.3, 0], 0.13, 3, b.random.pick(['madder', 'weld', 'white']));
      });
    }
  }
  solidBox(b, [0.7, 0.9, 2]);
});
