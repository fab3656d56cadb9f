import { QUARTER_TURN, SIDES } from '../../../core/math.ts';
import { defineProp } from '../../../visual/decor/define-prop.ts';
import { drawFlowerPot } from '../../../visual/decor/plants/plants.ts';
import { drawWheel } from '../../../visual/decor/trades/cart.ts';
import { beam, box } from '../../../visual/geometry/boxes.ts';
import { solidBox } from '../../../visual/geometry/declare.ts';

/** A gardener's barrow of flowers in pots, with its wheel toward +z. */
export const makeBarrow = defineProp('barrow', {}, (b) => {
  b.at({ y: 0.25, z: 0.72, roll: QUARTER_TURN }, () => drawWheel(b, 0.27));
  box(b.paint('planks', 'sageWash'), [0.6, 0.04, 0.8], [0, 0.42, 0.05]);
  box(b, [0.6, 0.4, 0.04], [0, 0.6, 0.44]);
  for (const side of SIDES) {
    box(b.paint('planks', 'sageWash'), [0.03, 0.16, 0.8], [side * 0.3, 0.5, 0.05]);
    beam(b.paint('wood', 'oak'), [side * 0.1, 0.25, 0.76], [side * 0.3, 0.52, -0.95], 0.05);
    beam(b, [side * 0.25, -0.02, -0.36], [side * 0.24, 0.42, -0.3], 0.05);
    for (const z of [-0.15, 0.22]) {
      b.at({ x: side * 0.14, y: 0.44, z }, () => drawFlowerPot(b, 0.15));
    }
  }
  solidBox(b, [0.7, 0.9, 2]);
});
