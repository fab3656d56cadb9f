import { divide, spread, TURN } from '../../../core/math.ts';
import { defineProp } from '../../../visual/decor/define-prop.ts';
import { box, ON_WALL, OPEN_ENDED, STANDING } from '../../../visual/geometry/boxes.ts';
import { spline, tube } from '../../../visual/geometry/curved.ts';
import { solidBox, steadyLight } from '../../../visual/geometry/declare.ts';
import { plate, showPicture } from '../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import { rectangle } from '../../../visual/geometry/outlines.ts';
import { lightbox } from '../../../visual/signs/lettered.ts';

/** On its board, with a notice above it and the directories on a shelf below. */
function drawPayphone(b: MeshBuilder): void {
  box(b.paint('enamel', 'navy'), [0.56, 1.2, 0.04], [0, -0.05, -0.02]);
  box(b.paint('shown', 'linen'), [0.36, 0.2, 0.01], [0, 0.4, 0.005], ON_WALL);
  box(b.paint('shown', 'steel'), [0.3, 0.48, 0.16], [0, 0, 0.08], { bevelled: 'front' });
  box(b.paint('lamp', 'neonGreen', 0.4), [0.15, 0.04, 0.01], [0, 0.15, 0.162], ON_WALL);
  b.paint('lacquer', 'soot');
  for (const x of spread(3, -0.08, 0.08))
    for (const y of spread(4, -0.11, 0.1)) box(b, [0.036, 0.034, 0.016], [x, y, 0.165], ON_WALL);
  box(b, [0.09, 0.05, 0.02], [0.05, -0.18, 0.162], ON_WALL);
  tube(
    b,
    [
      [-0.19, 0.18, 0.1],
      [-0.21, 0.13, 0.14],
      [-0.21, -0.03, 0.14],
      [-0.19, -0.08, 0.1],
    ],
    [0.04, 0.022, 0.022, 0.04],
    5,
  );
  tube(
    b,
    spline(
      [
        [-0.19, -0.1, 0.1],
        [-0.15, -0.36, 0.1],
        [0, -0.23, 0.06],
      ],
      5,
    ),
    0.008,
    3,
  );
  box(b.paint('polished'), [0.56, 0.025, 0.3], [0, -0.5, 0.15]);
  for (const [i, color] of (['weld', 'linen'] as const).entries())
    b.at({ x: 0.1, y: -0.46 + i * 0.05, z: 0.15, yaw: i * 0.4 }, () => box(b.paint('shown', color), [0.26, 0.05, 0.2]));
}

/** A booth of aluminium and glass, with its door toward +z. */
export const makePhoneBox = defineProp('phoneBox', {}, (b) => {
  const [half, height] = [0.48, 2.05];
  for (const yaw of divide(4, 0, TURN).slice(1)) {
    b.at({ yaw }, () => {
      b.paint('polished');
      box(b, [0.06, height, 0.06], [half, height / 2, half], OPEN_ENDED);
      for (const [y, tall] of [
        [0.1, 0.24],
        [1, 0.05],
      ])
        box(b, [2 * half, tall, 0.04], [0, y, half], { omit: ['left', 'right'] });
      b.at({ y: height / 2 }, () => plate(b.paint('pane'), rectangle(2 * half, height), half));
      b.at({ y: height + 0.12 }, () =>
        showPicture(b.paint('screen'), lightbox('téléphone', 'weld', 'navy'), 0.9, 0.2, half + 0.05),
      );
    });
  }
  box(b.paint('polished'), [2 * half + 0.08, 0.26, 2 * half + 0.08], [0, height + 0.12, 0]);
  box(b.paint('lamp', 'fluorescent'), [0.5, 0.03, 0.12], [0, height - 0.03, 0]);
  box(b.paint('plating', 'zinc'), [2 * half, 0.06, 2 * half], [0, 0.02, 0], STANDING);
  box(b.paint('enamel', 'weld'), [0.05, 0.34, 0.05], [half - 0.14, 1.06, half + 0.04], {
    bevelled: 'front',
    bevel: 0.01,
  });
  b.at({ y: 1.4, z: 0.08 - half }, () => drawPayphone(b));
  steadyLight(b, [0, 1.7, 0.1], 'fluorescent', 5, 0.8);
  solidBox(b, [2 * half + 0.08, height + 0.25, 2 * half + 0.08]);
});
