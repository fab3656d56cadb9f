import { SIDES, type Vec3 } from '../../../core/math.ts';
import { box } from '../../geometry/boxes.ts';
import { lathe, sleeve, tube } from '../../geometry/curved.ts';
import { solidPost } from '../../geometry/declare.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { arc } from '../../geometry/outlines.ts';
import { defineProp } from '../define-prop.ts';

const STAVES = 12;

/** A cooper's pail. Two staves rise above the rest to take its rope. */
export function drawBucket(b: MeshBuilder, filling: 'water' | 'coal' = 'water'): void {
  lathe(
    b.paint('planks', 'pine'),
    [
      [0.13, 0],
      [0.17, 0.28],
      [0.152, 0.28],
      [0.14, 0.2],
    ],
    STAVES,
  );
  for (const side of SIDES)
    b.at({ x: side * 0.166, y: 0.31, roll: -side * 0.14 }, () =>
      box(b, [0.02, 0.08, 0.07], [0, 0, 0], { omit: ['bottom'] }),
    );
  if (filling === 'water') sleeve(b.paint('lacquer', 'water', 0.5), [0.145, 0.21], [0, 0.21], STAVES);
  else sleeve(b.paint('coal'), [0.15, 0.25], [0, 0.29], STAVES);
  b.paint('iron');
  for (const y of [0.04, 0.2]) sleeve(b, [0.135 + y / 7, y], [0.139 + y / 7, y + 0.03], STAVES);
  const rope = arc(0.17, 0, Math.PI, 8).map(([x, y]): Vec3 => [x, 0.32 + y * 0.72, 0]);
  tube(b.paint('hay', 'burlap'), rope, 0.011, 3);
}

export const makeBucket = defineProp('makeBucket', {}, (b) => {
  b.at({ y: -0.01 }, () => drawBucket(b));
  solidPost(b, 0.18, 0.45);
});
