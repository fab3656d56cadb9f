import { lerp, QUARTER_TURN, TURN, type Vec3 } from '../../../../core/math.ts';
import { noise } from '../../../../core/noise.ts';
import { sheet } from '../../../../visual/geometry/curved.ts';
import type { MeshBuilder } from '../../../../visual/geometry/mesh-builder.ts';

/** A soft, uneven heap of the current paint on the origin, whose hem curls under. */
export function drawPillow(b: MeshBuilder, [width, height, depth]: Vec3, sides: number): void {
  const seed = b.random.integer(0, 99);
  sheet(b, sides, Math.ceil(sides / 3), (u, v) => {
    const latitude = lerp(-0.45, QUARTER_TURN - 0.01, v);
    const lobe = noise(u, 0, sides >> 1, 1, seed) - 0.5;
    const out = Math.cos(latitude) * (1 + lobe * 0.5 * (1 - v));
    return [
      Math.sin(u * TURN) * out * width,
      (Math.sin(latitude) - lobe * 0.8 * (1 - v)) * height,
      Math.cos(u * TURN) * out * depth,
    ];
  });
}
