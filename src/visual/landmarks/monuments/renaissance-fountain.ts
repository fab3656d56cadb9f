import * as v from 'valibot';
import { divide, spread, TURN, type Vec3 } from '../../../core/math.ts';
import { defineProp, length } from '../../decor/define-prop.ts';
import { drawVeil, drawWater } from '../../decor/water/water.ts';
import { box } from '../../geometry/boxes.ts';
import { lathe, sleeve, tube } from '../../geometry/curved.ts';
import { emit, solidPost } from '../../geometry/declare.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { type Tint, tint } from '../../palette.ts';
import { drawStatue } from './statue.ts';

/** A round basin with a moulded rim, and its water. Returns the water's level. */
function drawBasin(b: MeshBuilder, radius: number, rim: number, color: Tint): number {
  const SIDE_COUNT = 24;
  b.paint('stoneLight', color);
  lathe(
    b,
    [
      [radius + 0.04, -0.1],
      [radius + 0.04, rim * 0.25],
      [radius - 0.05, rim * 0.45],
      [radius + 0.06, rim * 0.82],
      [radius + 0.02, rim],
      [radius - 0.22, rim],
      [radius - 0.26, 0.08],
    ],
    SIDE_COUNT,
  );
  sleeve(b.paint('litMosaic', 'turquoise', 0.8), [radius - 0.25, 0.1], [0, 0.1], SIDE_COUNT);
  drawWater(b, radius - 0.22, rim - 0.12, SIDE_COUNT);
  solidPost(b, radius + 0.06, rim);
  return rim - 0.12;
}

function drawNymph(b: MeshBuilder, color: Tint): void {
  sleeve(b.paint('trim', color), [0.22, -0.05], [0.15, 0.16], 8);
  b.at({ y: 0.15, scale: 0.66 }, () => drawStatue(b, 'spring'));
}

/** Two scalloped bowls on a baluster, each spilling into the one below, under a nymph. */
export const makeRenaissanceFountain = defineProp(
  'makeRenaissanceFountain',
  { radius: length(1.8, 1.4, 5), color: v.optional(tint, 'marble') },
  (b, { radius, color }) => {
    let below = drawBasin(b, radius, 0.6, 'limestone');
    // A garland runs round the basin, between short pilasters.
    for (const yaw of spread(12, 0, TURN))
      b.at({ yaw }, () => {
        box(b.paint('stoneLight', color), [0.16, 0.66, 0.3], [0, 0.3, radius - 0.04], {
          omit: ['bottom'],
          bevelled: 'top',
        });
        const swag = divide(4, 0, TURN / 12).map(
          (turn): Vec3 => [
            Math.sin(turn) * (radius + 0.05),
            0.46 - Math.sin(turn * 6) * 0.2,
            Math.cos(turn) * (radius + 0.05),
          ],
        );
        tube(b.paint('stoneLight', 'limestone'), swag, [0.02, 0.045, 0.06, 0.045, 0.02]);
      });
    for (const x of [-0.6, 0.6]) emit(b, 'steam', [x * radius, below, 0], 0.18, 'white', 1.4);
    const scallops = { swell: (turn: number): number => 1 + 0.04 * Math.sin(turn * 8) };
    for (const [bowl, y] of [
      [radius * 0.56, 1.65],
      [radius * 0.3, 2.6],
    ]) {
      const [foot, tall] = [below - 0.3, y - below];
      b.paint('stoneLight', color);
      lathe(
        b,
        [
          [bowl * 0.4, foot],
          [bowl * 0.36, below + tall * 0.1],
          [bowl * 0.16, below + tall * 0.2],
          [bowl * 0.28, below + tall * 0.42],
          [bowl * 0.14, y - bowl * 0.34],
        ],
        16,
      );
      lathe(
        b,
        [
          [bowl * 0.14, y - bowl * 0.36],
          [bowl * 0.7, y - bowl * 0.22],
          [bowl, y - 0.04],
          [bowl, y],
          [bowl * 0.88, y],
          [0, y - 0.1],
        ],
        32,
        scallops,
      );
      drawWater(b, bowl * 0.86, y - 0.02, 12);
      b.at({ y }, () => drawVeil(b, bowl, y - below));
      below = y - 0.02;
    }
    b.at({ y: below }, () => drawNymph(b, color));
    solidPost(b, radius * 0.58, 3.2);
  },
);
