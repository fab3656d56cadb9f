import { planar, QUARTER_TURN, SIDES, type Vec2 } from '../../core/math.ts';
import type { MeshBuilder } from './mesh-builder.ts';
import { endNormal } from './profile.ts';

/**
 * A moulding along the wall from `left` to `right`, mitred at both ends. Its profile of [projection, height] climbs
 * the outside. Each of `mitres` is how far an end runs on for each metre of projection: 1 round a square corner.
 */
export function moulding(
  b: MeshBuilder,
  profile: readonly Vec2[],
  left: number,
  right: number,
  mitres: Vec2 = [1, 1],
): void {
  const shift = b.random.range(0, 9);
  const { vertexCount, indexCount } = b;
  let climbed = 0;
  for (let j = 0; j < profile.length - 1; j++) {
    const first = b.vertexCount;
    for (let end = 0; end < 2; end++) {
      const { 0: out, 1: up } = endNormal(profile, j, end ? j + 1 : j - 1);
      const { 0: z, 1: y } = profile[j + end];
      climbed += planar(z - profile[j][0], y - profile[j][1]);
      const start = left - z * mitres[0];
      const stop = right + z * mitres[1];
      b.put(start, y, z, 0, up, out, climbed + shift, start);
      b.put(stop, y, z, 0, up, out, climbed + shift, stop);
    }
    b.quad(first, first + 1, first + 3, first + 2);
  }
  b.describe({ kind: 'grid', columns: 1, rows: profile.length - 1, split: true }, vertexCount, indexCount);
}

/** A moulding round the front and both sides of a block that stands `depth` out from the wall. */
export function wrapMoulding(b: MeshBuilder, profile: readonly Vec2[], width: number, depth = 0): void {
  b.at({ z: depth }, () => moulding(b, profile, -width / 2, width / 2));
  for (const side of SIDES)
    b.at({ x: (side * width) / 2, z: depth / 2, yaw: side * QUARTER_TURN }, () =>
      moulding(b, profile, -depth / 2, depth / 2),
    );
}
