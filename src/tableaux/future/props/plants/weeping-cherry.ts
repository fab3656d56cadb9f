import { divide, GOLDEN_ANGLE, lerp, spread, type Vec3 } from '../../../../core/math.ts';
import { defineProp, length } from '../../../../visual/decor/define-prop.ts';
import { drawLimb } from '../../../../visual/decor/plants/plants.ts';
import { tube } from '../../../../visual/geometry/curved.ts';
import { solidPost, steadyLight } from '../../../../visual/geometry/declare.ts';
import { drawWeepingBough, type Weeping } from './weeping-bough.ts';

const LIMBS = 7;
const BLOSSOM: Weeping = { bark: 'darkOak', colors: ['blossom', 'cherry'], spraysPerMetre: 5, drop: [1.1, 1.9] };

/** A weeping cherry that flowers in winter, lit from below. It leans toward +z. */
export const makeWeepingCherry = defineProp('weepingCherry', { height: length(7.5, 4, 12) }, (b, { height }) => {
  const girth = height * 0.024;
  const trunkAt = (up: number): Vec3 => [
    Math.sin(up * 6) * height * 0.025,
    up * height * 0.6 - 0.1,
    (up * 0.09 + Math.sin(up * 5) * 0.03) * height,
  ];
  const girths = [1.7, 1.15, 1, 0.92, 0.85, 0.75, 0.6, 0.25].map((share) => share * girth);
  tube(b.paint('bark', 'oak', 1.4), divide(7, 0, 1).map(trunkAt), girths, 7);
  for (const [limb, up] of spread(LIMBS, 0, 1).entries()) {
    const [turn, reach] = [limb * GOLDEN_ANGLE, height * lerp(0.2, 0.05, up)];
    const root = trunkAt(lerp(0.6, 0.95, up));
    const tip: Vec3 = [Math.sin(turn) * reach, height * lerp(0.62, 0.88, up), Math.cos(turn) * reach + root[2]];
    const path = drawLimb(b.paint('bark', 'oak'), root, tip, girth * 0.7);
    for (const [i, [x, y, z]] of path.slice(-3).entries())
      b.at({ x, y, z, yaw: turn + (i - 1) * 1.5 }, () => drawWeepingBough(b, height * 0.18, BLOSSOM));
  }
  steadyLight(b, [0, height * 0.4, height * 0.2], 'opal', height * 1.6);
  solidPost(b, girth * 2.2, height * 0.4);
});
