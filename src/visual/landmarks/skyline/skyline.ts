import * as v from 'valibot';
import { keyOf } from '../../../core/options.ts';
import { defineProp, length } from '../../decor/define-prop.ts';
import { BLOCKS } from './skyline-blocks.ts';

/** A row of plain blocks along x, to stand behind a street of 1860 or later. */
export const makeSkyline = defineProp(
  'makeSkyline',
  { length: length(40, 4, 1000), height: length(12, 4, 100), town: v.optional(keyOf(BLOCKS), 'mills') },
  (b, { length: span, height, town }) => {
    const shares = Array.from({ length: Math.max(1, Math.round(span / 9)) }, () => b.random.range(7, 11));
    const total = shares.reduce((sum, share) => sum + share);
    let left = -span / 2;
    for (const share of shares) {
      const width = (share * span) / total;
      b.at({ x: left + width / 2, z: b.random.jitter(1.5) }, () =>
        BLOCKS[town](b, width, height * b.random.range(0.72, 1.25)),
      );
      left += width;
    }
  },
);
