import { divide, lerp, spread, TURN, type Vec3 } from '../../../../core/math.ts';
import { tube } from '../../../../visual/geometry/curved.ts';
import { card } from '../../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../../visual/geometry/mesh-builder.ts';
import type { Tint } from '../../../../visual/palette.ts';

export interface Weeping {
  bark: Tint;
  /** Of what covers the strands: frost, or blossom. */
  colors: readonly Tint[];
  spraysPerMetre: number;
  /** The shortest spray and the longest, in metres. */
  drop: [number, number];
}

/** A bough that climbs toward +z and arches over. Fans of fine strands hang from it. */
export function drawWeepingBough(b: MeshBuilder, reach: number, { bark, colors, spraysPerMetre, drop }: Weeping): void {
  const at = (along: number): Vec3 => [0, reach * along * (1.7 - along * 1.05), reach * along];
  tube(b.paint('wood', bark), divide(3, 0, 1).map(at), divide(3, 0.032, 0.006), 3);
  const color = b.random.pick(colors);
  for (const [i, along] of spread(Math.ceil(reach * spraysPerMetre), 0.3, 1).entries()) {
    const [x, y, z] = at(along);
    const size = b.random.range(...drop);
    const aim = { yaw: (i % 2 ? 1 : -1) * b.random.range(0.2, 1.2), pitch: b.random.range(2.65, 3.1) };
    b.paint('strands', color, b.random.range(0.8, 1.2) * lerp(0.6, 1.3, along)).sway = 0.012;
    b.at({ x, y, z, ...aim }, () =>
      b.at({ y: size / 2, yaw: b.random.range(0, TURN) }, () => card(b, size * 0.75, size)),
    );
  }
}
