import * as v from 'valibot';
import { divide, GOLDEN_ANGLE, spread, TURN, type Vec3 } from '../../../../core/math.ts';
import { count } from '../../../../core/options.ts';
import { defineProp, length } from '../../../../visual/decor/define-prop.ts';
import { tube } from '../../../../visual/geometry/curved.ts';
import { solidPost, steadyLight } from '../../../../visual/geometry/declare.ts';
import { drawWeepingBough, type Weeping } from './weeping-bough.ts';

const FROST: Weeping = { bark: 'driftwood', colors: ['snow'], spraysPerMetre: 4, drop: [1.1, 1.7] };

/** A birch of one to three stems, white with frost and lit from below. */
export const makeBirch = defineProp(
  'birch',
  { height: length(8, 3, 16), stems: v.optional(count(1, 3), 2) },
  (b, { height, stems }) => {
    const heading = b.random.range(0, TURN);
    for (let stem = 0; stem < stems; stem++) {
      const [tall, lean] = [height * (1 - stem * 0.14), b.random.range(0.06, 0.12)];
      const at = (up: number): Vec3 => [
        Math.sin(up * 7 + stem) * 0.06,
        up * tall - 0.1,
        0.08 + Math.sqrt(up) * tall * lean * (stems > 1 ? 1 : 0.2),
      ];
      b.at({ yaw: heading + (stem * TURN) / stems }, () => {
        tube(b.paint('birchBark'), divide(6, 0, 0.92).map(at), divide(6, tall * 0.016, 0.025), 6);
        for (const [branch, up] of spread(Math.round(20 / Math.sqrt(stems)), 0.42, 0.9).entries()) {
          const [x, y, z] = at(up);
          b.at({ x, y, z, yaw: branch * GOLDEN_ANGLE }, () => drawWeepingBough(b, tall * 0.3 * (1.25 - up), FROST));
        }
      });
    }
    steadyLight(b, [0, height * 0.5, -1.4], 'lantern', height * 1.2);
    solidPost(b, 0.36, height * 0.4);
  },
);
