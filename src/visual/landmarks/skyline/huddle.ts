import * as v from 'valibot';
import { spread } from '../../../core/math.ts';
import { count, keyOf } from '../../../core/options.ts';
import { defineProp } from '../../decor/define-prop.ts';
import type { DressEntry } from '../../folk/dress.ts';
import { placePerson } from '../../folk/role.ts';
import { solidPost } from '../../geometry/declare.ts';

const WORKER = { skirt: 'jacket', hat: 'cap', hatColor: 'charcoal', legs: 'charcoal' } as const;

const WARDROBES = {
  renaissance: [
    { top: 'blood', skirt: 'gown', hat: 'veil', holds: 'basket' },
    { top: 'forest', skirt: 'doublet', legs: 'soot', cape: 'soot', hat: 'beret', hatColor: 'blood' },
    { top: 'weld', skirt: 'gown', apron: 'linen', hat: 'coif' },
  ],
  industrial: [
    { ...WORKER, top: 'driftwood', apron: 'hide', holds: 'hammer', beard: 'hair' },
    { ...WORKER, top: 'russet', legs: 'navy' },
    { ...WORKER, top: 'slateLight', holds: 'shovel' },
  ],
  neon: [
    { top: 'cream', skirt: 'frock', legs: 'charcoal', hat: 'mane', hatColor: 'hair' },
    { top: 'soot', skirt: 'jacket', legs: 'woad', skin: 'hide' },
    { top: 'lapis', skirt: 'jacket', legs: 'soot', hat: 'mane', hatColor: 'ginger' },
  ],
} satisfies Record<string, DressEntry[]>;

/** Two or three people who stand talking round the origin, in the dress of an era. They never leave it. */
export const makeHuddle = defineProp(
  'huddle',
  { dress: v.optional(keyOf(WARDROBES), 'renaissance'), count: v.optional(count(2, 3), 3) },
  (b, { dress, count: many }) => {
    for (const [i, yaw] of spread(many, -2.6, 2.6).entries()) {
      const outfit: DressEntry = WARDROBES[dress][i];
      b.at({ yaw }, () =>
        b.at({ z: -0.62, scale: b.random.range(0.94, 1.03) }, () => placePerson(b, outfit, { activity: 'talk' })),
      );
    }
    solidPost(b, 0.95, 1.8);
  },
);
