import { QUARTER_TURN, SIDES, type Vec2, type Vec3 } from '../../../core/math.ts';
import { defineProp } from '../../../visual/decor/define-prop.ts';
import { drawSack } from '../../../visual/decor/trades/sack.ts';
import { beam, box, STANDING } from '../../../visual/geometry/boxes.ts';
import { drum, lump, tube } from '../../../visual/geometry/curved.ts';
import { solidBox } from '../../../visual/geometry/declare.ts';
import { plate } from '../../../visual/geometry/faces.ts';
import { warpedLathe } from '../../../visual/geometry/loft.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import { rectangle } from '../../../visual/geometry/outlines.ts';

const TUB: Vec2[] = [
  [0.2, 0.03],
  [0.22, 0.06],
  [0.27, 0.86],
  [0.272, 0.88],
  [0.3, 0.9],
  [0.3, 0.97],
  [0.26, 0.97],
];
const LID: Vec2[] = [
  [0.02, 0],
  [0.31, 0],
  [0.315, 0.035],
  [0.26, 0.05],
  [0.22, 0.085],
  [0.002, 0.1],
];

const squareOff = ([x, y, z]: Vec3, turn: number): Vec3 => {
  const out = 1 + 0.27 * Math.sin(turn * 2) ** 4;
  return [x * out, y, z * out * 1.12];
};

/** Its lid rests on the last bag that went in. */
function drawWheeledBin(b: MeshBuilder): void {
  warpedLathe(b.paint('enamel', 'engineGreen', 1.6).set({ grime: 0.5 }), TUB, 24, squareOff);
  b.at({ y: 0.66, z: 0.292, pitch: 0.07 }, () => plate(b.paint('matte', 'limewash'), rectangle(0.2, 0.12)));
  lump(b.paint('lacquer', 'soot'), [0.25, 0.15, 0.22], [0, 0.98, 0.1], 8);
  b.at({ y: 0.98, z: -0.33, pitch: -0.3 }, () => {
    b.at({ z: 0.33 }, () => warpedLathe(b.paint('enamel', 'mustard'), LID, 24, squareOff));
    tube(
      b,
      [
        [-0.18, 0, 0.04],
        [-0.18, 0, -0.08],
        [0.18, 0, -0.08],
        [0.18, 0, 0.04],
      ],
      0.018,
    );
  });
  for (const side of SIDES)
    b.at({ x: side * 0.27, y: 0.12, z: -0.22, roll: QUARTER_TURN }, () => {
      drum(b.paint('matte', 'soot'), 0.125, -0.025, 0.025, 12);
      drum(b.paint('polished'), 0.05, -0.032, 0.032, 6);
    });
}

/** A wheeled bin, and the bags that did not fit in it. */
export const makeBins = defineProp('bins', {}, (b) => {
  drawWheeledBin(b);
  for (const [x, z, scale] of [
    [0.58, 0.1, 0.85],
    [0.52, -0.33, 0.95],
    [1, -0.18, 0.7],
  ])
    b.at({ x, z, scale }, () => drawSack(b.paint('lacquer', b.random.pick(['soot', 'navy'])), false));
  b.at({ x: 1.02, y: 0.15, z: 0.24, yaw: 0.4 }, () => {
    box(b.paint('sacking'), [0.34, 0.3, 0.26], [0, 0, 0], STANDING);
    for (const side of SIDES) beam(b, [side * 0.17, 0.15, 0], [side * 0.27, 0.26, 0], 0.008, 0.26);
  });
  solidBox(b, [1.6, 1.05, 0.9], [0.45, 0.52, -0.05]);
});
