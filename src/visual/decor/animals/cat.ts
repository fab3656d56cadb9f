import * as v from 'valibot';
import { SIDES, type Vec3 } from '../../../core/math.ts';
import { lump, rod, sleeve, tube } from '../../geometry/curved.ts';
import { solidPost } from '../../geometry/declare.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { type Tint, tint } from '../../palette.ts';
import { defineProp } from '../define-prop.ts';

function drawCatHead(b: MeshBuilder, color: Tint): void {
  lump(b.paint('matte', color), [0.066, 0.056, 0.06], [0, 0.03, 0.01], 8);
  for (const side of SIDES) {
    b.at({ x: side * 0.038, y: 0.065, roll: -side * 0.3, scale: [1, 1, 0.5] }, () =>
      sleeve(b.paint('matte', color, 0.7), [0.028, 0], [0, 0.06], 4),
    );
    lump(b.paint('glow', 'weld', 0.35), [0.011, 0.008, 0.006], [side * 0.026, 0.04, 0.061], 4);
  }
  lump(b.paint('matte', 'linen'), [0.03, 0.02, 0.022], [0, 0.01, 0.056], 5);
}

/** A seated cat that looks about and flicks its tail. */
export const makeCat = defineProp('makeCat', { color: v.optional(tint, 'ginger') }, (b, { color }) => {
  const phase = b.random.range(0, 20);
  b.paint('matte', color);
  tube(
    b,
    [
      [0, 0, -0.08],
      [0, 0.08, -0.06],
      [0, 0.17, -0.02],
      [0, 0.25, 0.03],
      [0, 0.31, 0.05],
    ],
    [0.08, 0.105, 0.085, 0.062, 0.04],
    8,
  );
  for (const side of SIDES) {
    lump(b.paint('matte', color, 0.85), [0.045, 0.07, 0.085], [side * 0.07, 0.06, -0.03]);
    rod(b, [side * 0.032, 0, 0.085], [side * 0.036, 0.2, 0.055], [0.017, 0.028], 5);
    lump(b.paint('matte', 'linen'), [0.021, 0.015, 0.03], [side * 0.032, 0.012, 0.095], 5);
  }
  lump(b, [0.04, 0.07, 0.03], [0, 0.22, 0.068]);
  b.part(
    { y: 0.3, z: 0.055 },
    (head) => drawCatHead(head, color),
    (head, { time }) => {
      head.rotation.y = Math.tanh(3 * Math.sin(time * 0.4 + phase)) * 0.55;
    },
  );
  const curl: Vec3[] = [
    [0, 0, 0],
    [0.04, -0.01, -0.09],
    [0.13, -0.01, -0.11],
    [0.2, 0.02, -0.05],
    [0.22, 0.08, 0],
  ];
  b.part(
    { y: 0.035, z: -0.13 },
    (tail) => tube(tail.paint('matte', color, 0.75), curl, [0.022, 0.02, 0.019, 0.018, 0.008], 5),
    (tail, { time }) => {
      tail.rotation.y = Math.sin(time * 1.9 + phase) * 0.35;
    },
  );
  solidPost(b, 0.16, 0.42);
});
