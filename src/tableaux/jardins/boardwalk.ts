import { add, divide, lerp, SIDES, smoothstep, spread, type Vec3 } from '../../core/math.ts';
import { noise } from '../../core/noise.ts';
import { paintCover } from '../../visual/facade/garden/trimmings.ts';
import { lathe, sheet, tube } from '../../visual/geometry/curved.ts';
import { emit, steadyLight } from '../../visual/geometry/declare.ts';
import { loft } from '../../visual/geometry/loft.ts';
import type { MeshBuilder } from '../../visual/geometry/mesh-builder.ts';

export const BOARDWALK_WIDTH = 3;
const DECK = 0.2;

/** The x of its middle at each z. */
export type Course = (z: number) => number;

/** A stem that opens into a cup of light, which the snow has filled. */
function drawBollard(b: MeshBuilder): void {
  lathe(
    b.paint('copper', 'bronze'),
    [
      [0.035, -0.2],
      [0.022, 0.44],
    ],
    4,
  );
  lathe(
    b.paint('gasPane', 'lantern', 5),
    [
      [0.02, 0.42],
      [0.05, 0.6],
      [0.14, 0.72],
    ],
    8,
  );
  lathe(
    paintCover(b),
    [
      [0.155, 0.715],
      [0.12, 0.79],
      [0, 0.82],
    ],
    8,
  );
  emit(b, 'halo', [0, 0.58, 0], 0.5, 'lantern', 2);
  steadyLight(b, [0.1, 0.7, 0], 'lantern', 5);
}

/** A deck of solar cells over the water, along z. It is warmed, and keeps snow only at its edges. */
export function drawBoardwalk(b: MeshBuilder, course: Course, span: number): void {
  const half = BOARDWALK_WIDTH / 2;
  const deckAt = (z: number): number => lerp(0.05, DECK, smoothstep(span / 2, span / 2 - 1.6, Math.abs(z)));
  const rows = Math.ceil(span / 0.6);
  const at = (u: number, v: number): Vec3 => {
    const z = (0.5 - v) * span;
    return [course(z) + (u - 0.5) * BOARDWALK_WIDTH, deckAt(z), z];
  };
  sheet(b.paint('solarPaving', 'dove'), 6, rows, at, {
    uv: (u, v) => [at(u, v)[0] * 1.35, -at(u, v)[2] * 1.35],
    dress: (u, v) => b.set({ wetness: 0.95 - (2 * u - 1) ** 2 * (0.2 + noise(u * 0.9, v, 3, 14) * 0.6) }),
  });
  for (const z of spread(rows, -span / 2, span / 2))
    b.declare({ floors: [{ kind: 'box', x: course(z), z, halfX: half, halfZ: 0.32, height: deckAt(z) }] });

  const line = (u: number, drop: number): Vec3[] => divide(rows, 0, 1).map((v) => add(at(u, v), [0, -drop, 0]));
  loft(b.paint('wood', 'soot'), [line(0, 0.07), line(1, 0.07)]);
  for (const side of SIDES) {
    tube(b.paint('glulam', 'oak'), line(0.5 + side * 0.5, 0.02), 0.07);
    for (const z of spread(Math.round(span / 3.7), -span / 2, span / 2))
      b.at({ x: course(z) + side * half, y: DECK, z, scale: [-side, 1, 1] }, () => drawBollard(b));
  }
}
