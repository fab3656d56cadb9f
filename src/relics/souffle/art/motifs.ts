import { oval, panel, radial, rays, ring } from '../../drawing/paths.ts';
import type { Pigment } from './marks.ts';

/** What a blast scatters and what drifts in the air: about 20 units across, flying to the right. */
interface Motif {
  fill?: string;
  stroke?: string;
  /** Drawn over the rest, in a second colour. */
  heart?: string;
  /** The colour of an outline, for what would be lost on a pale floor. */
  edge?: Pigment;
  size: number;
  alpha?: number;
  tumbles?: boolean;
}

const motifs = {
  sparks: { fill: `${radial(0, 0, 4, 9, 2.2)}M0 -1.2L-26 0L0 1.2Z`, heart: ring(0, 0, 1.8), size: 1 },
  flames: {
    fill: 'M-9 0C-9 -9 1 -9 5 -5Q8 -3 12 -6Q12 -2 10 0Q14 1 18 -1C14 8 -9 13 -9 0Z',
    heart: 'M-6 1C-6 -5 1 -4 3 -1Q6 2 10 2C5 7 -6 7 -6 1Z',
    edge: 'red',
    size: 1.5,
  },
  leaves: { fill: 'M-9 0Q-1 -9 10 0Q-1 9 -9 0Z', heart: 'M-12 0L-2 -0.7L7 0L-2 0.7Z', size: 1, tumbles: true },
  gusts: { stroke: 'M-22 2Q-8 5 3 2C13 -1 9 -11 2 -8Q-2 -5 2 -3M-16 7Q-2 10 9 6', size: 1.4 },
  bubbles: { fill: ring(0, 0, 7), heart: oval(-2.5, -2.5, 2, 1.5), size: 1.1 },
  petals: {
    fill: 'M-9 0Q0 -10 9 -3L6 0L9 3Q0 10 -9 0Z',
    heart: 'M-9 0L0 -1.6L3 0L0 1.6Z',
    edge: 'earth',
    size: 1.15,
    tumbles: true,
  },
  steam: {
    fill: `${ring(-5, 2, 6)}${ring(1, -2, 8)}${ring(8, 3, 5)}${ring(1, 4, 5)}`,
    size: 2.3,
    alpha: 0.35,
    tumbles: true,
  },
  pixels: {
    fill: `${panel(-4, -4, 8, 8)}${panel(-12, -2.5, 5, 5)}${panel(-19, -1.5, 3, 3)}`,
    heart: panel(-2, -2, 4, 4),
    size: 1.1,
  },
  seeds: { stroke: `M-12 0H4${rays(4, 0, 2, 8, 9)}`, fill: oval(-12, 0, 3.5, 1.8), size: 1.1 },
} satisfies Record<string, Motif>;

export type MotifName = keyof typeof motifs;
export const MOTIFS: Record<MotifName, Motif> = motifs;
export const MOTIF_NAMES = Object.keys(motifs) as MotifName[];
