import * as v from 'valibot';
import { divide, QUARTER_TURN, SIDES, spread, TURN, type Vec2 } from '../../../core/math.ts';
import { oneOf } from '../../../core/options.ts';
import { beam, box } from '../../geometry/boxes.ts';
import { lathe, rod, sleeve } from '../../geometry/curved.ts';
import { solidBox } from '../../geometry/declare.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import type { Tint } from '../../palette.ts';
import { defineProp } from '../define-prop.ts';
import { drawBarrel } from './containers.ts';
import { drawHayHeap } from './farm.ts';
import { drawSack } from './sack.ts';

/** A spoked wheel with an iron tyre, turning about y. */
export function drawWheel(b: MeshBuilder, radius: number, color: Tint = 'pine'): void {
  const felloe = radius - 0.1;
  b.paint('wood', color);
  lathe(
    b,
    [
      [radius, 0.04],
      [felloe, 0.04],
      [felloe, -0.04],
      [radius, -0.04],
    ],
    14,
  );
  lathe(
    b,
    [
      [0, -0.14],
      [0.07, -0.14],
      [0.12, 0],
      [0.07, 0.14],
      [0, 0.14],
    ],
    6,
  );
  for (const turn of divide(10, 0, TURN).slice(1))
    rod(b, [0, 0, 0], [Math.sin(turn) * (felloe + 0.02), 0, Math.cos(turn) * (felloe + 0.02)], [0.034, 0.022]);
  sleeve(b.paint('iron'), [radius, -0.04], [radius, 0.04], 14);
}

const LOADS = {
  none: () => {},
  hay: (b: MeshBuilder) => b.at({ y: 0.05 }, () => drawHayHeap(b, [0.6, 0.95, 1.02])),
  goods(b: MeshBuilder) {
    for (const [x, z] of [
      [-0.24, -0.68],
      [0.22, -0.02],
    ] satisfies Vec2[])
      b.at({ x, z, scale: 0.9 }, () => drawBarrel(b));
    for (const [x, z] of [
      [0.33, -0.75],
      [-0.28, 0.55],
      [0.26, 0.7],
    ] satisfies Vec2[])
      b.at({ x, z }, () => drawSack(b.paint('worsted'), false));
  },
};

/** A two-wheeled cart, resting on its shafts, which point along +z. */
export const makeCart = defineProp(
  'makeCart',
  { load: v.optional(oneOf(['none', 'hay', 'goods']), 'goods') },
  (b, { load }) => {
    const [wheel, half, bed, shaft] = [0.66, 0.62, 1.1, 2.7];
    for (const side of SIDES)
      b.at({ x: side * (half + 0.2), y: wheel - 0.02, roll: QUARTER_TURN }, () => drawWheel(b, wheel));
    b.at({ y: wheel - 0.02, pitch: Math.asin((wheel + 0.05) / shaft) }, () => {
      b.paint('wood', 'darkOak');
      box(b, [half * 2 + 0.3, 0.11, 0.11]);
      for (const side of SIDES) {
        b.paint('wood', 'pine');
        beam(b, [side * 0.5, 0.1, -bed], [side * 0.36, 0.1, shaft], 0.08);
        for (const z of spread(6, -bed - 0.12, bed + 0.12))
          beam(b, [side * (half - 0.04), 0.15, z], [side * (half + 0.08), 0.78, z], 0.045, 0.045, { omit: ['bottom'] });
        for (const y of [0.42, 0.72]) box(b, [0.035, 0.09, bed * 2 + 0.1], [side * (half + y * 0.19 - 0.03), y, 0]);
      }
      b.paint('planks', 'driftwood');
      box(b, [half * 2, 0.05, bed * 2], [0, 0.17, 0]);
      box(b, [half * 2, 0.42, 0.04], [0, 0.4, bed - 0.04]);
      b.at({ y: 0.2 }, () => LOADS[load](b));
    });
    solidBox(b, [half * 2 + 0.7, 1.8, bed * 2 + 0.2]);
    solidBox(b, [1, 0.6, shaft - bed], [0, 0.3, (shaft + bed) / 2]);
  },
);
