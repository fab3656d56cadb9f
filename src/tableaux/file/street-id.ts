import { Random } from '../../core/random.ts';
import type { StreetFile } from '../street-file.ts';

/**
 * What tells one street file from another, for its scores. A street that its author has named keeps them through any
 * edit but of its era or seed. One with no name is known by all that it says.
 */
export function streetId({ $schema: _schema, format: _format, ...file }: StreetFile): string {
  const { era, seed = 0, name } = file;
  return JSON.stringify([era, `${seed}`, name || new Random(JSON.stringify(file)).integer(0, 2 ** 32 - 1)]);
}
