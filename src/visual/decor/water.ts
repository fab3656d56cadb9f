import { divide, QUARTER_TURN, TURN, type Vec3 } from '../../core/math.ts';
import { lathe, tube } from '../geometry/curved.ts';
import { sound } from '../geometry/declare.ts';
import { plate } from '../geometry/faces.ts';
import type { MeshBuilder } from '../geometry/mesh-builder.ts';
import { circle } from '../geometry/outlines.ts';

export function drawWater(b: MeshBuilder, radius: number, y: number, sides: number): void {
  b.paint('water');
  b.at({ y, pitch: -QUARTER_TURN, roll: TURN / sides / 2 }, () => plate(b, circle(radius, sides)));
}

/** A thread of water that leaves the origin along +z, and the foam where it lands. */
export function drawJet(b: MeshBuilder, reach: number, fall: number): void {
  sound(b, 'water');
  b.paint('water', 'moon', 1.6).sway = -1.3;
  tube(
    b,
    divide(8, 0, 1).map((t): Vec3 => [0, -fall * t * t, reach * t]),
    divide(8, 0.009, 0.018),
    3,
  );
  b.at({ y: -fall, z: reach }, () =>
    lathe(
      b,
      [
        [0.15, 0.005],
        [0.08, 0.04],
        [0, 0.015],
      ],
      7,
    ),
  );
}
