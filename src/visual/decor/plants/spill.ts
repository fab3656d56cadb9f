import * as v from 'valibot';
import { QUARTER_TURN, spread, TURN } from '../../../core/math.ts';
import { keyOf } from '../../../core/options.ts';
import { lump, sheet } from '../../geometry/curved.ts';
import { card } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { defineProp, length } from '../define-prop.ts';

/** Over the crown of any road. */
const LIFT = 0.025;

interface Debris {
  perSquareMetre: number;
  draw(b: MeshBuilder): void;
}

const DEBRIS = {
  coal: {
    perSquareMetre: 26,
    draw(b) {
      const size = 0.015 + b.random.next() ** 4 * 0.06;
      lump(b.paint('coal'), [size * 1.3, size, size], [0, size * 0.3 - LIFT, 0], 4);
    },
  },
  petals: {
    perSquareMetre: 4,
    draw(b) {
      b.paint('fallenLeaves', b.random.pick(['lavender', 'blossom', 'cherry']), 1.3);
      b.at({ y: b.random.range(0, 0.01), pitch: -QUARTER_TURN }, () => card(b, 0.22, 0.22));
    },
  },
  paper: {
    perSquareMetre: 0.8,
    draw(b) {
      const size = b.random.range(0.12, 0.3);
      b.paint('matte', b.random.pick(['limewash', 'limewash', 'weld', 'fuchsia']), 0.7);
      sheet(b, 3, 2, (u, v) => [
        (u - 0.5) * size,
        Math.abs(Math.sin(u * 5 + v * 3)) * size * 0.12,
        (0.5 - v) * size * 1.4,
      ]);
    },
  },
} satisfies Record<string, Debris>;

/** What has fallen on an oval of ground along z, most thickly in its middle. It is walked over. */
export const makeSpill = defineProp(
  'spill',
  { of: v.optional(keyOf(DEBRIS), 'coal'), length: length(3, 0.5, 12), width: length(1.5, 0.5, 6) },
  (b, { of, length: span, width }) => {
    const { perSquareMetre, draw }: Debris = DEBRIS[of];
    for (const out of spread(Math.ceil(span * width * perSquareMetre), 0, 0.5)) {
      const turn = b.random.range(0, TURN);
      b.at({ x: Math.sin(turn) * out * width, y: LIFT, z: Math.cos(turn) * out * span, yaw: turn * 7 }, () => draw(b));
    }
  },
);
