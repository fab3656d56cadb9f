import { divide, SIDES, smoothstep, spread, type Vec3 } from '../../core/math.ts';
import { paintCover } from '../../visual/facade/garden/trimmings.ts';
import { box, OPEN_ENDED } from '../../visual/geometry/boxes.ts';
import { lump, sheet, tube } from '../../visual/geometry/curved.ts';
import { emit, steadyLight } from '../../visual/geometry/declare.ts';
import { loft } from '../../visual/geometry/loft.ts';
import type { MeshBuilder } from '../../visual/geometry/mesh-builder.ts';

export const BOARDWALK_WIDTH = 2.7;
const DECK = 0.24;
const BOARD = 0.19;

/** The x of its middle at each z. */
export type Course = (z: number) => number;

/** A post of slats round a light, under a cap of snow. */
function drawBollard(b: MeshBuilder): void {
  box(b.paint('glulam', 'wood'), [0.15, 0.75, 0.15], [0, 0.05, 0], OPEN_ENDED);
  box(b.paint('gasPane', 'candle', 3.4), [0.11, 0.26, 0.11], [0, 0.55, 0], OPEN_ENDED);
  b.paint('glulam', 'wood');
  for (const x of SIDES) for (const z of SIDES) box(b, [0.03, 0.26, 0.03], [x * 0.06, 0.55, z * 0.06], OPEN_ENDED);
  box(b, [0.19, 0.04, 0.19], [0, 0.7, 0]);
  lump(paintCover(b), [0.125, 0.08, 0.125], [0, 0.74, 0]);
  emit(b, 'halo', [0, 0.55, 0], 0.5, 'lantern', 1.6);
  steadyLight(b, [0, 0.7, 0], 'sodium', 5);
}

/** Boards over the water along z, swept clear between two ridges of snow. */
export function drawBoardwalk(b: MeshBuilder, course: Course, span: number): void {
  const half = BOARDWALK_WIDTH / 2;
  const deckAt = (z: number): number => 0.04 + (DECK - 0.04) * smoothstep(span / 2, span / 2 - 1.6, Math.abs(z));
  for (const z of spread(Math.round(span / BOARD), -span / 2, span / 2)) {
    b.paint('wood', b.random.pick(['driftwood', 'granite', 'driftwood']), b.random.range(0.7, 1.3));
    // Snow does not settle on what is wet.
    sheet(b, 4, 1, (u, v) => [course(z) + (u - 0.5) * BOARDWALK_WIDTH, deckAt(z), z + (0.5 - v) * (BOARD - 0.018)], {
      uv: (u, v) => [z * 3 + v * BOARD, z * 7 + u * BOARDWALK_WIDTH],
      dress: (u) => b.set({ wetness: u % 1 ? 0.74 : 0.5 }),
    });
  }
  for (const z of spread(Math.ceil(span / 0.5), -span / 2, span / 2))
    b.declare({ floors: [{ kind: 'box', x: course(z), z, halfX: half, halfZ: 0.26, height: deckAt(z) }] });

  const line = (x: number, y: number): Vec3[] =>
    divide(Math.ceil(span / 0.7), -span / 2, span / 2).map((z) => [course(z) + x, deckAt(z) + y, z]);
  loft(b.paint('shown', 'soot'), [line(-half, -0.03), line(half, -0.03)]);
  loft(b.paint('wood', 'soot'), [line(half, -0.07), line(-half, -0.07)]);
  for (const side of SIDES) {
    tube(b.paint('glulam', 'oak'), line(side * half, -0.03), 0.07);
    tube(b.paint('lamp', 'cyan', 1.6), line(side * (half + 0.09), -0.07), 0.016, 3);
    for (const z of spread(Math.round(span / 3.6), -span / 2, span / 2))
      b.at({ x: course(z + side * 0.7) + side * half, y: DECK, z: z + side * 0.7 }, () => drawBollard(b));
  }
}
