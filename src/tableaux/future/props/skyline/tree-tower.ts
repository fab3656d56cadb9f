import { add, GOLDEN_ANGLE, lerp, spread, TURN } from '../../../../core/math.ts';
import { defineProp, length } from '../../../../visual/decor/define-prop.ts';
import { drawFarFir } from '../../../../visual/decor/plants/firs.ts';
import { sheet } from '../../../../visual/geometry/curved.ts';
import { drawLattice } from '../structures/lattice.ts';
import { drawCap, drawLining, trumpetOf } from '../structures/trumpet.ts';

const JOINTS = [0, 0.24, 0.52, 0.62, 0.71, 0.79, 0.86, 0.93, 1];
/** Each floor of the village on top, by its share of the crown's radius. */
const FLOORS = [1, 0.8, 0.55];
const STOREY = 1.8;

/** A `parasol` as tall as a tower, with a village and a wood on its crown. For the skyline. */
export const makeTreeTower = defineProp(
  'treeTower',
  { height: length(26, 12, 90), radius: length(10, 5, 40) },
  (b, { height, radius }) => {
    const at = trumpetOf(radius, height, radius * 0.3);
    drawLattice(b.paint('litTimber', 'oak'), at, { ribs: 14, joints: JOINTS, thickness: radius * 0.022 });
    drawLining(b, at, () => radius * 0.02, 1.1);
    for (const [floor, out] of FLOORS.entries())
      b.at({ y: floor * STOREY, scale: [out, 1, out] }, () => {
        drawCap(b, at, 1.5, 16);
        if (floor)
          sheet(b.paint('farFloors', 'white', 3), 16, 1, (u, v) => add(at(u * TURN, 1), [0, (v - 1) * STOREY, 0]));
      });
    for (const [i, out] of spread(12, 0.3, 0.95).entries()) {
      const [x, y, z] = at(i * GOLDEN_ANGLE, 1);
      const floor = FLOORS.findLastIndex((edge) => out < edge);
      b.at({ x: x * out, y: lerp(height, y, out) + floor * STOREY + 0.4, z: z * out }, () =>
        drawFarFir(b, b.random.range(2, 3), 2),
      );
    }
  },
);
