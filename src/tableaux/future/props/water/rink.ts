import { divide, lerp, type Vec2, type Vec3 } from '../../../../core/math.ts';
import { noise } from '../../../../core/noise.ts';
import { paintCover } from '../../../../visual/facade/garden/trimmings.ts';
import { lump } from '../../../../visual/geometry/curved.ts';
import { loft } from '../../../../visual/geometry/loft.ts';
import type { MeshBuilder } from '../../../../visual/geometry/mesh-builder.ts';
import { type Contour, laySheet, type Shore } from './shore.ts';
import { WATER_LEVEL } from './waterside.ts';

/** From the shore inward. Snow lies on what is dry, so it fades out over the ice. */
const MARGIN: Contour[] = [
  { back: 0.2, wetness: 0.4 },
  { back: -0.64, wetness: 0.72 },
  { back: -0.7, wetness: 1.2 },
];
/** The snow that has been pushed off the ice: how far back from the shore, and how high. */
const WINDROW: Vec2[] = [
  [-0.26, 0],
  [-0.14, 0.2],
  [0.08, 0.33],
  [0.34, 0.25],
  [0.6, 0.1],
  [0.9, -0.04],
];
const LUMPS = 150;

export function drawIce(b: MeshBuilder, shore: Shore, stations: number[]): void {
  laySheet(b.paint('ice'), shore, stations, MARGIN, -1);
}

/** A lumpy ridge along a stretch of shore, and the clods that have rolled off it. It can be stepped over. */
export function drawWindrow(b: MeshBuilder, shore: Shore, from: number, to: number): void {
  const stations = divide(LUMPS, from, to);
  const ring = ([back, y]: Vec2, row: number): Vec3[] =>
    stations.map((round, i) => {
      const [x, z] = shore(round, back + (noise(round, row / 16, 90, 4, 1) - 0.5) * 0.22);
      const heap = lerp(0.5, 1.25, noise(round, 0, 44, 1, 2)) + (noise(round, row / 8, 190, 8, 3) - 0.5) * 0.4;
      return [x, y * heap * Math.min(i / 3, (LUMPS - i) / 3, 1), z];
    });
  loft(paintCover(b).set({ wetness: 0.06 }), WINDROW.map(ring));
  for (const [i, round] of stations.entries()) {
    if (i % 3) continue;
    const [[x, z], size] = [shore(round, b.random.range(-0.6, -0.25)), 0.02 + b.random.next() ** 3 * 0.06];
    lump(b, [size * 1.3, size, size], [x, WATER_LEVEL + size / 2, z], 4);
  }
  for (const [x, z] of stations.filter((_, i) => i % 2).map((round) => shore(round, 0.1)))
    b.declare({ floors: [{ kind: 'circle', x, z, radius: 0.48, height: 0.18 }] });
}
