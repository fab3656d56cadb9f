import { centimetres } from '../core/math.ts';
import type { Layout } from '../layout/layout.ts';
import { straightStreet } from '../layout/straight.ts';
import { LIMITS, USUAL_LENGTH } from './file/limits.ts';
import { type LineFinder, StreetError } from './file/street-error.ts';
import type { WholeStreet } from './street-file.ts';

/** The camera may pass the end of the street by this much, and needs this much room. */
const ENDS = { beyond: 2, apart: 8 };

type Extent = Pick<WholeStreet, 'length' | 'width' | 'ends' | 'ground' | 'buildings'>;

/** The layout that a street's file describes. */
export const layoutOf = ({ length = USUAL_LENGTH, width, ends, ground, buildings }: Extent): Layout =>
  straightStreet({ length, width, ends, ground, buildings });

/** Throws if the ends or the spawn lie outside the street. */
export function checkedLayoutOf(street: Extent & Pick<WholeStreet, 'spawn'>, lineOf?: LineFinder): Layout {
  const { length = USUAL_LENGTH, spawn } = street;
  const layout = layoutOf(street);
  const { minX, maxX, minZ, maxZ } = layout.bounds;
  const furthest = length / 2 + ENDS.beyond;
  const refuse = (path: string, message: string): never => {
    throw new StreetError([{ path, line: lineOf?.(path), message }]);
  };
  if (length > LIMITS.length) refuse('length', `with no plan, the limit is ${LIMITS.length} m; got ${length}.`);
  if (minZ < -furthest || maxZ > furthest || maxZ - minZ < ENDS.apart)
    refuse(
      'ends',
      `expected two values from ${-furthest} to ${furthest}, the second ${ENDS.apart} or more above the first; got ${minZ} and ${maxZ}.`,
    );
  if (spawn.x < minX || spawn.x > maxX || spawn.z < minZ || spawn.z > maxZ)
    refuse(
      'spawn',
      `expected x from ${centimetres(minX)} to ${centimetres(maxX)}, and z from ${minZ} to ${maxZ}; got ${spawn.x} and ${spawn.z}.`,
    );
  return layout;
}
