import { divide, QUARTER_TURN, SIDES } from '../../../core/math.ts';
import { drawIronWheel } from '../../../visual/decor/furniture/ironwork.ts';
import { lump, rod } from '../../../visual/geometry/curved.ts';
import { solidBox } from '../../../visual/geometry/declare.ts';
import { plate, prism } from '../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import { archOutline, circle, rectangle } from '../../../visual/geometry/outlines.ts';
import { drawFrame, SECTIONS } from '../parts/joinery.ts';
import { bend, block, boss, gild, hoop, slab, turn } from '../parts/shapes.ts';
import { drawGear } from '../parts/trophies.ts';
import { drawControls, drawMarquee, drawTube } from '../parts/tube.ts';
import { type Household, points } from '../plan.ts';

function drawGauge(b: MeshBuilder, radius: number): void {
  hoop(gild(b), radius, 0.012, 14);
  prism(b.paint('shown', 'cream'), circle(radius, 14), -0.04, 0);
  b.paint('matte', 'soot');
  for (const roll of divide(8, -2.2, 2.2))
    b.at({ roll }, () => block(b, [0.005, radius * 0.2, 0.004], [0, radius * 0.62, 0]));
  b.at({ roll: b.random.jitter(1.4) }, () =>
    plate(b.paint('matte', 'madder'), points(`-0.007 -0.02, 0.007 -0.02, 0 ${radius * 0.8}`), 0.005),
  );
}

function drawGovernor(b: MeshBuilder): void {
  turn(gild(b), '0.06 0, 0.012 0.05, 0.012 0.3, 0.028 0.32, 0 0.36', 8);
  for (const side of SIDES) {
    rod(b, [0, 0.31, 0], [side * 0.13, 0.15, 0], 0.006);
    rod(b, [0, 0.1, 0], [side * 0.08, 0.21, 0], 0.005);
    lump(b, [0.04, 0.04, 0.04], [side * 0.14, 0.14, 0], 8);
  }
}

/** 1860: a riveted casting with brass pipes and gauges, whose flywheel and governor turn. */
export function drawEngine(b: MeshBuilder, household: Household): void {
  const enamel = (): MeshBuilder => b.paint('enamel', household.dye, 1.1);
  const casing = archOutline(1, 1.14, 0.2);
  block(b.paint('enamel', 'coal', 1.5), [1.14, 0.14, 0.82], [0, 0, 0.41]);
  b.at({ z: 0.44 }, () => slab(b, [1.16, 0.05, 0.86], 0.97, 0.08));
  block(enamel(), [1.02, 0.78, 0.7], [0, 0.14, 0.35]);
  b.at({ y: 0.97 }, () => {
    prism(b, casing, 0.04, 0.54);
    b.at({ z: 0.54 }, () => drawFrame(gild(b), casing, '-0.02 0, -0.01 0.015, 0.012 0.015, 0.012 -0.05, 0 -0.05'));
  });
  for (const side of SIDES)
    for (const y of divide(16, 0.2, 1.85))
      boss(b, [side * 0.455, y, y < 0.95 ? 0.7 : 0.54], '0.013 0, 0.009 0.008, 0 0.012', 6);
  b.at({ y: 0.53, z: 0.702 }, () => {
    plate(b.paint('matte', 'soot'), rectangle(0.72, 0.52));
    drawFrame(gild(b), rectangle(0.72, 0.52), SECTIONS.bead);
    b.at({ z: -0.045 }, () => {
      drawGear(b, [-0.12, 0], 0.21, 0.5);
      drawGear(b, [0.2, 0.08], 0.12, -0.88);
    });
  });
  b.at({ y: 0.97, z: 0.72 }, () => drawControls(b, household, 'vermilion', 'cream'));
  b.at({ y: 1.38, z: 0.54 }, () => drawTube(gild(b), household, 0.7));
  b.at({ y: 1.83, z: 0.54 }, () => drawMarquee(b, household, 0.76, 'redLead', 'gold'));

  b.part({ y: 2.1, z: 0.36 }, drawGovernor, (joint, { time }) => joint.rotation.set(0, time * 2.4, 0));
  for (const side of SIDES)
    b.at({ x: side * 0.34, y: 2.22, z: 0.44 }, () => {
      rod(gild(b), [0, -0.2, -0.02], [0, 0, -0.02], 0.012);
      drawGauge(b, 0.085);
    });
  b.paint('gilding', 'copper', 0.8);
  bend(
    b,
    '-0.5 0.5 0.4, -0.62 0.56 0.4, -0.63 0.9 0.36, -0.62 1.7 0.3, -0.68 2.1 0.2, -0.7 2.3 0.1, -0.7 2.32 -0.05',
    0.03,
    7,
  );
  bend(b, '-0.5 1.3 0.2, -0.72 1.32 0.16, -0.78 1.1 0.12, -0.78 0.5 0.12, -0.78 0 0.12', 0.02, 6);
  b.at({ x: -0.62, y: 1.4, z: 0.39 }, () => hoop(b.paint('enamel', 'vermilion'), 0.06, 0.01, 10));
  b.part(
    { x: 0.6, y: 0.5, z: 0.42, roll: QUARTER_TURN },
    (part) => drawIronWheel(part.paint('enamel', 'redLead', 1.4), 0.38, 6, 20),
    (joint, { time }) => joint.rotation.set(0, time * 1.2, 0),
  );
  solidBox(b, [1.4, 2.4, 0.88], [0, 1.2, 0.44]);
}
