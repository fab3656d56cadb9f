import type { WholeStreet } from '../../street/street-file.ts';

/** Justaucorps and mantuas, with lackeys, maids and an abbé. */
// biome-ignore format: a wardrobe reads best with one outfit a line
export const CROWD: WholeStreet['crowd'] = {
  count: 19,
  dogs: 2,
  wardrobe: [
    { top: 'wine', skirt: 'coat', fabric: 'brocade', trim: 'gold', legs: 'limewash', hat: 'plumed', hatColor: 'soot', holds: 'cane' },
    { body: 'woman', top: 'blueWash', skirt: 'court', fabric: 'silk', trim: 'cream', hat: 'fontange', hatColor: 'white' },
    { body: 'woman', top: 'russet', skirt: 'gown', fabric: 'striped', apron: 'linen', collar: 'shawl', trim: 'linen', hat: 'coif', holds: 'basket' },
    { body: 'oldMan', top: 'soot', skirt: 'robe', sleeves: 'cuffed', collar: 'cravat', hairdo: 'bob', holds: 'book' },
    { top: 'forest', skirt: 'coat', trim: 'weld', legs: 'linen', hairdo: 'wig' },
    { body: 'woman', top: 'wine', skirt: 'court', fabric: 'brocade', trim: 'gold', hairdo: 'curls' },
    { top: 'burlap', skirt: 'coat', sleeves: 'rolled', collar: 'scarf', legs: 'driftwood', hat: 'straw', hatColor: 'straw', holds: 'sack' },
    { body: 'girl', top: 'rose', skirt: 'gown', fabric: 'silk', sleeves: 'puffed', trim: 'white', hairdo: 'curls' },
    { body: 'oldMan', top: 'lapis', skirt: 'coat', fabric: 'silk', trim: 'gold', legs: 'madder', hairdo: 'wig', build: 0.9 },
    { top: 'hide', skirt: 'coat', fabric: 'leather', boots: true, cape: 'blood', hat: 'plumed', hatColor: 'charcoal', beard: 'hair' },
  ],
};
