import type { Anatomy } from './anatomy.ts';
import { HEN, PIGEON } from './fowl.ts';
import { HORSE, MULE } from './horse.ts';
import { CAT, DOG } from './pets.ts';

export const SPECIES = { horse: HORSE, mule: MULE, dog: DOG, cat: CAT, hen: HEN, pigeon: PIGEON } satisfies Record<
  string,
  Anatomy
>;
export type Species = keyof typeof SPECIES;
