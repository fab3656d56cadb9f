import { add, divide, lerp, SIDES, smoothstep, spread, type Vec3 } from '../../../../core/math.ts';
import { sheet, tube } from '../../../../visual/geometry/curved.ts';
import { emit, steadyLight } from '../../../../visual/geometry/declare.ts';
import { loft } from '../../../../visual/geometry/loft.ts';
import type { MeshBuilder } from '../../../../visual/geometry/mesh-builder.ts';

export const BOARDWALK_WIDTH = 3;
const DECK = 0.2;

/** The x of its middle at each z. */
export type Course = (z: number) => number;

/** A blade of pearl that bows toward +x, lit along its inside. */
function drawBollard(b: MeshBuilder): void {
  const blade = divide(5, 0, 1).map((up): Vec3 => [up ** 3 * 0.22, Math.sin(up * 1.3) * 0.95 - 0.2, 0]);
  tube(b.paint('pearl'), blade, divide(5, 0.05, 0.018), 5);
  tube(
    b.paint('neon', 'opal', 1.5),
    blade.slice(2).map(([x, y]): Vec3 => [x + 0.025, y - 0.015, 0]),
    0.018,
    3,
  );
  emit(b, 'halo', blade[4], 0.5, 'candle', 2);
  steadyLight(b, [0.4, 0.7, 0], 'lantern', 4);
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
    uv: (u, v) => [at(u, v)[0], -at(u, v)[2]],
    dress: (u) => b.set({ wetness: u % 1 ? 0.85 : 0.55 }),
  });
  for (const z of spread(rows, -span / 2, span / 2))
    b.declare({ floors: [{ kind: 'box', x: course(z), z, halfX: half, halfZ: 0.32, height: deckAt(z) }] });

  const line = (u: number, drop: number): Vec3[] => divide(rows, 0, 1).map((v) => add(at(u, v), [0, -drop, 0]));
  loft(b.paint('wood', 'soot'), [line(0, 0.07), line(1, 0.07)]);
  for (const side of SIDES) {
    tube(b.paint('glulam', 'oak'), line(0.5 + side * 0.5, 0.02), 0.07);
    tube(b.paint('neon', 'cyan'), line(0.5 + side * 0.53, 0.05), 0.014, 3);
    for (const z of spread(Math.round(span / 2.6), -span / 2, span / 2))
      b.at({ x: course(z) + side * half, y: DECK, z, scale: [-side, 1, 1] }, () => drawBollard(b));
  }
}
