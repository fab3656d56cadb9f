import { divide } from '../../core/math.ts';
import { USUAL_LENGTH } from '../file/limits.ts';

/** A recipe's counts are for this many metres. */
export const STRETCH = USUAL_LENGTH;

const AHEAD_OF_SPAWN = 9;

/** A length of street that is furnished and peopled as one. */
export interface Stretch {
  from: number;
  to: number;
  /** Where its first feature and its first walker are: in the first stretch, just ahead of whoever arrives. */
  opening: number;
}

export function stretchesOf(length: number): Stretch[] {
  const ends = divide(Math.max(1, Math.round(length / STRETCH)), -length / 2, length / 2);
  return ends.slice(1).map((to, i) => ({ from: ends[i], to, opening: ends[i] + (i === 0 ? AHEAD_OF_SPAWN : 1) }));
}
