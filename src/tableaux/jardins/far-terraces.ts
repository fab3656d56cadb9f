import * as v from 'valibot';
import { spread, type Vec2 } from '../../core/math.ts';
import { flag } from '../../core/options.ts';
import { defineProp, length } from '../../visual/decor/define-prop.ts';
import { drawFoliage } from '../../visual/decor/plants.ts';
import { drawGlazing } from '../../visual/facade/elements/windows.ts';
import { alongEdge, type Edge, paintCover, someHome, sweep } from '../../visual/facade/garden/trimmings.ts';
import type { MeshBuilder } from '../../visual/geometry/mesh-builder.ts';
import { arc } from '../../visual/geometry/outlines.ts';

const [STOREY, WIDTH] = [3, 9];
const SOFFIT: Vec2[] = [
  [-1, -0.16],
  [0, -0.08],
  [0.05, 0.1],
];
const SNOW: Vec2[] = [
  [0.05, 0.1],
  [-0.05, 0.28],
  [-1.6, 0.32],
];

/** The quarter of a round floor that is seen from -x, and the front. */
const roundOf = (radius: number): Edge => arc(radius, Math.PI * 1.25, Math.PI * 0.2, 7);

function drawTower(b: MeshBuilder, floors: number): void {
  for (let floor = 0; floor < floors; floor++) {
    const radius = (WIDTH / 2) * (1.1 - (0.4 * floor) / floors) + b.random.jitter(0.25);
    b.at({ y: floor * STOREY, z: -WIDTH / 2 - floor * 0.3 }, () => {
      alongEdge(b, roundOf(radius - 0.9), (width) =>
        drawGlazing(
          b,
          { x: 0, y: 0, width, height: STOREY, rise: 0, reveal: 0 },
          { ...someHome(b, b.random.chance(0.6)), room: 'den', light: 'lantern', brightness: b.random.range(0.3, 0.9) },
        ),
      );
      b.at({ y: STOREY }, () => {
        sweep(b.paint('ceramic', 'birch'), roundOf(radius), SOFFIT);
        sweep(paintCover(b), roundOf(radius), SNOW);
        alongEdge(b, roundOf(radius - 0.4), () => {
          if (b.random.chance(0.75)) drawFoliage(b, [b.random.jitter(0.8), 0.7, 0], 0.6, 4, 'forest', 1.5);
        });
      });
    });
  }
}

/** Round, terraced houses in a row along x, with only the sides that show from the street's end. For the backdrop. */
export const makeFarTerraces = defineProp(
  'farTerraces',
  { length: length(36, WIDTH, 200), height: length(15, 9, 40), mirrored: v.optional(flag, false) },
  (b, { length: span, height, mirrored }) => {
    b.at({ scale: [mirrored ? -1 : 1, 1, 1] }, () => {
      for (const [i, x] of spread(Math.round(span / WIDTH), -span / 2, span / 2).entries())
        b.at({ x }, () => drawTower(b, Math.round(height / STOREY) + ((i * 2) % 3) - 1));
    });
  },
);
