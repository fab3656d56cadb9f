import type { StreetDefinition } from './compose-street.ts';

export interface Tableau {
  year: number;
  /** Fetches the street's own code, which no other street pays for. */
  load(): Promise<{ STREET: StreetDefinition }>;
}

/** The streets, in the order of the walk. */
export const TABLEAUX: readonly Tableau[] = [
  { year: 1350, load: () => import('./lanternes/index.ts') },
  { year: 1520, load: () => import('./perspectives/index.ts') },
  { year: 1680, load: () => import('./roi-soleil/index.ts') },
  { year: 1860, load: () => import('./forges/index.ts') },
  { year: 1900, load: () => import('./lumieres/index.ts') },
];
