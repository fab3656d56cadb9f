import { add, divide, lerp, SIDES, smoothstep, spread, type Vec3 } from '../../core/math.ts';
import { noise } from '../../core/noise.ts';
import { paintCover } from '../../visual/facade/garden/trimmings.ts';
import { lathe, lump, sheet, tube } from '../../visual/geometry/curved.ts';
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

/** What a shovel leaves along a line: a broken ridge, and the clods that roll off it. */
function drawSpoil(b: MeshBuilder, at: (v: number) => Vec3, span: number): void {
  const seed = b.random.integer(0, 99);
  const cells = Math.ceil(span * 1.4);
  sheet(paintCover(b).set({ wetness: 0.06 }), 4, Math.ceil(span / 0.2), (u, v) => {
    const heap = 0.25 + noise(0, v, 1, cells, seed) ** 1.5;
    const [x, y, z] = at(v);
    const rough = 0.6 + noise(u * 0.8, v, 4, cells * 3, seed + 1) * 0.8;
    return [x - Math.cos(u * Math.PI) * (0.1 + heap * 0.26) * rough, y - 0.02 + Math.sin(u * Math.PI) * heap * 0.2 * rough, z];
  });
  for (const v of spread(Math.ceil(span * 3), 0, 1)) {
    const size = 0.02 + b.random.next() ** 3 * 0.06;
    lump(b, [size * 1.2, size, size], add(at(v), [b.random.jitter(0.42), size * 0.4, b.random.jitter(0.2)]), 4);
  }
}

/** A deck of solar cells over the water, along z. It is warmed, and keeps snow only at its edges. */
export function drawBoardwalk(b: MeshBuilder, course: Course, span: number, shovelled: boolean): void {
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
    if (shovelled) drawSpoil(b, (v) => at(0.5 + side * 0.46, v), span);
    for (const z of spread(Math.round(span / 3.7), -span / 2, span / 2))
      b.at({ x: course(z) + side * half, y: DECK, z, scale: [-side, 1, 1] }, () => drawBollard(b));
  }
}
