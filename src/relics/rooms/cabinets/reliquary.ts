import { SIDES, spread } from '../../../core/math.ts';
import { beam } from '../../../visual/geometry/boxes.ts';
import { lathe, lump } from '../../../visual/geometry/curved.ts';
import { solidBox } from '../../../visual/geometry/declare.ts';
import { plate, prism } from '../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import { archOutline } from '../../../visual/geometry/outlines.ts';
import { drawFrame, SECTIONS } from '../parts/joinery.ts';
import { block, board, boss, gild, hoop, turn } from '../parts/shapes.ts';
import { drawControls, drawMarquee, drawTube } from '../parts/tube.ts';
import { type Household, points } from '../plan.ts';

const GABLE = points('-0.5 0, 0.5 0, 0 0.62');

/** 1350: an oak shrine with a crocketed gable and two pinnacles, on an arcaded chest. */
export function drawReliquary(b: MeshBuilder, household: Household): void {
  const oak = (): MeshBuilder => b.paint('wood', 'oak', 1.15);
  block(oak(), [1.14, 0.12, 0.8], [0, 0, 0.4]);
  block(b, [1.04, 0.8, 0.72], [0, 0.12, 0.36]);
  board(b, [1.18, 0.06, 0.86], [0, 0.92, 0.43]);
  block(b, [0.98, 0.94, 0.52], [0, 0.98, 0.26]);
  for (const x of spread(4, -0.48, 0.48))
    b.at({ x, y: 0.22, z: 0.722 }, () => {
      const lancet = archOutline(0.16, 0.58, 0.15);
      plate(b.paint('matte', household.dye, 0.8), lancet);
      drawFrame(b.paint('gilding', 'copper', 0.8), lancet, SECTIONS.bead);
    });
  b.at({ y: 0.98, z: 0.7 }, () => drawControls(b, household, 'madder', 'weld'));
  b.at({ y: 1.38, z: 0.52 }, () => drawTube(gild(b), household, 0.72));
  b.at({ y: 1.81, z: 0.52 }, () => drawMarquee(b, household, 0.76, 'darkOak', 'gold'));

  b.at({ y: 1.92 }, () => {
    prism(oak(), GABLE, 0, 0.52);
    b.at({ y: 0.03, scale: [0.86, 0.86, 1] }, () => plate(b.paint('matte', household.dye), GABLE, 0.523));
    gild(b);
    for (const [x, y] of points('-0.065 0.16, 0.065 0.16, 0 0.27'))
      b.at({ x, y, z: 0.53 }, () => hoop(b, 0.065, 0.011, 12));
    for (const side of SIDES) {
      beam(oak(), [side * 0.52, -0.02, 0.3], [0, 0.64, 0.3], 0.06, 0.6 + side * 0.004);
      for (const t of spread(5, 0.05, 0.95))
        lump(gild(b), [0.035, 0.04, 0.03], [side * (0.57 - t * 0.52), t * 0.66, 0.57], 5);
    }
    b.at({ y: 0.64, z: 0.55 }, () => turn(b, '0.03 0, 0.015 0.08, 0.07 0.13, 0.015 0.16, 0.035 0.2, 0 0.26', 4));
  });
  for (const side of SIDES)
    b.at({ x: side * 0.53, y: 0.98, z: 0.52 }, () => {
      const buttress = points('0.085 0, 0.085 0.3, 0.06 0.38, 0.06 0.95, 0.09 0.98, 0.06 1.02, 0.06 1.15, 0.085 1.17');
      lathe(oak(), buttress, 4, { faceted: true });
      turn(gild(b), '0.07 1.17, 0.012 1.5, 0.035 1.53, 0 1.58', 4);
      for (const y of [0.5, 0.65, 0.8]) boss(b.paint('shown', 'madder'), [0, y, 0.04], '0.02 0, 0 0.02', 6);
    });
  solidBox(b, [1.18, 2.6, 0.86], [0, 1.3, 0.43]);
}
