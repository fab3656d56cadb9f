import * as v from 'valibot';
import { divide, QUARTER_TURN, SIDES, TURN, type Vec2 } from '../../../core/math.ts';
import { flag } from '../../../core/options.ts';
import { beam, box } from '../../geometry/boxes.ts';
import { drum, lathe, rod, sleeve, tube } from '../../geometry/curved.ts';
import { solidBox, solidPost } from '../../geometry/declare.ts';
import { prism } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { arc } from '../../geometry/outlines.ts';
import { defineProp, length } from '../define-prop.ts';

const BARREL = { radius: 0.36, height: 0.92, sides: 12 };

export function drawBarrel(b: MeshBuilder): void {
  const { radius, height } = BARREL;
  const girth = (y: number): number => radius * (1 - 0.8 * (y / height - 0.5) ** 2);
  const staves = divide(4, 0, height).map((y): Vec2 => [girth(y), y]);
  const chime = girth(0) - 0.035;
  b.paint('planks', b.random.pick(['oak', 'pine', 'woodLight']), 1.15);
  lathe(b, [[0, 0.02], ...staves, [chime, height], [chime, height - 0.05], [0, height - 0.05]], BARREL.sides);
  b.paint('iron');
  for (const y of [0.05, 0.21, 0.66, 0.82])
    sleeve(b, [girth(y) + 0.009, y], [girth(y + 0.05) + 0.009, y + 0.05], BARREL.sides);
}

/** What a cask on its side has: a bung on top, a batten and a tap on its head, and a cradle at each end. */
function drawCaskFittings(b: MeshBuilder): void {
  const { radius, height } = BARREL;
  const [axis, head] = [radius + 0.05, height / 2 - 0.05];
  drum(b.paint('wood', 'pine', 1.5), 0.035, axis + radius - 0.02, axis + radius + 0.03, 6);
  box(b, [radius * 1.4, 0.07, 0.04], [0, axis + 0.03, head + 0.02], { omit: ['back'] });
  b.at({ y: axis - 0.14, z: head }, () => {
    tube(
      b.paint('copper', 'bronze'),
      [
        [0, 0, 0],
        [0, 0, 0.13],
        [0, -0.03, 0.17],
        [0, -0.08, 0.17],
      ],
      0.02,
      5,
    );
    rod(b, [0, 0, 0.1], [0, 0.06, 0.1], 0.01);
    rod(b, [-0.04, 0.06, 0.1], [0.04, 0.06, 0.1], 0.012);
  });
  const hollow = arc(radius - 0.03, -0.75, 0.75 - Math.PI, 4).map(([x, y]): Vec2 => [x, y + axis]);
  b.paint('wood', 'oak');
  for (const side of SIDES)
    prism(
      b,
      [[-0.36, -0.03], [0.36, -0.03], [0.31, hollow[0][1]], ...hollow, [-0.31, hollow[0][1]]],
      side * 0.26 - 0.05,
      side * 0.26 + 0.05,
    );
}

/** A hooped barrel, upright or `lying`. */
export const makeBarrel = defineProp('makeBarrel', { lying: v.optional(flag, false) }, (b, { lying }) => {
  const { radius, height } = BARREL;
  if (!lying) {
    b.at({ y: -0.02, yaw: b.random.range(0, TURN) }, () => drawBarrel(b));
    solidPost(b, radius + 0.01, height);
    return;
  }
  b.at({ y: radius + 0.05, z: -height / 2, pitch: QUARTER_TURN }, () => drawBarrel(b));
  drawCaskFittings(b);
  solidBox(b, [radius * 2, radius * 2 + 0.05, height]);
});

function drawCrate(b: MeshBuilder, size: number): void {
  const [half, slat] = [size / 2, size * 0.12];
  b.paint('planks', b.random.pick(['pine', 'driftwood']));
  box(b, [size - 0.05, size - 0.02, size - 0.05], [0, half - 0.01, 0], { omit: ['bottom'] });
  b.paint('wood', 'pine', 0.85);
  for (const yaw of divide(4, 0, TURN).slice(1)) {
    b.at({ yaw }, () => {
      box(b, [slat, size + 0.03, slat], [half - slat / 2, half - 0.01, half - slat / 2], { omit: ['bottom'] });
      for (const y of [slat / 2, size - slat / 2])
        box(b, [size - 2 * slat, slat, 0.04], [0, y, half - 0.025], { omit: ['left', 'right', 'back'] });
      beam(b, [slat - half, slat, half - 0.028], [half - slat, size - slat, half - 0.028], slat, 0.03, {
        omit: ['top', 'bottom', 'back'],
      });
    });
  }
}

/** A wooden crate, `size` metres a side. */
export const makeCrate = defineProp('makeCrate', { size: length(0.7, 0.2, 2) }, (b, { size }) => {
  drawCrate(b, size);
  solidBox(b, [size, size, size]);
});
