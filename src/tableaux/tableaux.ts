import type { Era } from '../visual/eras.ts';
import type { StreetDefinition } from './compose-street.ts';
import type { Gate } from './street.ts';

export interface Tableau {
  /** These three are those of the street's file, and are needed before it is fetched. The name shows during the wait. */
  name?: string;
  year: number;
  era: Era;
  /** Fetches the street's own code, which no other street pays for. */
  load(): Promise<{ STREET: StreetDefinition }>;
}

/** The streets, in the order of the walk. The gates, the timeline, the workshop and the tests all read this list. */
export const TABLEAUX: readonly Tableau[] = [
  { name: 'Rue des Lanternes', year: 1350, era: 'medieval', load: () => import('./lanternes/index.ts') },
  { name: 'Rue des Perspectives', year: 1520, era: 'renaissance', load: () => import('./perspectives/index.ts') },
  { name: 'Rue du Roi-Soleil', year: 1680, era: 'grandSiecle', load: () => import('./roi-soleil/index.ts') },
  { name: 'Rue des Forges', year: 1860, era: 'industrial', load: () => import('./forges/index.ts') },
  { name: 'Boulevard des Lumières', year: 1900, era: 'belleEpoque', load: () => import('./lumieres/index.ts') },
  { name: 'Rue des Néons', year: 1984, era: 'neon', load: () => import('./neons/index.ts') },
  { name: 'Rue des Jardins', year: 2126, era: 'future', load: () => import('./jardins/index.ts') },
];

/** The number of the street on the other side of a gate. The last leads round to the first. */
export const beyond = (tableau: number, leads: Gate['leads']): number =>
  ((tableau - 1 + (leads === 'forward' ? 1 : -1) + TABLEAUX.length) % TABLEAUX.length) + 1;
