import type { Bounds } from '../core/colliders.ts';
import { USUAL_LENGTH } from './file/limits.ts';
import { type LineFinder, StreetError } from './file/street-error.ts';
import type { WholeStreet } from './street-file.ts';

const CAMERA_HALF_WIDTH = 7.7;
/** Longer than this, a street cannot be drawn whole within the budget. */
const LONGEST_WHOLE = 48;
/** The camera may pass the end of the street by this much, and needs this much room. */
const ENDS = { beyond: 2, apart: 8 };

/** Whether a street is thinned with distance. */
export const isLong = (length: number): boolean => length > LONGEST_WHOLE;

/** Where the camera and the traveler may go, about the street's centre. Throws if the ends or the spawn lie outside. */
export function boundsOf(
  { length = USUAL_LENGTH, ends = [-length / 2, length / 2], spawn }: Pick<WholeStreet, 'length' | 'ends' | 'spawn'>,
  lineOf?: LineFinder,
): Bounds {
  const [minZ, maxZ] = ends;
  const furthest = length / 2 + ENDS.beyond;
  const refuse = (path: string, message: string): never => {
    throw new StreetError([{ path, line: lineOf?.(path), message }]);
  };
  if (minZ < -furthest || maxZ > furthest || maxZ - minZ < ENDS.apart)
    refuse(
      'ends',
      `expected two values from ${-furthest} to ${furthest}, the second ${ENDS.apart} or more above the first; got ${minZ} and ${maxZ}.`,
    );
  if (Math.abs(spawn.x) > CAMERA_HALF_WIDTH || spawn.z < minZ || spawn.z > maxZ)
    refuse(
      'spawn',
      `expected x within ${CAMERA_HALF_WIDTH} of the axis, and z from ${minZ} to ${maxZ}; got ${spawn.x} and ${spawn.z}.`,
    );
  return { minX: -CAMERA_HALF_WIDTH, maxX: CAMERA_HALF_WIDTH, minZ, maxZ };
}
