import { smoothstep, TURN } from '../../../core/math.ts';
import { noise } from '../../../core/noise.ts';
import type { Pattern } from '../pattern.ts';
import { scattered } from '../scatter.ts';
import { STROKES } from './embroidery-design.ts';

const leafy = scattered('embroidery', {
  count: 2600,
  size: 0.017,
  place(random, order) {
    const [u, v, half] = STROKES[order % STROKES.length](random.next());
    return { u: u + random.jitter(half + 0.008), v: v + random.jitter(half + 0.008), heading: random.range(0, TURN) };
  },
  outline: (along) => (1 - along * along) * 0.62,
});

/** Scrolls and leaves, to be mirrored about the card's edges: the box of a parterre, or the crest of a gate. */
export const embroidery: Pattern = {
  ...leafy,
  paint(texel, u, v) {
    leafy.paint(texel, u, v);
    texel.blend(0.04, 0.06, 0.04, smoothstep(0.56, 0.4, noise(u, v, 34, 34, 12)) * 0.85);
  },
};
