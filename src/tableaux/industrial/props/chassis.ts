import { QUARTER_TURN, SIDES } from '../../../core/math.ts';
import { drawIronWheel, drawRing } from '../../../visual/decor/furniture/ironwork.ts';
import { box } from '../../../visual/geometry/boxes.ts';
import { lathe, rod } from '../../../visual/geometry/curved.ts';
import { wheel } from '../../../visual/geometry/declare.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import { GAUGE } from '../../../visual/ground/ground-plan.ts';
import type { Tint } from '../../../visual/palette.ts';

/** Draws in a frame whose y runs forward, at a height: what is turned about y then lies along the track. */
export const lying = (b: MeshBuilder, y: number, draw: () => void, x = 0): void =>
  b.at({ x, y, pitch: QUARTER_TURN }, draw);

/** A wheel about y, with its flange on the inside of the rail. */
function drawRailWheel(b: MeshBuilder, radius: number, color: Tint, side: number): void {
  drawIronWheel(b.paint('enamel', color), radius, 8);
  b.at({ scale: [1, side, 1] }, () =>
    lathe(
      b.paint('polished', 'iron'),
      [
        [radius - 0.04, -0.06],
        [radius + 0.005, -0.06],
        [radius + 0.005, 0.04],
        [radius + 0.04, 0.06],
      ],
      12,
    ),
  );
}

export function drawChassis(b: MeshBuilder, span: number, axles: readonly number[], radius: number, color: Tint): void {
  for (const z of axles) {
    wheel(b, { y: radius, z }, radius, (axle) => {
      for (const side of SIDES)
        axle.at({ x: (side * GAUGE) / 2, roll: QUARTER_TURN }, () => drawRailWheel(axle, radius, color, side));
    });
    rod(b.paint('iron', 'soot'), [-GAUGE / 2, radius, z], [GAUGE / 2, radius, z], 0.06);
  }
  box(b.paint('plating', 'soot'), [1.25, 0.45, span - 0.2], [0, 0.78, 0], { upright: true });
  box(b.paint('matte', 'soot'), [1.95, 0.06, span], [0, 1.03, 0], { upright: true });
  for (const yaw of [0, Math.PI]) {
    b.at({ yaw }, () => {
      box(b.paint('enamel', color), [1.95, 0.34, 0.12], [0, 0.84, span / 2 - 0.05], { bevelled: 'front' });
      for (const side of SIDES)
        b.at({ z: span / 2 }, () =>
          lying(
            b,
            0.84,
            () =>
              lathe(
                b.paint('polished', 'iron'),
                [
                  [0.08, 0],
                  [0.06, 0.24],
                  [0.16, 0.26],
                  [0, 0.3],
                ],
                7,
              ),
            side * 0.68,
          ),
        );
      b.at({ y: 0.68, z: span / 2 + 0.1, yaw: QUARTER_TURN }, () => drawRing(b, [0, 0, 0], 0.11, 0.022));
    });
  }
}
