import type { Era } from '../../eras.ts';
import { type Passe, readVersion } from '../schema.ts';
import { belleEpoque } from './belle-epoque.ts';
import { future } from './future.ts';
import { grandSiecle } from './grand-siecle.ts';
import { industrial } from './industrial.ts';
import { medieval } from './medieval.ts';
import { neon } from './neon.ts';
import { renaissance } from './renaissance.ts';

export const VERSIONS: Record<Era, Passe> = {
  medieval: readVersion(medieval),
  renaissance: readVersion(renaissance),
  grandSiecle: readVersion(grandSiecle),
  industrial: readVersion(industrial),
  belleEpoque: readVersion(belleEpoque),
  neon: readVersion(neon),
  future: readVersion(future),
};
