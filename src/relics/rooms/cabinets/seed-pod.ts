import { divide, SIDES, spread, TURN } from '../../../core/math.ts';
import { drawFoliage } from '../../../visual/decor/plants/plants.ts';
import { tube } from '../../../visual/geometry/curved.ts';
import { solidBox } from '../../../visual/geometry/declare.ts';
import { prism } from '../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import { drawFrame } from '../parts/joinery.ts';
import { bend, hoop, roundedRectangle, slab, turn } from '../parts/shapes.ts';
import { drawControls, drawMarquee, drawTube } from '../parts/tube.ts';
import type { Household } from '../plan.ts';

const SHELL = roundedRectangle(1.04, 1, 0.26, 6);

/** 2126: an old tube kept in a porcelain pod, which stems of bent larch lift out of a bed of ferns. */
export function drawSeedPod(b: MeshBuilder, household: Household): void {
  b.at({ z: 0.44, scale: [1.35, 1, 1] }, () => {
    turn(b.paint('paintwork', 'birch'), '0.36 0, 0.43 0.08, 0.43 0.16, 0.39 0.16, 0.38 0.12', 24);
    turn(b.paint('turf', 'moss'), '0.39 0.12, 0 0.18', 24);
    for (const yaw of spread(7, 0, TURN)) b.at({ yaw }, () => drawFoliage(b, [0, 0.2, 0.27], 0.08, 6, 'lawn', 0.26));
    for (const yaw of spread(12, 0, TURN))
      b.at({ yaw }, () => bend(b.paint('glulam'), '0 0.1 0.2, 0.06 0.35 0.09, 0.1 0.65 0.1, 0.16 0.92 0.31', 0.018));
    turn(b.paint('lamp', household.dye, 0.5), '0.05 0.15, 0.05 0.92', 8);
  });
  b.at({ z: 0.46 }, () => slab(b.paint('glulam'), [1.16, 0.05, 0.84], 0.97, 0.3));
  b.at({ y: 0.97, z: 0.72 }, () => drawControls(b, household, 'birch', 'cyan'));
  b.at({ y: 1.49 }, () => {
    prism(b.paint('paintwork', 'birch'), SHELL, 0.1, 0.52);
    b.at({ z: 0.52 }, () => drawFrame(b.paint('glulam'), SHELL, '-0.02 0, -0.01 0.04, 0.03 0.04, 0.04 -0.12, 0 -0.12'));
    tube(
      b.paint('lamp', household.dye, 0.6),
      [...SHELL, SHELL[0]].map(([x, y]) => [x * 0.94, y * 0.94, 0.522]),
      0.007,
    );
  });
  b.at({ y: 1.42, z: 0.52 }, () => drawTube(b.paint('glazed', 'charcoal'), household, 0.72));
  b.at({ y: 1.845, z: 0.52 }, () => drawMarquee(b, household, 0.6, 'teal', 'birch'));
  for (const side of SIDES)
    b.at({ scale: [side, 1, 1] }, () =>
      bend(b.paint('glulam'), '0.5 0.95 0.3, 0.66 1.4 0.3, 0.6 2 0.3, 0.3 2.42 0.3', [0.035, 0.008]),
    );
  for (const [i, radius] of divide(2, 0.1, 0.2).entries())
    b.part(
      { y: 2.28, z: 0.32 },
      (part) => hoop(part.paint('lamp', i % 2 ? 'candle' : household.dye, 0.7), radius, 0.006, 24),
      (joint, { time }) => joint.rotation.set(time * 0.3 * i + i, time * 0.5 + i, 0),
    );
  solidBox(b, [1.2, 2.4, 0.88], [0, 1.2, 0.44]);
}
