import type { WholeStreet } from '../../street/street-file.ts';

/** Hoods, kirtles and tunics, from the porter to the draper. */
// biome-ignore format: a wardrobe reads best with one outfit a line
export const CROWD: WholeStreet['crowd'] = {
  count: 18,
  dogs: 2,
  wardrobe: [
    { body: 'woman', top: 'madder', skirt: 'gown', apron: 'linen', hat: 'coif', holds: 'jug', sleeves: 'rolled' },
    { top: 'russet', legs: 'forest', hat: 'hood', hatColor: 'woad', holds: 'sack', beard: 'hair' },
    { body: 'woman', top: 'lapis', skirt: 'gown', fabric: 'brocade', sleeves: 'wide', collar: 'fur', trim: 'gold', hat: 'veil' },
    { body: 'oldMan', top: 'plum', skirt: 'robe', collar: 'fur', hat: 'chaperon', hatColor: 'blood', beard: 'hair', build: 0.8 },
    { body: 'boy', top: 'ochre', legs: 'woad', hat: 'coif' },
    { body: 'oldWoman', top: 'driftwood', skirt: 'gown', apron: 'burlap', collar: 'shawl', trim: 'russet', hat: 'veil', holds: 'cane' },
    { top: 'forest', legs: 'madder', trim: 'weld', boots: true, cape: 'russet' },
    { body: 'man', top: 'wood', skirt: 'robe', hairdo: 'bald', holds: 'book' },
    { body: 'woman', top: 'woad', skirt: 'gown', hat: 'hood', hatColor: 'weld', holds: 'basket' },
    { top: 'burlap', legs: 'oxblood', sleeves: 'rolled', hat: 'straw', hatColor: 'straw' },
    { body: 'girl', top: 'sageWash', skirt: 'gown', apron: 'linen' },
  ],
};
