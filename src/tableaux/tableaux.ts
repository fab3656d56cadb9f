import type { Object3D } from 'three';
import type { Street, StreetOptions } from './street.ts';

export interface Tableau {
  year: number;
  /** Fetches the street's own code, which no other street pays for. */
  load(): Promise<(scene: Object3D, theme?: undefined, options?: StreetOptions) => Street>;
}

/** The streets, in the order of the walk. */
export const TABLEAUX: readonly Tableau[] = [
  { year: 1350, load: async () => (await import('./lanternes/index.ts')).createStreet },
];
