import * as v from 'valibot';
import { QUARTER_TURN, SIDES, smoothstep } from '../../../core/math.ts';
import { lump, rod, tube } from '../../geometry/curved.ts';
import { solidPost } from '../../geometry/declare.ts';
import { prism } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { type Tint, tint } from '../../palette.ts';
import { defineProp } from '../define-prop.ts';

function drawHenBody(b: MeshBuilder, color: Tint): void {
  b.paint('matte', color);
  tube(
    b,
    [
      [0, 0.26, -0.21],
      [0, 0.15, -0.14],
      [0, 0.09, -0.05],
      [0, 0.09, 0.05],
      [0, 0.16, 0.12],
      [0, 0.25, 0.135],
      [0, 0.29, 0.14],
    ],
    [0.01, 0.06, 0.105, 0.1, 0.06, 0.034, 0.03],
    7,
  );
  lump(b, [0.033, 0.035, 0.042], [0, 0.295, 0.15], 5);
  b.paint('matte', color, 0.55);
  for (const side of SIDES) lump(b, [0.025, 0.06, 0.11], [side * 0.088, 0.11, -0.03], 5);
  b.at({ yaw: -QUARTER_TURN }, () => {
    prism(
      b,
      [
        [-0.12, 0.17],
        [-0.17, 0.32],
        [-0.2, 0.27],
        [-0.25, 0.31],
        [-0.24, 0.24],
        [-0.29, 0.23],
        [-0.18, 0.13],
      ],
      -0.012,
      0.012,
    );
    prism(
      b.paint('matte', 'apple'),
      [
        [0.18, 0.315],
        [0.18, 0.36],
        [0.16, 0.345],
        [0.145, 0.37],
        [0.13, 0.345],
        [0.11, 0.35],
        [0.12, 0.31],
      ],
      -0.005,
      0.005,
    );
  });
  lump(b, [0.01, 0.022, 0.012], [0, 0.255, 0.182], 4);
  rod(b.paint('matte', 'weld'), [0, 0.295, 0.18], [0, 0.283, 0.222], [0.014, 0.001], 3);
}

/** A hen that pecks. */
export const makeChicken = defineProp('makeChicken', { color: v.optional(tint, 'russet') }, (b, { color }) => {
  const phase = b.random.range(0, 20);
  b.paint('matte', 'weld');
  for (const side of SIDES) {
    rod(b, [side * 0.04, -0.02, 0], [side * 0.04, 0.17, 0], 0.008, 3);
    for (const toe of SIDES) rod(b, [side * 0.04, 0.012, 0], [side * 0.04 + toe * 0.02, 0.008, 0.055], 0.006, 3);
  }
  b.part(
    { y: 0.13 },
    (body) => drawHenBody(body, color),
    (body, { time }) => {
      const pecking = smoothstep(0.2, 0.5, Math.sin(time * 0.8 + phase));
      body.rotation.set(pecking * (1.05 + 0.2 * Math.sin(time * 13)), Math.sin(time * 0.5 + phase) * 0.35, 0, 'YXZ');
    },
  );
  solidPost(b, 0.18, 0.5);
});
