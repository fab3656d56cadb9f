import { Random } from '../../core/random.ts';
import type { StreetFile } from '../street-file.ts';

/**
 * The name that a street file's scores are stored under: its era, its seed, and its name or else a fingerprint of this
 * edition. Editions that differ only by their fingerprints share their scores: see `src/relics/scores/kin.ts`.
 */
export function streetId({ $schema: _schema, format: _format, ...file }: StreetFile): string {
  const { era, seed = 0, name } = file;
  return JSON.stringify([era, `${seed}`, name || new Random(JSON.stringify(file)).integer(0, 2 ** 32 - 1)]);
}
