import type { WholeStreet } from '../../street/street-file.ts';

/** Blousons, padded shoulders and raincoats, some under umbrellas. */
// biome-ignore format: a wardrobe reads best with one outfit a line
export const CROWD: WholeStreet['crowd'] = {
  count: 36,
  dogs: 1,
  wardrobe: [
    { top: 'soot', skirt: 'blouson', fabric: 'leather', legs: 'woad', shoes: 'white' },
    { body: 'woman', top: 'fuchsia', skirt: 'suit', trim: 'soot', legs: 'soot', hairdo: 'curls', holds: 'bag' },
    { top: 'burlap', skirt: 'frock', legs: 'charcoal', hatColor: 'navy', holds: 'umbrella' },
    { body: 'woman', top: 'turquoise', skirt: 'blouson', fabric: 'silk', trim: 'white', legs: 'woad', shoes: 'white', hairdo: 'long' },
    { body: 'boy', top: 'weld', skirt: 'parka', collar: 'band', legs: 'woad', boots: true, shoes: 'vermilion' },
    { top: 'granite', skirt: 'jacket', sleeves: 'padded', hatColor: 'vermilion', legs: 'granite', holds: 'bag', skin: 0x8c5c3e, hair: 'soot' },
    { body: 'oldWoman', top: 'plum', skirt: 'suit', fabric: 'checked', collar: 'scarf', hatColor: 'rose', hairdo: 'bob', holds: 'umbrella' },
    { top: 'vermilion', skirt: 'blouson', fabric: 'quilted', trim: 'white', legs: 'charcoal', hairdo: 'bob', beard: 'hair' },
    { body: 'woman', top: 'cream', skirt: 'frock', collar: 'scarf', trim: 'lapis', legs: 'soot', boots: true, hairdo: 'bob', skin: 0xa4704c },
    { body: 'oldMan', top: 'forest', skirt: 'parka', legs: 'hide', hat: 'cap', hatColor: 'hide' },
  ],
};
