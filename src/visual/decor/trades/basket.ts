import * as v from 'valibot';
import { lerp, QUARTER_TURN, TURN, type Vec3 } from '../../../core/math.ts';
import { keyOf } from '../../../core/options.ts';
import { tube } from '../../geometry/curved.ts';
import { solidPost } from '../../geometry/declare.ts';
import { face } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { arc } from '../../geometry/outlines.ts';
import { defineProp } from '../define-prop.ts';
import { drawRing } from '../furniture/ironwork.ts';
import { drawBasket, WARES } from './wares.ts';

const HEIGHT = 0.26;
const STAKES = 16;
const COURSES = 6;

/** Each course passes outside one stake and inside the next, where it lies in shade. */
function drawWeave(b: MeshBuilder): void {
  b.paint('wood', 'pine', 1.35);
  for (let course = 0; course < COURSES; course++) {
    const outside = (stake: number): number => (stake + course) % 2;
    const at = (stake: number, rise: number): Vec3 => {
      const up = (course + rise) / COURSES;
      const [radius, turn] = [lerp(0.173, 0.248, up) + outside(stake) * 0.012, (stake / STAKES) * TURN];
      return [Math.sin(turn) * radius, up * HEIGHT, Math.cos(turn) * radius];
    };
    for (let stake = 0; stake < STAKES; stake++) {
      const [left, right] = outside(stake) ? [1, 0.4] : [0.4, 1];
      face(b, [at(stake, 0), at(stake + 1, 0), at(stake + 1, 1), at(stake, 1)], [left * 0.7, right * 0.7, right, left]);
    }
  }
}

export const makeBasket = defineProp('makeBasket', { wares: v.optional(keyOf(WARES), 'apples') }, (b, { wares }) => {
  b.at({ y: -0.01, scale: 1.25 }, () => {
    drawBasket(b, wares, HEIGHT);
    drawWeave(b);
    b.paint('hay', 'pine');
    b.at({ y: HEIGHT + 0.01, pitch: QUARTER_TURN }, () => drawRing(b, [0, 0, 0], 0.245, 0.024, 12));
    tube(
      b,
      arc(0.245, 0, Math.PI, 10).map(([x, y]): Vec3 => [x, HEIGHT + y * 1.2, 0]),
      0.014,
      3,
    );
  });
  solidPost(b, 0.32, 0.45);
});
