import { QUARTER_TURN, TURN, type Vec2 } from '../../../core/math.ts';
import { lathe } from '../../geometry/curved.ts';
import { sound } from '../../geometry/declare.ts';
import { plate, prism } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { circle } from '../../geometry/outlines.ts';
import type { Tint } from '../../palette.ts';
import type { Picture } from '../../textures/sign-atlas.ts';

const HALF_HAND: Vec2[] = [
  [0.09, -0.23],
  [0.036, -0.12],
  [0.036, 0.6],
  [0.12, 0.66],
];
const HAND: Vec2[] = [[0, -0.33], ...HALF_HAND, [0, 1], ...HALF_HAND.map(([x, y]): Vec2 => [-x, y]).reverse()];

export interface Hand {
  /** As a share of the dial's radius. */
  length: number;
  /** The hours that one turn takes. */
  period: number;
  color: Tint;
}

/** A dial about the origin, in a ring of the builder's paint, whose hands show the visitor's time. */
export function drawClock(b: MeshBuilder, radius: number, face: Picture, hands: readonly Hand[]): void {
  sound(b, 'clock');
  b.at({ pitch: QUARTER_TURN }, () =>
    lathe(
      b,
      [
        [radius + 0.28, 0],
        [radius + 0.24, 0.2],
        [radius + 0.08, 0.24],
        [radius - 0.02, 0.08],
      ],
      20,
    ),
  );
  plate(b.paint('dial'), circle(radius, 20), 0.1, b.mats.atlas.place(face));
  for (const [i, { length, period, color }] of hands.entries()) {
    const outline = HAND.map(([x, y]): Vec2 => [x * radius * 0.8, y * radius * length]);
    b.part(
      { z: 0.15 + i * 0.05 },
      (part) => prism(part.paint('glow', color, 0.4), outline, 0, 0.04, 'front'),
      (joint, { hour }) => {
        joint.rotation.z = (-hour / period) * TURN;
      },
    );
  }
}
