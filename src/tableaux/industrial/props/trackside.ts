import { QUARTER_TURN, SIDES, type Vec2 } from '../../../core/math.ts';
import { defineProp } from '../../../visual/decor/define-prop.ts';
import { drawGirder, drawRing } from '../../../visual/decor/furniture/ironwork.ts';
import { drawGasLantern } from '../../../visual/decor/lights/gaslight.ts';
import { drawFinial } from '../../../visual/facade/roofs/spire.ts';
import { beam, box, ON_WALL } from '../../../visual/geometry/boxes.ts';
import { lathe, lump } from '../../../visual/geometry/curved.ts';
import { solidBox, solidPost } from '../../../visual/geometry/declare.ts';
import { rib } from '../../../visual/geometry/loft.ts';
import { GAUGE } from '../../../visual/ground/ground-plan.ts';

const BUFFER: Vec2[] = [
  [0.12, 0],
  [0.08, 0.04],
  [0.075, 0.16],
  [0.045, 0.16],
  [0.045, 0.24],
  [0.16, 0.26],
  [0.15, 0.29],
  [0, 0.31],
];

/** The end of a siding, facing +z: two buffers on a strapped beam, and two frames of bent rail behind it. */
export const makeBufferStop = defineProp('bufferStop', {}, (b) => {
  box(b.paint('planks', 'madder'), [2, 0.32, 0.2], [0, 0.85, 0.16], { bevelled: 'front' });
  box(b.paint('planks', 'limewash'), [0.9, 0.12, 0.02], [0, 0.85, 0.265], ON_WALL);
  for (const side of SIDES) {
    b.at({ x: (side * GAUGE) / 2 }, () => {
      const frame: Vec2[] = [
        [-0.52, -0.05],
        [-0.2, 0.85],
        [-0.1, 1.02],
        [0, 0.95],
        [0.01, -0.05],
      ];
      rib(b.paint('iron', 'rust'), frame, 0.08, () => 0.1);
      box(b, [0.1, 0.08, 0.44], [0, 0.36, -0.18]);
      box(b.paint('plating', 'soot'), [0.3, 0.34, 0.22], [0, 0.85, 0.16], { upright: true });
      b.at({ y: 0.85, z: 0.27, pitch: QUARTER_TURN }, () => lathe(b.paint('enamel', 'steel', 0.5), BUFFER, 10));
    });
  }
  beam(b.paint('iron', 'rust'), [-GAUGE / 2, 0.1, 0], [GAUGE / 2, 0.66, 0], 0.06, 0.03);
  b.at({ y: 1.01, z: 0.16, scale: 0.45 }, () => drawGasLantern(b, 2));
  solidBox(b, [2, 1.4, 1.05]);
});

/** A semaphore on a lattice post, with its arm toward +x. */
export const makeSignal = defineProp('signal', {}, (b) => {
  const HEIGHT = 5;
  b.at({ x: 0.14, y: HEIGHT / 2 - 0.1, roll: QUARTER_TURN }, () => drawGirder(b, HEIGHT, 0.28, 'driftwood'));
  b.at({ y: HEIGHT - 0.05 }, () => drawFinial(b.paint('enamel', 'redLead'), 0.7));
  b.at({ y: HEIGHT - 0.6, z: 0.1, roll: Math.PI + 0.5 }, () => {
    box(b.paint('enamel', 'madder'), [1.3, 0.24, 0.03], [0.55, 0, 0]);
    box(b.paint('enamel', 'limewash'), [0.18, 0.245, 0.04], [0.9, 0, 0]);
    drawRing(b.paint('iron', 'soot'), [-0.3, 0, 0], 0.14, 0.03, 8);
    lump(b.paint('lamp', 'madder'), [0.12, 0.12, 0.04], [-0.3, 0, 0]);
  });
  solidPost(b, 0.22, HEIGHT);
});
