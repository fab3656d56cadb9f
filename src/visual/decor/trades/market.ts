import * as v from 'valibot';
import { SIDES } from '../../../core/math.ts';
import { flag, keyOf } from '../../../core/options.ts';
import { beam, box } from '../../geometry/boxes.ts';
import { rod } from '../../geometry/curved.ts';
import { haunts, solidBox } from '../../geometry/declare.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { tint } from '../../palette.ts';
import { defineProp, length } from '../define-prop.ts';
import { drawCanopy, drawHanging } from '../furniture/cloth.ts';
import { drawLantern } from '../lights/lanterns.ts';
import { drawWares, WARES } from './wares.ts';

/** A trestle under a two-sided canvas, with a lantern and its wares. */
export const makeStall = defineProp(
  'makeStall',
  {
    width: length(2.6, 1.5, 6),
    color: v.optional(tint, 'madder'),
    striped: v.optional(flag, true),
    wares: v.optional(v.array(keyOf(WARES), 'a list of wares'), ['loaves', 'cabbages', 'apples']),
  },
  (b, { width, color, striped, wares }) => {
    const [half, depth, eaves, ridge, board] = [width / 2, 0.65, 2.3, 2.8, 0.86];
    b.paint('wood', 'oak');
    for (const side of SIDES) {
      const x = side * half;
      for (const end of SIDES) {
        beam(b, [x, -0.05, end * depth], [x, eaves + 0.02, end * depth], 0.08, 0.08, { omit: ['bottom', 'top'] });
        beam(b, [x, eaves - 0.16, end * (depth + 0.36)], [x, ridge - 0.13, 0], 0.05);
      }
      beam(b, [x, board - 0.08, -depth], [x, board - 0.08, depth], 0.06);
      beam(
        b,
        [-half - 0.2, eaves - 0.13, side * (depth + 0.36)],
        [half + 0.2, eaves - 0.13, side * (depth + 0.36)],
        0.045,
      );
    }
    beam(b, [-half - 0.25, ridge - 0.04, 0], [half + 0.25, ridge - 0.04, 0], 0.06);
    b.paint('planks', 'pine');
    box(b, [width + 0.1, 0.05, depth * 2 - 0.1], [0, board - 0.025, 0]);
    box(b, [width - 0.2, 0.18, 0.5], [0, board + 0.09, -0.3], { omit: ['bottom'] });
    for (const yaw of [0, Math.PI]) {
      b.at({ y: ridge, yaw }, () =>
        drawCanopy(b, { width: width + 0.3, reach: depth + 0.4, drop: 0.58, color, striped }),
      );
      b.paint('stripedCloth', 'burlap');
      b.at({ yaw }, () =>
        b.at({ y: board - 0.03, z: depth - 0.04, scale: [1, 1, 0.3] }, () =>
          drawHanging(b, { width: width - 0.1, height: 0.68 }),
        ),
      );
    }
    b.at({ y: board, z: 0.3 }, () => drawWares(b, wares, width - 0.1));
    b.at({ y: board + 0.18, z: -0.3 }, () => drawWares(b, wares.slice(0, 1), width - 0.5));
    rod(b.paint('iron', 'soot'), [0.3, ridge - 0.05, 0], [0.3, 2.3, 0], 0.008, 3);
    b.at({ x: 0.3, y: 2.34, scale: 0.85 }, () => drawLantern(b, { intensity: 7 }));
    haunts(b, 'look', [0, board + 0.1, depth - 0.1], width - 0.4);
    solidBox(b, [width + 0.12, ridge, depth * 2 + 0.1]);
    solidBox(b, [width + 0.5, 0.85, depth * 2 + 0.85], [0, 2.4, 0]);
  },
);

function drawTrestle(b: MeshBuilder, span: number, depth: number, height: number): void {
  box(b.paint('wood', 'pine', 0.8), [span, 0.07, depth], [0, height - 0.035, 0], { bevelled: 'top', bevel: 0.012 });
  b.paint('wood', 'oak');
  for (const side of SIDES) {
    const x = side * (span / 2 - 0.22);
    for (const end of SIDES)
      beam(b, [x + side * 0.07, -0.04, end * depth * 0.48], [x, height - 0.05, end * depth * 0.25], 0.065, 0.065, {
        omit: ['top', 'bottom'],
      });
    box(b, [0.05, 0.05, depth * 0.8], [x + side * 0.04, height * 0.4, 0], { omit: ['front', 'back'] });
  }
  box(b, [span - 0.3, 0.06, 0.04], [0, height * 0.4, 0]);
  solidBox(b, [span, height, depth + 0.06]);
}

/** A bench, `length` metres long. */
export const makeBench = defineProp('makeBench', { length: length(1.7, 0.8, 5) }, (b, options) => {
  drawTrestle(b, options.length, 0.36, 0.47);
  for (const yaw of [0, Math.PI]) b.at({ yaw }, () => haunts(b, 'seat', [0, 0.47, 0.02], options.length));
});

/** A tavern table, laid with jugs and a lantern. */
export const makeTable = defineProp('makeTable', { length: length(1.7, 1.2, 5) }, (b, options) => {
  drawTrestle(b, options.length, 0.75, 0.78);
  b.at({ x: -0.25, y: 0.78 }, () => drawWares(b, ['jugs', 'loaves', 'jugs'], options.length - 0.7));
  b.at({ x: options.length / 2 - 0.3, y: 0.78 + 0.36, scale: 0.65 }, () => drawLantern(b, { intensity: 3 }));
});
