import { EMBLEMS } from '../../../visual/signs/emblems.ts';
import { type Figure, rays, ring } from '../../../visual/signs/pen.ts';
import type { Words } from '../../game.ts';
import type { AutomateVersion } from '../schema.ts';

interface Look {
  name: Words;
  figure: Figure;
  /** None for a mark that the version does not describe. */
  colour?: string;
}

export const NEUTRAL: Look = {
  name: { en: 'blank', fr: 'vide' },
  figure: { fill: ring(50, 50, 7), stroke: rays(50, 50, 16, 26, 8) },
};

const FIGURES = new Map<string, Figure>(Object.entries(EMBLEMS));

/** Whatever is missing, the symbol or only its figure, the neutral one stands in. */
export function lookOf({ symbols }: AutomateVersion, mark: string): Look {
  const symbol = symbols[mark];
  return symbol ? { ...symbol, figure: FIGURES.get(symbol.emblem) ?? NEUTRAL.figure } : NEUTRAL;
}
