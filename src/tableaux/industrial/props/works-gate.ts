import { divide, SIDES, spread } from '../../../core/math.ts';
import { defineProp, length } from '../../../visual/decor/define-prop.ts';
import { drawGirder } from '../../../visual/decor/furniture/ironwork.ts';
import { drawGasLantern } from '../../../visual/decor/lights/gaslight.ts';
import { drawArchStones } from '../../../visual/facade/elements/stonework.ts';
import { box, founded, OPEN_ENDED, STANDING } from '../../../visual/geometry/boxes.ts';
import { rod } from '../../../visual/geometry/curved.ts';
import { solidBox } from '../../../visual/geometry/declare.ts';
import {
  closeGate,
  drawGateBlock,
  drawInscription,
  drawLeaves,
  GATE_ARCH,
  gateEntries,
} from '../../../visual/landmarks/monuments/gate.ts';

/** A works' gate: riveted doors in a brick arch, between banded piers that carry gas lanterns. */
export const makeWorksGate = defineProp('worksGate', gateEntries, (b, gate) => {
  const [width, height, thickness] = [6.4, 5.7, 1.2];
  drawGateBlock(b.paint('millBrick'), [width, height, thickness]);
  b.at({ y: GATE_ARCH.y }, () => drawArchStones(b, GATE_ARCH, 'sandstone', 0.3));
  closeGate(b.paint('plating', 'iron', 1.5), GATE_ARCH, gate, [width, height, thickness]);
  drawLeaves(b.paint('plating', 'iron', 1.5), GATE_ARCH, 'iron', 'rust');
  b.at({ y: 5.05 }, () => drawInscription(b, gate, 'sandstone'));
  b.at({ y: height, z: -0.1 }, () => drawGirder(b, width - 2, 0.6, 'soot'));
  for (const side of SIDES) {
    b.at({ x: side * 2.75, z: 0.1 }, () => {
      box(b.paint('millBrick', 'sootBrick'), [1, height + 0.3, 0.7], [0, height / 2 - 0.1, 0], OPEN_ENDED);
      b.paint('stoneLight', 'sandstone');
      for (const y of divide(4, 0.3, height)) box(b, [1.12, 0.3, 0.82], [0, y, 0], { bevelled: 'top', bevel: 0.04 });
      b.at({ y: height + 0.15, scale: 1.3 }, () => drawGasLantern(b, 12));
      solidBox(b, [1.12, height, 0.82]);
    });
  }
});

/** A yard's wall along x, with piers, a stone coping and a row of spikes, which on a low wall are a railing. */
export const makeYardWall = defineProp(
  'yardWall',
  { width: length(6, 1, 60), height: length(2.8, 0.5, 8) },
  (b, { width, height }) => {
    const top = Math.max(height + 0.65, 2.6);
    const pier = Math.max(height, top - 0.65);
    founded(b.paint('millBrick', 'sootBrick', 1.2), [width, height, 0.4], 0, OPEN_ENDED);
    for (const x of divide(Math.ceil(width / 3.2), 0.25 - width / 2, width / 2 - 0.25))
      box(b, [0.5, pier + 0.3, 0.56], [x, (pier - 0.3) / 2, 0], STANDING);
    box(b.paint('stoneLight', 'sandstone', 0.8), [width, 0.16, 0.64], [0, height + 0.07, 0], {
      bevelled: 'top',
      bevel: 0.1,
    });
    rod(b.paint('iron', 'soot'), [-width / 2, top - 0.35, 0], [width / 2, top - 0.35, 0], 0.02, 3);
    for (const x of spread(Math.round(width / 0.2), -width / 2, width / 2))
      rod(b, [x, height + 0.1, 0], [x, top, 0], [0.028, 0.008], 3);
    solidBox(b, [width, top, 0.6]);
  },
);
