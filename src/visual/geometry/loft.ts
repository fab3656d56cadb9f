import { Vector3 } from 'three';
import { magnitude, normalize, scale, subtract, type Vec2, type Vec3 } from '../../core/math.ts';
import { stitch } from './curved.ts';
import type { MeshBuilder } from './mesh-builder.ts';
import { spokes } from './spokes.ts';
import { between, toUnit } from './vectors.ts';

const [along, rising] = [new Vector3(), new Vector3()];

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
  const first = b.vertexCount;
  for (let j = 0; j < rows.length; j++) {
    const row = rows[j];
    const below = rows[Math.max(j - 1, 0)];
    const above = rows[Math.min(j + 1, rows.length - 1)];
    for (let i = 0; i < row.length; i++) {
      toUnit(between(along, row[Math.max(i - 1, 0)], row[Math.min(i + 1, row.length - 1)]));
      const { x, y, z } = toUnit(along.cross(between(rising, below[i], above[i])));
      const point = row[i];
      b.put(
        point[0],
        point[1],
        point[2],
        x,
        y,
        z,
        grainAlongRows ? up[j] : across[i],
        grainAlongRows ? across[i] : up[j],
      );
    }
  }
  stitch(b, first, across.length - 1, rows.length - 1);
}

/** A lathe whose points are each moved by `warp`. Its normals follow, so that folds and dents take the light. */
export const warpedLathe = (
  b: MeshBuilder,
  profile: readonly Vec2[],
  sides: number,
  warp: (point: Vec3, turn: number) => Vec3,
): void =>
  loft(
    b,
    profile.map(([radius, y]) =>
      spokes(sides).map(({ angle, sin, cos }) => warp([sin * radius, y, cos * radius], angle)),
    ),
  );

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
