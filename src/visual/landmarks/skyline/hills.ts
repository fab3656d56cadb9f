import { QUARTER_TURN } from '../../../core/math.ts';
import { noise } from '../../../core/noise.ts';
import { defineProp, length } from '../../decor/define-prop.ts';
import { sheet } from '../../geometry/curved.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';

/** A line of hills along x. */
export const makeHills = defineProp(
  'makeHills',
  { length: length(300, 10, 2000), height: length(40, 1, 300) },
  (b, { length: span, height }) => {
    const seed = b.random.integer(0, 99);
    const [ROWS, columns] = [4, 44];
    const ridge = (u: number, v: number): number =>
      0.5 + noise(u, v * 0.3, 6, 3, seed) * 0.35 + Math.abs(noise(u, v * 0.6, 17, 4, seed) - 0.5) * 0.4;
    // Woods and fields, in patches.
    const dress = (u: number, v: number): MeshBuilder => b.set({ shade: 0.5 + noise(u, v, 21, 5, seed + 1) * 1.6 });
    b.paint('matte', 'cypress');
    sheet(
      b,
      columns,
      ROWS,
      (u, v) => [(u - 0.5) * span, Math.sin(v * QUARTER_TURN) * height * ridge(u, v) - 1, -v * height],
      { dress },
    );
  },
);
