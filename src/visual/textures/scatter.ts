import { lerp, smoothstep, TURN } from '../../core/math.ts';
import { hash, Random } from '../../core/random.ts';
import type { Pattern } from './pattern.ts';

/** Where a piece lies and which way it points. */
export interface Sprout {
  u: number;
  v: number;
  heading: number;
}

interface Scatter {
  count: number;
  /** Half the length of one piece, as a fraction of the card. */
  size: number;
  place(random: Random, order: number): Sprout;
  /** Half the width of a piece at `along`, which runs from -1 to 1; in units of `size`. */
  outline(along: number): number;
}

const BINS = 12;

/** A cut-out card strewn with overlapping pieces: leaves, blades or straws. */
export function scattered(name: string, { count, size, place, outline }: Scatter): Pattern {
  const random = new Random(name);
  const pieces = Array.from({ length: count }, (_, order) => {
    const { u, v, heading } = place(random, order);
    const length = size * random.range(0.65, 1);
    return { u, v, length, cos: Math.cos(heading) / length, sin: Math.sin(heading) / length, order };
  }).reverse();
  // Each texel then tries a handful of pieces, not all of them.
  const bins = Array.from({ length: BINS * BINS }, (_, bin) => {
    const [u, v] = [((bin % BINS) + 0.5) / BINS, (Math.floor(bin / BINS) + 0.5) / BINS];
    return pieces.filter((piece) => Math.hypot(piece.u - u, piece.v - v) < piece.length * 1.2 + 0.71 / BINS);
  });
  return {
    tile: 1,
    depth: 0.02,
    paint(texel, u, v) {
      texel.alpha = 0;
      texel.height = 0.3;
      texel.tone(0.55);
      for (const piece of bins[Math.floor(v * BINS) * BINS + Math.floor(u * BINS)]) {
        const along = (u - piece.u) * piece.cos + (v - piece.v) * piece.sin;
        if (Math.abs(along) >= 1) continue;
        const offset = (v - piece.v) * piece.cos - (u - piece.u) * piece.sin;
        const across = Math.abs(offset) / outline(along);
        if (across >= 1) continue;
        const depth = piece.order / count;
        texel.alpha = 1;
        texel.height =
          0.4 + across * 0.15 + (offset * (hash(piece.order, 2) - 0.5) + along * (hash(piece.order, 3) - 0.5)) * 0.8;
        texel.tone(lerp(0.35, 1, depth) * (0.8 + 0.2 * smoothstep(0.2, 0, across)), (hash(piece.order, 1) - 0.4) * 0.3);
        return;
      }
    },
  };
}

export function inDisc(random: Random, radius: number): Sprout {
  const heading = random.range(0, TURN);
  const reach = radius * random.next() ** 0.65;
  return { u: 0.5 + Math.cos(heading) * reach, v: 0.5 + Math.sin(heading) * reach, heading };
}
