import type { StreetDefinition } from './compose-street.ts';
import type { Gate } from './street.ts';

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
  { year: 1984, load: () => import('./neons/index.ts') },
  { year: 2126, load: () => import('./jardins/index.ts') },
];

/** The number of the street on the other side of a gate. The last leads round to the first. */
export const beyond = (tableau: number, leads: Gate['leads']): number =>
  ((tableau - 1 + (leads === 'forward' ? 1 : -1) + TABLEAUX.length) % TABLEAUX.length) + 1;
