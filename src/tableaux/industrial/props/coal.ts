import * as v from 'valibot';
import { divide, SIDES, spread, TURN, type Vec3 } from '../../../core/math.ts';
import { noise } from '../../../core/noise.ts';
import { defineProp } from '../../../visual/decor/define-prop.ts';
import { beam, box, ON_WALL } from '../../../visual/geometry/boxes.ts';
import { lathe, rod, sheet, tube } from '../../../visual/geometry/curved.ts';
import { solidBox, solidPost } from '../../../visual/geometry/declare.ts';
import { showPicture } from '../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import { tint } from '../../../visual/palette.ts';
import { lightbox } from '../../../visual/signs/lettered.ts';
import { drawChassis } from './chassis.ts';

/** Coal heaped over a rectangle or, if `round`, over the oval within it. */
function drawCoalHeap(b: MeshBuilder, [width, height, depth]: Vec3, round: boolean): void {
  const seed = b.random.integer(0, 99);
  const at = (u: number, v: number): Vec3 => {
    const [x, z] = [u - 0.5, 0.5 - v];
    const mound = Math.max(0, Math.sin(u * Math.PI) * Math.sin(v * Math.PI));
    const [across, along] = round ? [Math.sqrt(1 - z * z * 1.8), Math.sqrt(1 - x * x * 1.8)] : [1, 1];
    return [x * across * width, mound * height * (0.7 + noise(u, v, 5, 6, seed) * 0.5), z * along * depth];
  };
  sheet(b.paint('coal'), 7, 9, at);
  for (let piece = 0; piece < 70; piece++) {
    const [x, y, z] = at(b.random.range(0.03, 0.97), b.random.range(0.03, 0.97));
    const radius = b.random.range(0.04, 0.085);
    b.paint('enamel', 'coal', b.random.range(0.5, 1.3));
    b.at({ x, y, z, yaw: piece, roll: b.random.range(0, TURN), scale: [1.4, 0.8, 1] }, () =>
      lathe(
        b,
        [
          [0, -radius],
          [radius, 0],
          [0, radius * 0.7],
        ],
        3,
        { faceted: true },
      ),
    );
  }
}

export const makeCoalHeap = defineProp('coalHeap', {}, (b) => {
  b.at({ y: -0.03 }, () => drawCoalHeap(b, [2.2, 0.75, 2.4], true));
  b.at({ x: 0.3, y: 0.55, z: 0.2, roll: -0.35 }, () => {
    rod(b.paint('wood', 'pine'), [0, 0, 0], [0, 1, 0], 0.02);
    rod(b, [-0.08, 1, 0], [0.08, 1, 0], 0.02);
    box(b.paint('iron', 'steel'), [0.24, 0.32, 0.02], [0, -0.05, 0]);
  });
  solidPost(b, 0.85, 0.8);
});

export const makeCoalWagon = defineProp('coalWagon', { color: v.optional(tint, 'driftwood') }, (b, { color }) => {
  const [width, span, top] = [1.9, 2.9, 1.95];
  drawChassis(b, span, [-0.8, 0.8], 0.42, 'soot');
  for (const [i, yaw] of divide(4, 0, TURN).slice(1).entries()) {
    const [across, out] = i % 2 ? [width, span / 2] : [span, width / 2];
    b.at({ yaw }, () => {
      for (const y of spread(4, 1.06, top))
        box(b.paint('planks', color, b.random.range(0.6, 1)), [across - 0.02, 0.21, 0.06], [0, y, out - 0.04]);
      b.paint('iron', 'rust');
      for (const x of [-0.47, -0.16, 0.16, 0.47])
        box(b, [0.08, top - 1, 0.03], [x * across, top / 2 + 0.5, out], ON_WALL);
      for (const side of SIDES) {
        beam(
          b,
          [side * across * 0.46, top - 0.06, out + 0.01],
          [side * across * 0.17, 1.1, out + 0.01],
          0.06,
          0.02,
          ON_WALL,
        );
        if (i % 2) continue;
        // An axle box, under its leaf spring.
        box(b.paint('iron', 'soot', 1.5), [0.2, 0.24, 0.14], [side * 0.8, 0.44, out - 0.06], { bevelled: 'front' });
        tube(
          b,
          [
            [side * 0.8 - 0.45, 1, out - 0.08],
            [side * 0.8, 0.6, out - 0.08],
            [side * 0.8 + 0.45, 1, out - 0.08],
          ],
          [0.02, 0.05, 0.02],
        );
        b.paint('iron', 'rust');
      }
      if (i % 2 === 0)
        b.at({ y: 1.6 }, () =>
          showPicture(b.paint('signs'), lightbox('HOUILLE', 'soot', 'linen', 'slab'), 0.8, 0.19, out),
        );
    });
  }
  b.at({ y: top - 0.12 }, () => drawCoalHeap(b, [width - 0.1, 0.5, span - 0.1], false));
  solidBox(b, [2, 2.3, span + 0.6]);
});
