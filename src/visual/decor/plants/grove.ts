import * as v from 'valibot';
import { GOLDEN_ANGLE, lerp, spread } from '../../../core/math.ts';
import { keyOf } from '../../../core/options.ts';
import { rod } from '../../geometry/curved.ts';
import { solidPost } from '../../geometry/declare.ts';
import { card } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import type { SurfaceName } from '../../materials/surfaces.ts';
import type { Tint } from '../../palette.ts';
import { defineProp, length } from '../define-prop.ts';
import { drawFarFir, drawFir } from './firs.ts';

function drawFarTree(b: MeshBuilder, height: number, surface: SurfaceName, color: Tint): void {
  rod(b.paint('wood', 'darkOak'), [0, -0.2, 0], [0, height * 0.7, 0], [height * 0.025, height * 0.008], 3);
  for (let spray = 0; spray < 22; spray++) {
    const up = spray / 21;
    const reach = height * 0.27 * Math.sin(0.5 + up * 2.4);
    b.paint(surface, color, b.random.range(0.6, 0.9) + up * 0.4);
    b.at({ y: height * lerp(0.38, 0.88, up), yaw: spray * GOLDEN_ANGLE }, () =>
      b.at({ z: reach, yaw: b.random.jitter(0.8), pitch: -up * 0.7, roll: spray }, () =>
        card(b, height * 0.42, height * 0.42),
      ),
    );
  }
}

const TREES = {
  summer: (b, height) => drawFarTree(b, height, 'leaves', b.random.pick(['leaf', 'lawn', 'lawn'])),
  autumn: (b, height) => drawFarTree(b, height, 'planeLeaves', b.random.pick(['autumn', 'weld', 'pumpkin', 'herb'])),
  firs: (b, height) => drawFarFir(b, height, 7),
} satisfies Record<string, (b: MeshBuilder, height: number) => void>;

/** A belt of simple trees along x, to close a view. */
export const makeGrove = defineProp(
  'makeGrove',
  { length: length(30, 2, 1000), height: length(9, 2, 40), trees: v.optional(keyOf(TREES), 'summer') },
  (b, { length: span, height, trees }) => {
    for (const x of spread(Math.ceil(span / (height * 0.45)), -span / 2, span / 2))
      b.at({ x: x + b.random.jitter(height * 0.1), z: b.random.jitter(height * 0.3) }, () =>
        TREES[trees](b, height * b.random.range(0.7, 1.15)),
      );
  },
);

export const makeFir = defineProp('makeFir', { height: length(5, 1, 30) }, (b, { height }) => {
  drawFir(b, height);
  solidPost(b, height * 0.2, height * 0.7);
});
