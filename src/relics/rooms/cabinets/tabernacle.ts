import { SIDES, spread, TURN } from '../../../core/math.ts';
import { drawColumn, drawPediment } from '../../../visual/facade/elements/orders.ts';
import { solidBox } from '../../../visual/geometry/declare.ts';
import { plate } from '../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import { wrapMoulding } from '../../../visual/geometry/moulding.ts';
import { rectangle } from '../../../visual/geometry/outlines.ts';
import { drawFrame, SECTIONS } from '../parts/joinery.ts';
import { block, boss, extrudeAcross, gild, slab, turn } from '../parts/shapes.ts';
import { drawControls, drawMarquee, drawTube } from '../parts/tube.ts';
import { type Household, points } from '../plan.ts';

const CONSOLE = '0.66 0.14, 0.8 0.14, 0.78 0.24, 0.72 0.34, 0.72 0.55, 0.82 0.76, 0.82 0.92, 0.66 0.92';

/** 1520: a little temple front in walnut, with columns of lapis, over a base of inlaid stones. */
export function drawTabernacle(b: MeshBuilder, household: Household): void {
  const walnut = (): MeshBuilder => b.paint('glulam', 'ginger', 0.5);
  block(walnut(), [1.22, 0.14, 0.84], [0, 0, 0.42]);
  block(b, [1.12, 0.8, 0.68], [0, 0.14, 0.34]);
  block(b, [1.12, 0.98, 0.48], [0, 0.96, 0.24]);
  for (const side of SIDES) extrudeAcross(b, CONSOLE, side * 0.5 - 0.06, side * 0.5 + 0.06);
  b.at({ z: 0.44 }, () => slab(b.paint('paintwork', 'marble'), [1.26, 0.05, 0.88], 0.97, 0.02));
  b.at({ y: 0.53, z: 0.682 }, () => {
    plate(b.paint('glazed', 'charcoal'), rectangle(0.72, 0.54));
    drawFrame(gild(b), rectangle(0.72, 0.54), SECTIONS.bead);
    for (const [i, roll] of spread(16, 0, TURN).entries())
      b.at({ roll }, () =>
        plate(b.paint('glazed', i % 2 ? 'cream' : 'sienna'), points('0 0, 0.035 0.18, 0 0.25, -0.035 0.18'), 0.003),
      );
    boss(b.paint('glazed', household.dye), [0, 0, 0], '0.09 0, 0.08 0.015, 0 0.03', 16);
    for (const x of SIDES) for (const y of SIDES) boss(gild(b), [x * 0.27, y * 0.18, 0], '0.04 0, 0 0.025', 8);
  });
  b.at({ y: 0.97, z: 0.72 }, () => drawControls(b, household, 'lapis', 'cream'));
  b.at({ y: 1.4, z: 0.48 }, () => drawTube(gild(b), household, 0.72));
  for (const side of SIDES)
    b.at({ x: side * 0.5, y: 0.97, z: 0.56 }, () => {
      block(walnut(), [0.14, 0.12, 0.16]);
      b.at({ y: 0.12 }, () => drawColumn(b.paint('glazed', 'lapis'), 0.045, 0.71));
      for (const y of [0.12, 0.74]) b.at({ y }, () => turn(gild(b), '0.068 0, 0.07 0.03, 0.05 0.055'));
    });

  block(walnut(), [1.16, 0.2, 0.64], [0, 1.8, 0.32]);
  b.at({ y: 1.9, z: 0.64 }, () => drawMarquee(b, household, 0.8, 'lapis', 'gold'));
  b.at({ y: 2 }, () => wrapMoulding(walnut(), points('0 0, 0.04 0.02, 0.06 0.06, 0 0.061'), 1.16, 0.64));
  b.at({ y: 2.05 }, () => drawPediment(b, { width: 1.28, rise: 0.27, depth: 0.72, kind: 'triangular' }));
  gild(b);
  for (const x of spread(16, -0.58, 0.58)) block(b, [0.035, 0.03, 0.03], [x, 2.02, 0.7]);
  for (const [x, y] of points('-0.58 2.19, 0 2.43, 0.58 2.19'))
    b.at({ x, y, z: 0.62 }, () => turn(b, '0.04 0, 0.015 0.04, 0.05 0.1, 0.015 0.15, 0 0.2', 8));
  solidBox(b, [1.26, 2.5, 0.88], [0, 1.25, 0.44]);
}
