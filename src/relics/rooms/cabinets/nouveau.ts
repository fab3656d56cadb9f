import { SIDES, spread, type Vec2 } from '../../../core/math.ts';
import { spline } from '../../../visual/geometry/curved.ts';
import { solidBox } from '../../../visual/geometry/declare.ts';
import { band, plate, prism } from '../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import { rectangle } from '../../../visual/geometry/outlines.ts';
import { drawTulip } from '../parts/lights.ts';
import { bend, boss, gild, slab } from '../parts/shapes.ts';
import { drawControls, drawMarquee, drawTube } from '../parts/tube.ts';
import { type Household, points } from '../plan.ts';

/** The outline that a curve up the right side makes with its mirror image. */
function symmetric(half: string): Vec2[] {
  const right = spline(
    points(half).map(([x, y]) => [x, y, 0]),
    18,
  ).map(([x, y]): Vec2 => [x, y]);
  return [...right, ...right.map(([x, y]): Vec2 => [-x, y]).reverse()];
}

const BASE = symmetric('0.58 0, 0.47 0.25, 0.48 0.6, 0.56 0.93');
const HEAD = symmetric('0.5 0.97, 0.47 1.3, 0.54 1.7, 0.5 1.98, 0.26 2.08, 0.02 2.1');
const PETAL = points('0 0, 0.04 0.2, 0.045 0.29, 0 0.36, -0.045 0.29, -0.04 0.2');

/** 1900: mahogany that grows like a stem, with a peacock's fan of lit glass and two tulip lamps. */
export function drawNouveauCabinet(b: MeshBuilder, household: Household): void {
  const mahogany = (): MeshBuilder => b.paint('paintwork', 'russet', 0.75);
  prism(mahogany(), BASE, 0.02, 0.7);
  prism(b, HEAD, 0.02, 0.52);
  b.at({ z: 0.44 }, () => slab(b, [1.22, 0.05, 0.86], 0.97, 0.2));
  b.at({ y: 0.52, z: 0.703 }, () => {
    plate(b.paint('glazed', household.dye), rectangle(0.66, 0.66));
    b.at({ y: -0.33, z: 0.005 }, () => band(b.paint('whiplash', 'gold', 1.4), 0.66, 0.66));
  });
  for (const side of SIDES)
    b.at({ scale: [side, 1, 1] }, () => {
      b.paint('lacquer', 'larch');
      bend(b, '0.58 0 0.71, 0.47 0.25 0.71, 0.48 0.6 0.71, 0.56 0.92 0.72', [0.04, 0.025], 6);
      bend(b, '0.45 0.05 0.71, 0.34 0.3 0.71, 0.35 0.75 0.71, 0.2 0.87 0.71, 0 0.85 0.71', 0.022);
      bend(b, '0.5 0.03 0.71, 0.3 0.17 0.71, 0 0.19 0.71', 0.022);
      bend(
        b,
        '0.52 0.97 0.68, 0.47 1.25 0.54, 0.54 1.7 0.53, 0.5 1.98 0.53, 0.26 2.08 0.53, 0 2.1 0.53',
        [0.035, 0.02],
        6,
      );
      bend(gild(b), '0.48 1.2 0.5, 0.6 1.45 0.52, 0.7 1.55 0.54, 0.72 1.7 0.56, 0.72 1.8 0.56', 0.011);
      b.at({ x: 0.72, y: 1.8, z: 0.56, scale: 0.85 }, () => drawTulip(b, 0.5));
    });
  for (const [i, roll] of spread(9, -1.5, 1.5).entries())
    b.at({ y: 2.09, z: 0.46 + (i % 2) * 0.004, roll }, () => {
      plate(b.paint('lamp', i % 2 ? 'turquoise' : 'cabbage', 0.3), PETAL);
      b.at({ scale: [1.25, 1.04, 1] }, () => prism(b.paint('iron', 'soot'), PETAL, -0.02, -0.006));
      boss(b.paint('lamp', 'lantern', 0.4), [0, 0.28, 0], '0.024 0, 0 0.01', 8);
    });
  b.at({ y: 0.97, z: 0.72 }, () => drawControls(b, household, 'cream', 'turquoise'));
  b.at({ y: 1.4, z: 0.52 }, () => drawTube(gild(b), household, 0.72));
  b.at({ y: 1.86, z: 0.52 }, () => drawMarquee(b, household, 0.78, 'parisGreen', 'cream'));
  solidBox(b, [1.22, 2.4, 0.88], [0, 1.2, 0.44]);
}
