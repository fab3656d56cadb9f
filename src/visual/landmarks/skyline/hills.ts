import { optional } from 'valibot';
import { QUARTER_TURN, smoothstep } from '../../../core/math.ts';
import { noise } from '../../../core/noise.ts';
import { flag } from '../../../core/options.ts';
import { defineProp, length } from '../../decor/define-prop.ts';
import { sheet } from '../../geometry/curved.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';

/** The share of its length over which each end of a tapered line comes down. */
const TAPER = 0.16;

/** A line of hills along x. */
export const makeHills = defineProp(
  'makeHills',
  { length: length(300, 10, 2000), height: length(40, 1, 300), tapered: optional(flag, false) },
  (b, { length: span, height, tapered }) => {
    const seed = b.random.integer(0, 99);
    const [ROWS, columns] = [4, 44];
    const ridge = (u: number, v: number): number =>
      0.5 + noise(u, v * 0.3, 6, 3, seed) * 0.35 + Math.abs(noise(u, v * 0.6, 17, 4, seed) - 0.5) * 0.4;
    const taper = (u: number): number => (tapered ? smoothstep(0, TAPER, Math.min(u, 1 - u)) : 1);
    // Woods and fields, in patches.
    const dress = (u: number, v: number): MeshBuilder => b.set({ shade: 0.5 + noise(u, v, 21, 5, seed + 1) * 1.6 });
    b.paint('matte', 'cypress');
    sheet(
      b,
      columns,
      ROWS,
      (u, v) => [(u - 0.5) * span, Math.sin(v * QUARTER_TURN) * height * ridge(u, v) * taper(u) - 1, -v * height],
      { dress },
    );
  },
);
