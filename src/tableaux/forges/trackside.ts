import { QUARTER_TURN, SIDES } from '../../core/math.ts';
import { defineProp } from '../../visual/decor/define-prop.ts';
import { drawGasLantern } from '../../visual/decor/gaslight.ts';
import { drawGirder, drawRing } from '../../visual/decor/ironwork.ts';
import { drawFinial } from '../../visual/facade/roofs/spire.ts';
import { beam, box } from '../../visual/geometry/boxes.ts';
import { lump } from '../../visual/geometry/curved.ts';
import { solidBox, solidPost } from '../../visual/geometry/declare.ts';
import { GAUGE } from '../../visual/ground/ground-plan.ts';

/** The end of a siding, facing +z: a red beam on two frames of rail. */
export const makeBufferStop = defineProp('bufferStop', {}, (b) => {
  for (const side of SIDES) {
    const x = (side * GAUGE) / 2;
    beam(b.paint('iron', 'rust'), [x, -0.05, 0.25], [x, 1.05, 0.25], 0.08, 0.12);
    beam(b, [x, -0.05, -0.5], [x, 0.95, 0.22], 0.08, 0.12);
  }
  box(b.paint('planks', 'madder'), [2, 0.3, 0.2], [0, 0.85, 0.4], { bevelled: 'front' });
  b.at({ y: 1, z: 0.4, scale: 0.45 }, () => drawGasLantern(b, 2, 'soot'));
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
