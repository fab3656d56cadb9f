import type { WholeStreet } from '../../street/street-file.ts';

/** Quilted capes, parkas and knits, hemmed with light. */
// biome-ignore format: a wardrobe reads best with one outfit a line
export const CROWD: WholeStreet['crowd'] = {
  count: 20,
  dogs: 2,
  wardrobe: [
    { body: 'woman', top: 'teal', skirt: 'parka', fabric: 'quilted', legs: 'charcoal', boots: true, hat: 'beanie', hatColor: 'cream', piping: 'cyan' },
    { top: 'charcoal', skirt: 'frock', collar: 'scarf', trim: 'mustard', legs: 'navy', cape: 'terracotta', boots: true, beard: 'hair', skin: 0x8c5c3e },
    { body: 'oldWoman', top: 'plum', skirt: 'robe', fabric: 'quilted', collar: 'fur', hairdo: 'bob', piping: 'lantern', holds: 'cane' },
    { body: 'girl', top: 'vermilion', skirt: 'parka', fabric: 'quilted', legs: 'navy', boots: true, hat: 'beanie', hatColor: 'white' },
    { top: 'cream', skirt: 'blouson', fabric: 'knit', collar: 'scarf', trim: 'vermilion', legs: 'forest', boots: true, holds: 'cup' },
    { body: 'woman', top: 'mustard', skirt: 'robe', hat: 'hood', hatColor: 'cream', piping: 'cyan', holds: 'lantern', skin: 0xa4704c },
    { body: 'oldMan', top: 'forest', skirt: 'parka', legs: 'charcoal', boots: true, hat: 'beanie', hatColor: 'terracotta', beard: 'hair' },
    { body: 'woman', top: 'lapis', skirt: 'suit', fabric: 'knit', collar: 'fur', legs: 'soot', boots: true, cape: 'cream', hairdo: 'long' },
    { top: 'terracotta', skirt: 'parka', fabric: 'quilted', legs: 'slateLight', boots: true, piping: 'cyan', holds: 'crate' },
  ],
};
