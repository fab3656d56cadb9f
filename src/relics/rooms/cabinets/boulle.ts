import { SIDES, spread, TURN } from '../../../core/math.ts';
import { lump } from '../../../visual/geometry/curved.ts';
import { solidBox } from '../../../visual/geometry/declare.ts';
import { band, plate, prism } from '../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import { wrapMoulding } from '../../../visual/geometry/moulding.ts';
import { archOutline, rectangle } from '../../../visual/geometry/outlines.ts';
import { drawFrame, SECTIONS } from '../parts/joinery.ts';
import { bend, block, boss, gild, slab, turn } from '../parts/shapes.ts';
import { drawControls, drawMarquee, drawTube } from '../parts/tube.ts';
import { type Household, points } from '../plan.ts';

/** A gilded sun about the origin. */
export function drawSun(b: MeshBuilder, radius: number): void {
  b.at({ scale: radius }, () => {
    boss(gild(b), [0, 0, 0], '0.38 0, 0.34 0.1, 0.28 0.08, 0 0.2', 14);
    for (const [i, roll] of spread(24, 0, TURN).entries())
      b.at({ roll }, () => prism(b, points(`-0.05 0.3, 0.05 0.3, 0 ${i % 2 ? 0.72 : 1}`), 0, 0.04, 'front'));
  });
}

/** 1680: ebony and tortoiseshell inlaid with brass, under the King's sun. */
export function drawBoulleCabinet(b: MeshBuilder, household: Household): void {
  const ebony = (): MeshBuilder => b.paint('lacquer', 'soot', 1.4);
  const bonnet = archOutline(1.06, 1.22, 0.26);
  block(ebony(), [1.14, 0.78, 0.72], [0, 0.15, 0.38]);
  b.at({ y: 0.97 }, () => {
    prism(b, bonnet, 0.02, 0.54);
    b.at({ z: 0.54 }, () => drawFrame(gild(b), bonnet, '-0.03 0, -0.015 0.025, 0.02 0.04, 0.035 0.02, 0 -0.06'));
  });
  b.at({ z: 0.44 }, () => slab(b.paint('glazed', 'oxblood'), [1.24, 0.04, 0.86], 0.97, 0.06));
  for (const y of [0.15, 0.86])
    b.at({ y, z: 0.02 }, () => wrapMoulding(gild(b), points('0 0, 0.025 0.01, 0.025 0.04, 0 0.06'), 1.14, 0.72));
  for (const side of SIDES) {
    b.at({ x: side * 0.26, y: 0.53, z: 0.742 }, () => {
      plate(b.paint('lacquer', 'blood'), rectangle(0.42, 0.54));
      drawFrame(gild(b), rectangle(0.42, 0.54), SECTIONS.bead);
      for (const up of SIDES)
        b.at({ z: 0.004, scale: [1, up, 1] }, () => band(b.paint('giltScrolls', 'gold', 1.5), 0.42, 0.27));
      boss(gild(b), [0, 0, 0], '0.06 0, 0.04 0.02, 0 0.035');
    });
    b.at({ scale: [side, 1, 1] }, () => {
      for (const z of [0.12, 0.66])
        b.at({ x: 0.49, z }, () => turn(b, '0.02 0, 0.04 0.03, 0.03 0.06, 0.075 0.12, 0.06 0.15'));
      bend(b, '0.57 0.24 0.75, 0.56 0.5 0.74, 0.59 0.74 0.77, 0.57 0.84 0.75', [0.01, 0.035]);
      bend(b, '0.58 0.98 0.6, 0.63 1.08 0.6, 0.56 1.22 0.57, 0.55 1.6 0.56, 0.59 1.85 0.58, 0.54 1.93 0.56', 0.022);
      for (const t of spread(6, 0, 1))
        lump(b, [0.035, 0.025, 0.02], [0.06 + t * 0.32, 2.08 - Math.sin(t * 2.6) * 0.06 - t * 0.06, 0.55], 5);
      b.at({ x: 0.5, y: 1.98, z: 0.46 }, () =>
        turn(b, '0.04 0, 0.015 0.08, 0.06 0.16, 0.025 0.2, 0.03 0.24, 0 0.32', 8),
      );
    });
  }
  b.at({ y: 0.97, z: 0.72 }, () => drawControls(b, household, 'marble', 'lapis'));
  b.at({ y: 1.39, z: 0.54 }, () => drawTube(gild(b), household, 0.74));
  b.at({ y: 1.85, z: 0.54 }, () => drawMarquee(b, household, 0.76, 'navy', 'gold'));
  b.at({ y: 2.33, z: 0.5 }, () => drawSun(b, 0.27));
  solidBox(b, [1.24, 2.5, 0.88], [0, 1.25, 0.44]);
}
