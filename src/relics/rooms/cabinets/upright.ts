import { SIDES } from '../../../core/math.ts';
import { tube } from '../../../visual/geometry/curved.ts';
import { solidBox, sound } from '../../../visual/geometry/declare.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import { block, extrudeAcross } from '../parts/shapes.ts';
import { drawControls, drawMarquee, drawTube } from '../parts/tube.ts';
import { type Household, points } from '../plan.ts';

const BODY = '0.05 0, 0.68 0, 0.68 0.8, 0.84 0.88, 0.84 0.96, 0.56 1.02, 0.44 1.76, 0.68 1.82, 0.7 2.06, 0.05 2.1';
const CHEEK = '0.03 0, 0.72 0, 0.72 0.76, 0.88 0.86, 0.88 1, 0.66 1.1, 0.56 1.66, 0.73 1.79, 0.75 2.1, 0.03 2.15';
const STRIPES = ['mustard', 'orange', 'fuchsia'] as const;

/** 1984: an upright arcade machine, with striped cheeks, a coin door and a lit marquee. */
export function drawUpright(b: MeshBuilder, household: Household): void {
  extrudeAcross(b.paint('paintwork', 'charcoal'), BODY, -0.46, 0.46);
  for (const side of SIDES) {
    const x = side * 0.48;
    extrudeAcross(b.paint('paintwork', household.dye), CHEEK, x - 0.02, x + 0.02);
    const edge = points(CHEEK).map(([z, y]) => [x, y, z] as const);
    tube(b.paint('shown', household.dye, 2), edge.slice(1), 0.022, 5);
    for (const [i, color] of STRIPES.entries()) {
      const y = 0.2 + i * 0.12;
      extrudeAcross(
        b.paint('shown', color),
        `0.05 ${y + 0.7}, 0.7 ${y}, 0.7 ${y + 0.08}, 0.05 ${y + 0.78}`,
        x - 0.023,
        x + 0.023,
      );
    }
  }
  for (const [i, color] of STRIPES.entries())
    block(b.paint('shown', color), [0.92, 0.02, 0.01], [0, 0.885 + i * 0.025, 0.84]);
  block(b.paint('paintwork', 'steel', 0.7), [0.38, 0.5, 0.02], [0, 0.2, 0.69]);
  for (const side of SIDES) {
    block(b.paint('lamp', 'neonAmber', 0.6), [0.06, 0.08, 0.01], [side * 0.08, 0.56, 0.705]);
    block(b.paint('matte', 'soot'), [0.008, 0.05, 0.01], [side * 0.08, 0.575, 0.708]);
    block(b, [0.07, 0.07, 0.01], [side * 0.08, 0.32, 0.705]);
  }
  b.at({ y: 0.985, z: 0.72, pitch: 0.21 }, () => drawControls(b, household, 'vermilion', 'mustard'));
  b.at({ y: 1.39, z: 0.502, pitch: -0.16 }, () => drawTube(b.paint('paintwork', 'soot'), household, 0.76));
  b.at({ y: 1.94, z: 0.692, pitch: 0.083 }, () => drawMarquee(b, household, 0.92, 'navy', 'cream', true));
  sound(b, 'arcade');
  solidBox(b, [1.02, 2.15, 0.88], [0, 1.075, 0.44]);
}
