import { add, GOLDEN_ANGLE, lerp, mix, spread, TURN, type Vec3 } from '../../../core/math.ts';
import { defineProp, length } from '../../../visual/decor/define-prop.ts';
import { drawFoliage, drawLimb } from '../../../visual/decor/plants/plants.ts';
import { rod, tube } from '../../../visual/geometry/curved.ts';
import { solidPost } from '../../../visual/geometry/declare.ts';

const LIMBS = 9;

/** A tall lime in new leaf, whose crown leans toward +z. The sun comes through it in spots. */
export const makeLimeTree = defineProp('limeTree', { height: length(11, 6, 20) }, (b, { height }) => {
  const [girth, fork, lean] = [height * 0.02, height * 0.42, height * 0.12];
  const trunk = [-0.1, 0.4, fork * 0.6, fork, fork * 1.4].map((y): Vec3 => [0, y, (y / height) ** 2 * lean]);
  tube(b.paint('hay', 'driftwood'), trunk, [girth * 1.7, girth * 1.1, girth * 0.95, girth * 0.9, girth * 0.3], 8);
  for (const [limb, up] of spread(LIMBS, 0, 1).entries()) {
    const [turn, reach] = [limb * GOLDEN_ANGLE, height * 0.21 * Math.cos(up * 1.3)];
    const tip: Vec3 = [Math.sin(turn) * reach, height * lerp(0.54, 0.95, up), Math.cos(turn) * reach + lean];
    const path = drawLimb(b.paint('hay', 'driftwood'), mix(trunk[3], trunk[4], up * 0.7), tip, girth * 0.7);
    for (const round of spread(3, turn, turn + TURN)) {
      const twig = add(tip, [
        Math.sin(round) * height * 0.08,
        b.random.range(-0.9, 0.3),
        Math.cos(round) * height * 0.08,
      ]);
      rod(b.paint('hay', 'driftwood'), path[4], twig, [girth * 0.12, girth * 0.03], 3);
      drawFoliage(b, twig, height * 0.085, 15, b.random.pick(['lawn', 'boxwood', 'cabbage', 'herb']), 1);
    }
  }
  solidPost(b, girth * 1.5, height * 0.5);
});
