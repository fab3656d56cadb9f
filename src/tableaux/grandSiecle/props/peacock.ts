import { divide, SIDES } from '../../../core/math.ts';
import { defineProp } from '../../../visual/decor/define-prop.ts';
import { lump, rod, spline, tube } from '../../../visual/geometry/curved.ts';
import { solidBox } from '../../../visual/geometry/declare.ts';
import { face, plate } from '../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import { circle } from '../../../visual/geometry/outlines.ts';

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
  for (const z of [0.11, 0.15, 0.19]) rod(b, [0, 0.93, 0.17], [0, 1.02, z], [0.003, 0.012], 3);
  rod(b.paint('matte', 'cream'), [0, 0.91, 0.22], [0, 0.895, 0.28], [0.014, 0.001], 3);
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
