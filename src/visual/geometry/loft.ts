import { cross, magnitude, normalize, scale, subtract, type Vec2, type Vec3 } from '../../core/math.ts';
import { stitch } from './curved.ts';
import type { MeshBuilder } from './mesh-builder.ts';

/** A smooth skin through rows of points. Seen from outside, a row runs to the right and the next lies above it. */
export function loft(b: MeshBuilder, rows: readonly (readonly Vec3[])[], grainAlongRows = false): void {
  const shift = b.random.range(0, 9);
  const distances = (points: readonly Vec3[]): number[] => {
    let travelled = shift;
    return points.map((point, i) => {
      travelled += magnitude(subtract(point, points[i - 1] ?? point));
      return travelled;
    });
  };
  const across = distances(rows[rows.length >> 1]);
  const up = distances(rows.map((row) => row[row.length >> 1]));
  const grid = rows.map((row, j) =>
    row.map((point, i) => {
      const along = normalize(subtract(row[i + 1] ?? point, row[i - 1] ?? point));
      const normal = normalize(cross(along, subtract(rows[j + 1]?.[i] ?? point, rows[j - 1]?.[i] ?? point)));
      return grainAlongRows ? b.vertex(point, normal, up[j], across[i]) : b.vertex(point, normal, across[i], up[j]);
    }),
  );
  stitch(b, grid);
}

const CORNERS = [
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
];

/** A rectangular section swept along a path of [z, y]: a bent beam, `width` across x and `depth` in its own plane. */
export function rib(b: MeshBuilder, path: readonly Vec2[], width: number, depth: (along: number) => number): void {
  const rings = path.map(([z, y], i) => {
    const [before, after] = [path[i - 1] ?? path[i], path[i + 1] ?? path[i]];
    const [, up, out] = scale(
      normalize([0, before[0] - after[0], after[1] - before[1]]),
      depth(i / (path.length - 1)) / 2,
    );
    return CORNERS.map(([side, edge]): Vec3 => [(side * width) / 2, y + edge * up, z + edge * out]);
  });
  for (let side = 0; side < 4; side++)
    loft(
      b,
      rings.map((ring) => [ring[(side + 1) % 4], ring[side]]),
    );
}
