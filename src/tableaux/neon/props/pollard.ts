import { add, divide, GOLDEN_ANGLE, lerp, spread, type Vec3 } from '../../../core/math.ts';
import { defineProp, length } from '../../../visual/decor/define-prop.ts';
import { drawLimb } from '../../../visual/decor/plants/plants.ts';
import { drum, lump, tube } from '../../../visual/geometry/curved.ts';
import { solidPost } from '../../../visual/geometry/declare.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';

/** This year's shoots, which leave a knuckle on all sides and turn up. */
function drawShoots(b: MeshBuilder, knuckle: Vec3): void {
  lump(b, [0.1, 0.1, 0.1], knuckle, 5);
  for (const [i, out] of spread(13, 0.1, 0.9).entries()) {
    const [turn, long] = [i * GOLDEN_ANGLE, b.random.range(0.7, 1.5)];
    const at = (along: number): Vec3 => {
      const reach = Math.sqrt(along) * out * long * 0.7;
      return add(knuckle, [Math.sin(turn) * reach, along * long * (1.1 - out * 0.5), Math.cos(turn) * reach]);
    };
    tube(b, divide(2, 0, 1).map(at), [0.014, 0.009, 0.004], 3);
  }
}

/** A lime in winter, lopped every year, in an iron grate. */
export const makePollard = defineProp('pollard', { height: length(4.4, 3, 8) }, (b, { height }) => {
  const fork = height * 0.62;
  drum(b.paint('plating', 'iron'), 0.5, -0.05, 0.015, 10);
  b.paint('bark', 'driftwood', 0.8);
  tube(
    b,
    [-0.1, 0.3, fork * 0.6, fork, fork + 0.2].map((y, i): Vec3 => [Math.sin(i * 2) * 0.04, y, 0]),
    [0.19, 0.13, 0.115, 0.14, 0.05],
    7,
  );
  for (const [i, up] of spread(6, 0, 1).entries()) {
    const [turn, reach] = [i * GOLDEN_ANGLE, lerp(1.1, 0.35, up)];
    const knuckle: Vec3 = [Math.sin(turn) * reach, lerp(height * 0.8, height, up), Math.cos(turn) * reach];
    drawLimb(b, [0, fork - 0.2 + up * 0.3, 0], knuckle, 0.16);
    drawShoots(b, knuckle);
  }
  solidPost(b, 0.2, fork);
});
