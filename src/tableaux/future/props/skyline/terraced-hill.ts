import * as v from 'valibot';
import { divide, lerp, TURN, type Vec2 } from '../../../../core/math.ts';
import { flag } from '../../../../core/options.ts';
import { defineProp, length } from '../../../../visual/decor/define-prop.ts';
import { drawFoliage } from '../../../../visual/decor/plants/plants.ts';
import { alongEdge, type Edge, sweep } from '../../../../visual/facade/garden/trimmings.ts';
import { plate } from '../../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../../visual/geometry/mesh-builder.ts';
import { rectangle } from '../../../../visual/geometry/outlines.ts';

const STOREY = 3;
const OVERHANG = 1.1;
const PARAPET: Vec2[] = [
  [-OVERHANG, -0.3],
  [0, -0.1],
  [0.1, 0.6],
];

/** A floor of dark and lit panes, behind a white terrace with trees on it. */
function drawFloor(b: MeshBuilder, edgeAt: (inset: number) => Edge, top: boolean): void {
  sweep(b.paint('composite', 'white'), edgeAt(0), PARAPET);
  alongEdge(b, edgeAt(0.3), () => {
    const size = b.random.range(0.5, top ? 2 : 1.4);
    if (b.random.chance(0.75))
      drawFoliage(b, [0, 0.5 + size * 0.4, 0], size, 3, b.random.pick(['leaf', 'lawn']), size * 2);
  });
  if (top) return;
  alongEdge(b, edgeAt(OVERHANG), (width) => {
    b.at({ y: STOREY / 2 }, () => {
      plate(b.paint('gloss', 'navy'), rectangle(width, STOREY));
      const room = b.random.next() ** 2 * 1.6;
      for (const x of room > 0.25 ? [-width / 4, width / 4] : [])
        b.at({ x }, () =>
          plate(b.paint('lamp', 'lantern', room * b.random.range(0.5, 1)), rectangle(width * 0.42, STOREY * 0.7), 0.1),
        );
    });
  });
}

/** A quarter of the town in one building, for the skyline. Its floors are waves, which step down toward -x unless `mirrored`. */
export const makeTerracedHill = defineProp(
  'terracedHill',
  { radius: length(12, 4, 40), height: length(30, 6, 90), mirrored: v.optional(flag, false) },
  (b, { radius, height, mirrored }) => {
    const floors = Math.round(height / STOREY);
    const phase = b.random.range(0, TURN);
    for (const up of divide(floors, 0, 1)) {
      const reach = radius * lerp(1, 0.26, up ** 1.15);
      // Only the side that faces the street is built.
      const edgeAt = (inset: number): Edge =>
        divide(Math.ceil(reach) + 7, -2, 1.7).map((turn) => {
          const out = reach * (1 + 0.08 * Math.sin(turn * 3 + phase + up * 6)) - inset;
          return [Math.sin(turn) * out + (radius - reach) * 0.45, Math.cos(turn) * out];
        });
      b.at({ y: up * floors * STOREY, scale: [mirrored ? -1 : 1, 1, 1] }, () => drawFloor(b, edgeAt, up === 1));
    }
  },
);
