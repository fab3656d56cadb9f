import { SIDES, spread } from '../../../core/math.ts';
import { solidBox, solidPost } from '../../../visual/geometry/declare.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import type { Tint } from '../../../visual/palette.ts';
import { drawLegs, type Suite } from './furniture.ts';
import { bend, block, cushion, slab, turn } from './shapes.ts';

// Each seat stands on the origin, about its own middle, and faces +z.

export function drawStool(b: MeshBuilder, suite: Suite, seat: Tint, height = 0.48): void {
  drawLegs(b, suite, [0.22, height - 0.04, 0.22]);
  b.at({ y: height }, () => turn(b.paint('leather', seat), '0 -0.06, 0.19 -0.06, 0.2 -0.03, 0.17 0, 0 0.015', 12));
  solidPost(b, 0.2, height);
}

/** A stuffed armchair, or a settee if it is wide. */
export function drawArmchair(b: MeshBuilder, suite: Suite, cover: Tint, width = 0.62): void {
  const half = width / 2;
  drawLegs(b, suite, [width - 0.08, 0.36, 0.5]);
  slab(b, [width, 0.07, 0.58], 0.39, 0.05);
  for (const side of SIDES)
    b.at({ x: side * (half - 0.02) }, () => {
      bend(b, '0 0.36 -0.26, 0 0.7 -0.3, 0 1.06 -0.36', 0.024);
      bend(b, '0 0.7 -0.3, 0 0.66 -0.05, 0 0.66 0.18, 0 0.58 0.23, 0 0.48 0.17, 0 0.37 0.2', 0.022);
    });
  bend(
    b,
    `${0.02 - half} 1.05 -0.36, ${-half / 2} 1.1 -0.36, 0 1.14 -0.37, ${half / 2} 1.1 -0.36, ${half - 0.02} 1.05 -0.36`,
    0.026,
  );
  cushion(b.paint('paintwork', cover), [width - 0.04, 0.16, 0.56], [0, 0.44, 0.01]);
  b.at({ y: 0.8, z: -0.3, pitch: 1.42 }, () => cushion(b, [width - 0.04, 0.11, 0.6], [0, 0, 0]));
  solidBox(b, [width, 1.1, 0.66], [0, 0.55, -0.04]);
}

/** A low, deep sofa with loose cushions. */
export function drawSofa(b: MeshBuilder, width: number, cover: Tint, pillows: readonly Tint[]): void {
  block(b.paint('matte', 'soot'), [width - 0.2, 0.1, 0.6]);
  cushion(b.paint('paintwork', cover), [width, 0.26, 0.82], [0, 0.2, 0]);
  for (const side of SIDES) cushion(b, [0.24, 0.52, 0.82], [side * (width / 2 - 0.1), 0.36, 0]);
  for (const x of spread(2, 0.2 - width / 2, width / 2 - 0.2)) {
    cushion(b, [width / 2 - 0.2, 0.18, 0.68], [x, 0.39, 0.08]);
    b.at({ x, y: 0.62, z: -0.28, pitch: 1.38 }, () => cushion(b, [width / 2 - 0.17, 0.24, 0.56], [0, 0, 0]));
  }
  for (const [i, color] of pillows.entries())
    b.at({ x: (i ? 1 : -1) * (width / 2 - 0.42), y: 0.63, z: -0.06, pitch: 1.15, yaw: i ? -0.4 : 0.5 }, () =>
      cushion(b.paint('paintwork', color), [0.38, 0.13, 0.36], [0, 0, 0]),
    );
  solidBox(b, [width, 0.85, 0.82]);
}
