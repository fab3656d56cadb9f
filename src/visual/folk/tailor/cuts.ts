import type { Choice } from '../dress.ts';

/** How a main garment is made. Lengths are in metres, on a grown body. */
export interface Cut {
  /** The height of the hem, as a share of the hip's. */
  hem: number;
  /** How far the hem stands out beyond the hips, and how soon: under 1 makes a dome, over 1 a trumpet. */
  flare: number;
  sweep: number;
  /** How much fuller it is behind, and at the sides. */
  train?: number;
  /** The number of folds round the hem, and their depth. */
  folds: [number, number];
  /** Room at the chest and at the waist. */
  ease: [number, number];
  /** Half the angle over which it is open in front, at the hem. */
  open?: number;
  /** Tiers of frills. */
  flounces?: number;
  /** What shows under an open one is a petticoat, and not the legs. */
  petticoat?: boolean;
  lowNeck?: boolean;
  belt?: 'strap' | 'sash' | 'ribbing';
  front?: 'buttons' | 'lacing' | 'lapels' | 'stomacher' | 'zip';
  legwear: 'hose' | 'breeches' | 'trousers';
  sleeves: Choice<'sleeves'>;
  collar?: Choice<'collar'>;
}

const LONG = { hem: 0.045, legwear: 'hose' } as const;
const TAILORED = { front: 'lapels', legwear: 'trousers', sleeves: 'fitted', collar: 'tie' } as const;

// biome-ignore format: a table reads best with one entry a line
export const CUTS: Record<Choice<'skirt'>, Cut> = {
  tunic: { hem: 0.56, flare: 0.075, sweep: 0.9, folds: [11, 0.02], ease: [0.016, 0.014], belt: 'strap', legwear: 'hose', sleeves: 'loose' },
  gown: { ...LONG, flare: 0.17, sweep: 0.9, train: 0.25, folds: [12, 0.034], ease: [0.007, 0.003], lowNeck: true, belt: 'strap', front: 'lacing', sleeves: 'fitted' },
  robe: { ...LONG, hem: 0.11, flare: 0.12, sweep: 0.9, folds: [12, 0.028], ease: [0.022, 0.03], belt: 'sash', sleeves: 'wide' },
  doublet: { hem: 0.73, flare: 0.085, sweep: 0.7, folds: [13, 0.014], ease: [0.016, 0.006], belt: 'strap', front: 'buttons', legwear: 'breeches', sleeves: 'puffed', collar: 'band' },
  coat: { hem: 0.53, flare: 0.11, sweep: 1.15, train: 0.2, folds: [9, 0.022], ease: [0.014, 0.012], open: 0.42, front: 'buttons', legwear: 'breeches', sleeves: 'cuffed', collar: 'cravat' },
  court: { ...LONG, flare: 0.23, sweep: 0.5, train: 0.45, folds: [12, 0.032], ease: [0.006, -0.012], open: 0.6, petticoat: true, lowNeck: true, front: 'stomacher', sleeves: 'puffed' },
  smock: { hem: 0.76, flare: 0.015, sweep: 0.8, folds: [9, 0.011], ease: [0.02, 0.04], legwear: 'trousers', sleeves: 'loose', collar: 'scarf' },
  jacket: { ...TAILORED, hem: 0.87, flare: 0.012, sweep: 1, folds: [6, 0.004], ease: [0.016, 0.024], open: 0.22 },
  frock: { ...TAILORED, hem: 0.6, flare: 0.016, sweep: 1, folds: [7, 0.007], ease: [0.016, 0.028], open: 0.2 },
  crinoline: { ...LONG, flare: 0.33, sweep: 0.5, train: 0.15, folds: [13, 0.016], ease: [0.006, -0.012], flounces: 3, belt: 'sash', front: 'buttons', sleeves: 'wide', collar: 'band' },
  bell: { ...LONG, flare: 0.17, sweep: 1.7, train: 0.6, folds: [10, 0.03], ease: [0.016, -0.016], belt: 'sash', front: 'buttons', sleeves: 'puffed', collar: 'band' },
  blouson: { hem: 0.99, flare: -0.004, sweep: 1, folds: [6, 0.002], ease: [0.028, 0.042], belt: 'ribbing', front: 'zip', legwear: 'trousers', sleeves: 'padded', collar: 'band' },
  suit: { hem: 0.58, flare: 0.004, sweep: 1, folds: [7, 0.005], ease: [0.014, 0.006], belt: 'sash', front: 'lapels', legwear: 'hose', sleeves: 'padded' },
  parka: { hem: 0.66, flare: 0.018, sweep: 0.8, folds: [6, 0.008], ease: [0.03, 0.036], front: 'zip', legwear: 'trousers', sleeves: 'loose', collar: 'fur' },
};
