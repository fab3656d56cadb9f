import type { Manifest } from './manifest.ts';
import { byEra, type Era } from './tableaux.ts';

const LOADERS = byEra(import.meta.glob<Manifest>('./*/index.ts', { import: 'ERA' }));

/** Fetches an era's own code, which no other era pays for. */
export const loadEra = (era: Era): Promise<Manifest> => LOADERS[era]();
