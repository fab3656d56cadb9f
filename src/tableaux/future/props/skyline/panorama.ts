import * as v from 'valibot';
import { lerp, spread } from '../../../../core/math.ts';
import { oneOf } from '../../../../core/options.ts';
import { defineProp, length } from '../../../../visual/decor/define-prop.ts';
import { sheet } from '../../../../visual/geometry/curved.ts';

/** How many times as long as high each half of a strip is drawn. */
const ASPECTS = { alps: 4, firWood: 2.4, farTown: 2 };
/** Keeps the foot of one half of the strip from bleeding into the sky of the other. */
const MARGIN = 0.01;

/** Mountains, a wood of firs or a town, painted on a band along x that bows about the viewer. For the horizon only. */
export const makePanorama = defineProp(
  'panorama',
  {
    of: v.optional(oneOf(['alps', 'firWood', 'farTown']), 'alps'),
    length: length(300, 10, 1000),
    height: length(60, 2, 200),
  },
  (b, { of, length: span, height }) => {
    const pieces = Math.max(1, Math.round(span / height / ASPECTS[of]));
    const first = b.random.integer(0, 1);
    b.paint(of);
    for (const [piece, middle] of spread(pieces, -0.5, 0.5).entries()) {
      const half = (piece + first) % 2;
      sheet(
        b,
        12,
        1,
        (u, up) => {
          const along = middle + (u - 0.5) / pieces;
          // It sinks into the ground at both ends.
          return [along * span, up * (1 - (2 * along) ** 8 * 0.9) * height - 0.2, along * along * span * 0.3];
        },
        { uv: (u, up) => [lerp(0.001, 0.999, u), (half + lerp(MARGIN, 1 - 3 * MARGIN, up)) / 2] },
      );
    }
  },
);
