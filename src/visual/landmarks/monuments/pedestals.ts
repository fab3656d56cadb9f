import * as v from 'valibot';
import { divide, SIDES, spread, TURN, type Vec2 } from '../../../core/math.ts';
import { defineProp, length } from '../../decor/define-prop.ts';
import { drawBlooms, drawFoliage } from '../../decor/plants/plants.ts';
import { drawVase } from '../../facade/elements/orders.ts';
import { drawFinial } from '../../facade/roofs/spire.ts';
import { box } from '../../geometry/boxes.ts';
import { lathe, lump, tube } from '../../geometry/curved.ts';
import { solidBox, solidPost } from '../../geometry/declare.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { type Tint, tint } from '../../palette.ts';
import { stoneColor } from './classical.ts';

/** Turns a profile of [half width, height] into a square block. */
const squareLathe = (b: MeshBuilder, profile: Vec2[]): void =>
  lathe(
    b,
    profile.map(([half, y]) => [half * Math.SQRT2, y]),
    4,
    { faceted: true },
  );

/** A moulded pedestal, with its collider. */
export function drawPedestal(b: MeshBuilder, width: number, height: number, color: Tint): void {
  const half = width / 2;
  b.paint('stoneLight', color);
  squareLathe(b, [
    [half + 0.08, -0.1],
    [half + 0.08, height * 0.16],
    [half, height * 0.24],
    [half, height * 0.82],
    [half + 0.08, height * 0.92],
    [half + 0.08, height],
    [0, height],
  ]);
  solidBox(b, [width + 0.16, height, width + 0.16]);
}

/** A granite needle on four bronze balls. */
export const makeObelisk = defineProp('makeObelisk', { height: length(6.5, 3, 30) }, (b, { height }) => {
  const [plinth, half] = [height * 0.2, height * 0.044];
  const shoulder = height * 0.92;
  drawPedestal(b, half * 2.7, plinth, 'travertine');
  for (const x of SIDES)
    for (const z of SIDES)
      lump(b.paint('copper', 'bronze'), [0.1, 0.1, 0.1], [x * half * 0.75, plinth + 0.08, z * half * 0.75]);
  squareLathe(b.paint('stoneLight', 'roseWash'), [
    [0, plinth + 0.16],
    [half, plinth + 0.16],
    [half * 0.6, shoulder],
    [0, height],
  ]);
  b.paint('stoneLight', 'roseWash', 0.6);
  for (const yaw of divide(4, 0, TURN).slice(1)) {
    // Its carved signs.
    for (const share of spread(26, 0.04, 0.94)) {
      const place = [
        b.random.jitter(half * 0.22),
        plinth + 0.16 + share * (shoulder - plinth - 0.16),
        half * (1 - 0.4 * share),
      ] as const;
      b.at({ yaw }, () =>
        box(b, [half * b.random.range(0.08, 0.45), half * b.random.range(0.08, 0.32), 0.03], place, {
          omit: ['back', 'left', 'right', 'top', 'bottom'],
        }),
      );
    }
  }
  b.at({ y: height }, () => drawFinial(b.paint('copper', 'gold'), 0.7));
  solidPost(b, half * 1.4, height);
});

/** A gadrooned urn on a pedestal, with flowers unless `flowers` is null. */
export const makeUrn = defineProp(
  'makeUrn',
  { color: stoneColor, flowers: v.optional(v.nullable(tint), 'madder') },
  (b, { color, flowers }) => {
    const pedestal = 0.8;
    drawPedestal(b, 0.46, pedestal, color);
    b.at({ y: pedestal, scale: 0.85 }, () => {
      drawVase(b, 12);
      for (const side of SIDES)
        tube(
          b,
          [
            [side * 0.27, 0.4, 0],
            [side * 0.42, 0.48, 0],
            [side * 0.4, 0.66, 0],
            [side * 0.26, 0.64, 0],
          ],
          0.025,
        );
      if (flowers === null) return;
      drawFoliage(b, [0, 1.08, 0], 0.3, 10, 'leaf', 0.7);
      drawBlooms(b, [0, 1.1, 0], 0.36, 9, flowers);
    });
  },
);

/** Turned balusters under a rail, along x, between two posts. */
export const makeBalustrade = defineProp(
  'makeBalustrade',
  { length: length(3, 1, 40), color: stoneColor },
  (b, { length: span, color }) => {
    const height = 0.92;
    b.paint('stoneLight', color);
    box(b, [span - 0.3, 0.24, 0.28], [0, 0.03, 0], { omit: ['bottom', 'left', 'right'], bevelled: 'top' });
    box(b, [span - 0.3, 0.11, 0.3], [0, height - 0.055, 0], { omit: ['left', 'right'], bevelled: 'top' });
    for (const x of spread(Math.round((span - 0.6) / 0.27), 0.3 - span / 2, span / 2 - 0.3)) {
      b.at({ x }, () =>
        lathe(
          b,
          [
            [0.06, 0.15],
            [0.045, 0.21],
            [0.095, 0.35],
            [0.038, 0.66],
            [0.075, height - 0.1],
          ],
          6,
        ),
      );
    }
    for (const side of SIDES) {
      b.at({ x: side * (span / 2 - 0.16) }, () => {
        squareLathe(b, [
          [0.16, -0.1],
          [0.16, height - 0.04],
          [0.2, height],
          [0.2, height + 0.06],
          [0, height + 0.1],
        ]);
        lump(b, [0.12, 0.12, 0.12], [0, height + 0.2, 0], 8);
      });
    }
    solidBox(b, [span, height + 0.1, 0.36]);
  },
);
