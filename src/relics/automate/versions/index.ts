import type { Era } from '../../eras.ts';
import { type AutomateVersion, readVersion } from '../schema.ts';
import { ASTROLABE } from './astrolabe.ts';
import { CARILLON } from './carillon.ts';
import { JAQUEMART } from './jaquemart.ts';
import { ORCHESTRION } from './orchestrion.ts';
import { PLANETAIRE } from './planetaire.ts';
import { REGULATEUR } from './regulateur.ts';
import { TRANSISTOR } from './transistor.ts';

export const VERSIONS: Record<Era, AutomateVersion> = {
  medieval: readVersion(JAQUEMART),
  renaissance: readVersion(ASTROLABE),
  grandSiecle: readVersion(CARILLON),
  industrial: readVersion(REGULATEUR),
  belleEpoque: readVersion(ORCHESTRION),
  neon: readVersion(TRANSISTOR),
  future: readVersion(PLANETAIRE),
};
