import type { Vec3 } from '../../../core/math.ts';
import { lump, rod } from '../../geometry/curved.ts';
import { emit } from '../../geometry/declare.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';

interface Bulb {
  radius: number;
  sides?: number;
  halo?: [size: number, strength: number];
}

/** A bare bulb, on a cord of the current paint that rises to `ceiling`. It gives no light of its own to the bake. */
export function drawPendant(
  b: MeshBuilder,
  at: Vec3,
  ceiling: number,
  { radius, sides, halo = [0.6, 1.6] }: Bulb,
): void {
  rod(b, at, [at[0], ceiling, at[2]], 0.006, 3);
  lump(b.paint('neon', 'candle', 1.3), [radius, radius, radius], at, sides);
  emit(b, 'halo', at, halo[0], 'lantern', halo[1]);
}
