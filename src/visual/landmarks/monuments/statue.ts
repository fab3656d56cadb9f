import { BufferGeometry, Float32BufferAttribute } from 'three';
import * as v from 'valibot';
import { keyOf } from '../../../core/options.ts';
import { defineProp } from '../../decor/define-prop.ts';
import { drawVase } from '../../facade/elements/orders.ts';
import { drawShape } from '../../folk/role.ts';
import { rod, tube } from '../../geometry/curved.ts';
import { solidPost } from '../../geometry/declare.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { tint } from '../../palette.ts';
import { drawPedestal } from './pedestals.ts';
import CARVED from './statues.json' with { type: 'json' };

type Pose = 'orator' | 'spring' | 'hunter';

/** What each holds. */
const ATTRIBUTES = {
  orator: (b) => rod(b, [0.24, 0.86, 0.16], [0.16, 1.12, 0.2], 0.026, 5),
  spring: (b) => b.at({ x: 0.23, y: 1.44, roll: -0.12, scale: 0.36 }, () => drawVase(b, 8)),
  hunter: (b) =>
    tube(
      b,
      [
        [-0.3, 0, 0.26],
        [-0.46, 2.05, 0.3],
        [-0.465, 2.12, 0.3],
        [-0.48, 2.3, 0.305],
      ],
      [0.02, 0.018, 0.045, 0.002],
    ),
} satisfies Record<Pose, (b: MeshBuilder) => void>;

/** One of the townsfolk's bodies, draped and posed by `scripts/folk/statues.mjs`. */
export function drawStatue(b: MeshBuilder, pose: Pose = 'orator'): void {
  const { millimetres, index } = CARVED[pose];
  const position = millimetres.map((length) => length / 1000);
  const geometry = new BufferGeometry()
    .setIndex(index)
    .setAttribute('position', new Float32BufferAttribute(position, 3));
  geometry.computeVertexNormals();
  drawShape(b, { position, normal: [...geometry.attributes.normal.array], index });
  ATTRIBUTES[pose](b);
}

/** A statue on its pedestal. */
export const makeStatue = defineProp(
  'makeStatue',
  { pose: v.optional(keyOf(ATTRIBUTES), 'orator'), color: v.optional(tint, 'marble') },
  (b, { pose, color }) => {
    const pedestal = 1.2;
    drawPedestal(b, 0.66, pedestal, 'limestone');
    b.at({ y: pedestal }, () => drawStatue(b.paint('trim', color), pose));
    solidPost(b, 0.4, pedestal + 1.8);
  },
);
