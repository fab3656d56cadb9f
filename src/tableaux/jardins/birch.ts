import * as v from 'valibot';
import { add, divide, GOLDEN_ANGLE, lerp, spread, TURN, type Vec3 } from '../../core/math.ts';
import { count } from '../../core/options.ts';
import { defineProp, length } from '../../visual/decor/define-prop.ts';
import { tube } from '../../visual/geometry/curved.ts';
import { solidPost, steadyLight } from '../../visual/geometry/declare.ts';
import { card } from '../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../visual/geometry/mesh-builder.ts';

/** A bough that climbs toward +z and arches over. Its twigs hang, heavy with rime; a share of them are `lit`. */
function drawBough(b: MeshBuilder, reach: number, lit: number): void {
  const at = (along: number): Vec3 => [0, reach * along * (1.5 - along * 1.05), reach * along];
  tube(b.paint('wood', 'wood'), divide(4, 0, 1).map(at), divide(4, 0.04, 0.008), 3);
  for (const along of spread(Math.round(reach * 5), 0.25, 1.05)) {
    const [x, y, z] = add(at(along), [b.random.jitter(along * 0.45), 0.08, 0]);
    const drop = b.random.range(0.7, 1 + along * 0.9);
    b.paint('rime', b.random.chance(lit) ? 'opal' : 'white', b.random.range(0.7, 1.3) * lerp(0.5, 1.3, along)).sway =
      0.02;
    b.at({ x, y: y - drop / 2, z, yaw: b.random.range(0, TURN) }, () => card(b, drop * 0.6, drop));
  }
}

/** A weeping birch of one to three stems, white with frost and lit from below. */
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
        for (const [branch, up] of spread(Math.round(20 / Math.sqrt(stems)), 0.46, 0.93).entries()) {
          const [x, y, z] = at(up);
          b.at({ x, y, z, yaw: branch * GOLDEN_ANGLE }, () => drawBough(b, tall * 0.36 * (1.35 - up), 1.1 - up * 1.2));
        }
      });
    }
    steadyLight(b, [0, height * 0.5, -1.4], 'opal', height * 2.4);
    solidPost(b, 0.36, height * 0.4);
  },
);
