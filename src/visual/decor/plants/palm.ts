import { add, divide, GOLDEN_ANGLE, lerp, SIDES, spread, type Vec3 } from '../../../core/math.ts';
import { tube } from '../../geometry/curved.ts';
import { face } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';

const LEAFLETS = 11;

/** A frond that leaves the origin toward +z, `rise` radians above the level, and arches over. */
function drawFrond(b: MeshBuilder, reach: number, rise: number): void {
  const at = (along: number): Vec3 => [
    0,
    reach * along * (Math.sin(rise) - along * 0.5),
    reach * along * Math.max(Math.cos(rise), along * 0.5),
  ];
  for (const along of spread(LEAFLETS, 0.05, 1)) {
    const long = reach * 0.3 * Math.sin(along * 2.3 + 0.5);
    for (const side of SIDES)
      face(b, [
        at(along - side * 0.05),
        at(along + side * 0.05),
        add(at(along + 0.1), [side * long * 0.8, -long * 0.6, 0]),
      ]);
  }
}

/** A palm on the origin, whose fronds are `reach` long. */
export function drawPalm(b: MeshBuilder, height: number, reach: number, fronds = 13): void {
  const stem = divide(3, 0, 1).map((up): Vec3 => [0, up * height, up * up * height * 0.1]);
  tube(b.paint('bark', 'oak'), stem, divide(3, reach * 0.07, reach * 0.04), 5);
  for (const [i, share] of spread(fronds, 0, 1).entries()) {
    b.paint('milkGlass', b.random.pick(['leaf', 'lawn', 'forest']));
    b.at({ y: height, z: height * 0.1, yaw: i * GOLDEN_ANGLE }, () => drawFrond(b, reach, lerp(0, 1.4, share)));
  }
}
