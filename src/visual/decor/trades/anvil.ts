import { box } from '../../geometry/boxes.ts';
import { lathe, rod, sleeve, tube } from '../../geometry/curved.ts';
import { haunts, solidPost } from '../../geometry/declare.ts';
import { prism } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { defineProp } from '../define-prop.ts';

function drawAnvil(b: MeshBuilder): void {
  const stump = 0.48;
  b.paint('wood', 'darkOak');
  lathe(
    b,
    [
      [0.33, -0.04],
      [0.27, 0.14],
      [0.26, stump],
    ],
    9,
    { swell: (turn) => 1 + 0.05 * Math.sin(turn * 4) },
  );
  sleeve(b.paint('wood', 'pine'), [0.27, stump], [0, stump], 9);
  b.at({ y: stump }, () => {
    b.paint('iron', 'steel', 0.6);
    prism(
      b,
      [
        [-0.18, 0],
        [0.18, 0],
        [0.18, 0.04],
        [0.08, 0.1],
        [0.1, 0.18],
        [0.3, 0.25],
        [0.3, 0.3],
        [-0.16, 0.3],
        [-0.16, 0.19],
        [-0.08, 0.11],
        [-0.18, 0.04],
      ],
      -0.075,
      0.075,
    );
    tube(
      b,
      [
        [-0.15, 0.235, 0],
        [-0.3, 0.25, 0],
        [-0.44, 0.285, 0],
      ],
      [0.062, 0.042, 0.003],
      6,
    );
    // A bar at a red heat.
    box(b.paint('glow', 'ember', 0.5), [0.2, 0.018, 0.03], [0.06, 0.309, 0]);
    rod(b.paint('iron'), [0.16, 0.309, 0], [0.42, 0.309, 0], 0.01);
    haunts(b, 'work', [0.04, 0.318, 0]);
  });
  solidPost(b, 0.4, 0.82);
}

/** An anvil on its stump, with a bar to be forged. */
export const makeAnvil = defineProp('makeAnvil', {}, drawAnvil);
