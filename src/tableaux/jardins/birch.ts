import * as v from 'valibot';
import { divide, GOLDEN_ANGLE, spread, TURN, type Vec3 } from '../../core/math.ts';
import { count } from '../../core/options.ts';
import { defineProp, length } from '../../visual/decor/define-prop.ts';
import { tube } from '../../visual/geometry/curved.ts';
import { emit, solidPost, steadyLight } from '../../visual/geometry/declare.ts';
import { card } from '../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../visual/geometry/mesh-builder.ts';

/** A bough that climbs toward +z and arches over. Its sprays hang down, furred with rime, and a few carry a bead of light. */
function drawBough(b: MeshBuilder, reach: number): void {
  const at = (along: number): Vec3 => [0, reach * along * (1.7 - along * 1.05), reach * along];
  tube(b.paint('wood', 'driftwood'), divide(3, 0, 1).map(at), divide(3, 0.032, 0.006), 3);
  for (const [i, along] of spread(Math.ceil(reach * 2.8), 0.3, 1).entries()) {
    const [x, y, z] = at(along);
    const size = b.random.range(0.9, 1.6);
    const aim = { yaw: (i % 2 ? 1 : -1) * b.random.range(0.2, 1.2), pitch: b.random.range(2.5, 3) };
    b.paint('rime', 'fluorescent', b.random.range(0.8, 1.3)).sway = 0.012;
    b.at({ x, y, z, ...aim }, () =>
      b.at({ y: size / 2, yaw: b.random.range(0, TURN) }, () => {
        card(b, size * 0.6, size);
        if (i % 3 === 0) emit(b, 'halo', [0, b.random.jitter(size * 0.3), 0], 0.09, 'lantern', b.random.range(14, 50));
      }),
    );
  }
}

/** A birch of one to three stems, white with frost and strung with lights. */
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
          b.at({ x, y, z, yaw: branch * GOLDEN_ANGLE }, () => drawBough(b, tall * 0.3 * (1.25 - up)));
        }
      });
    }
    steadyLight(b, [0, height * 0.5, -1.4], 'lantern', height * 1.2);
    solidPost(b, 0.36, height * 0.4);
  },
);
