import { QUARTER_TURN, SIDES, spread } from '../../../core/math.ts';
import { rod } from '../../../visual/geometry/curved.ts';
import { solidBox, sound } from '../../../visual/geometry/declare.ts';
import { showPicture } from '../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import { lightbox } from '../../../visual/signs/lettered.ts';
import { sunset } from '../pictures/paintings.ts';
import { type Household, points } from '../plan.ts';
import { drawVessel } from './clutter.ts';
import { shine } from './lights.ts';
import { bend, block, boss, extrudeAcross, turn } from './shapes.ts';

// The machines of 1984. Each stands on the origin, about its own middle, and faces +z.

export function drawPinball(b: MeshBuilder, household: Household): void {
  extrudeAcross(b.paint('paintwork', 'vermilion'), '-0.65 0.68, 0.65 0.68, 0.65 0.92, -0.65 1.1', -0.33, 0.33);
  block(b, [0.76, 0.62, 0.2], [0, 1.1, -0.56]);
  b.at({ y: 1.42, z: -0.455 }, () => showPicture(b.paint('screen'), sunset(household), 0.68, 0.5));
  b.paint('paintwork', 'steel', 1.4);
  for (const x of SIDES) {
    for (const z of SIDES) rod(b, [x * 0.31, 0.85, z * 0.6], [x * 0.35, 0, z * 0.66], 0.025);
    rod(b, [x * 0.32, 0.93, 0.65], [x * 0.32, 1.085, -0.46], 0.02);
  }
  block(b, [0.26, 0.17, 0.01], [0, 0.71, 0.655]);
  boss(b, [0.25, 0.83, 0.65], '0.008 0, 0.008 0.05, 0.02 0.06, 0 0.08');
  b.at({ y: 1.013, pitch: 0.138 }, () => {
    b.at({ z: 0.08, pitch: -QUARTER_TURN }, () => showPicture(b.paint('dial'), sunset(household), 0.6, 1.08));
    for (const [x, z] of points('-0.13 -0.25, 0.13 -0.25, 0 -0.08'))
      b.at({ x, z }, () => turn(b.paint('lamp', 'neonAmber', 0.4), '0.025 0, 0.025 0.03, 0.05 0.035, 0 0.055'));
    for (const side of SIDES)
      bend(
        b.paint('shown', 'white'),
        `${side * 0.27} 0.01 0.1, ${side * 0.2} 0.01 0.4, ${side * 0.04} 0.01 0.52`,
        0.012,
      );
  });
  shine(b, [0, 1.4, -0.1], 'neonPink', 0.7);
  solidBox(b, [0.76, 1.1, 1.36]);
}

export function drawDrinksMachine(b: MeshBuilder): void {
  block(b.paint('paintwork', 'vermilion'), [0.9, 1.85, 0.62]);
  block(b.paint('lamp', 'fluorescent', 0.12), [0.56, 1.05, 0.01], [-0.11, 0.52, 0.31]);
  for (const y of spread(4, 0.42, 1.46)) {
    block(b.paint('paintwork', 'steel'), [0.58, 0.02, 0.08], [-0.11, y - 0.02, 0.35]);
    const color = b.random.pick(['forest', 'orange', 'wine', 'lapis']);
    for (const x of spread(6, -0.38, 0.16)) b.at({ x, y, z: 0.35, scale: 0.7 }, () => drawVessel(b, 'bottle', color));
    block(b.paint('shown', 'cream'), [0.12, 0.05, 0.02], [0.31, 0.75 + y * 0.45, 0.31]);
  }
  block(b.paint('matte', 'soot'), [0.5, 0.18, 0.01], [-0.11, 0.18, 0.31]);
  b.at({ y: 1.72, z: 0.315 }, () => showPicture(b.paint('screen'), lightbox('Givré !', 'wine', 'cream'), 0.8, 0.18));
  shine(b, [0, 1.2, 0.7], 'fluorescent', 0.9);
  sound(b, 'neon');
  solidBox(b, [0.9, 1.85, 0.76]);
}

/** A portable radio and cassette player. */
export function drawStereo(b: MeshBuilder): void {
  block(b.paint('paintwork', 'steel', 1.5), [0.6, 0.3, 0.14]);
  bend(b, '-0.24 0.3 0, -0.22 0.37 0, 0.22 0.37 0, 0.24 0.3 0', 0.008);
  rod(b, [0.26, 0.3, -0.04], [0.05, 0.7, -0.05], 0.003);
  b.paint('matte', 'soot');
  for (const side of SIDES) boss(b, [side * 0.19, 0.12, 0.07], '0.095 0, 0.085 0.012, 0.03 0.002, 0 0.015', 14);
  block(b, [0.15, 0.1, 0.01], [0, 0.07, 0.07]);
  block(b.paint('lamp', 'neonGreen', 0.3), [0.44, 0.025, 0.01], [0, 0.245, 0.07]);
}
