import type { WholeStreet } from '../../street/street-file.ts';

/** Slashed doublets, scholars' gowns and brocade, among those who serve them. */
// biome-ignore format: a wardrobe reads best with one outfit a line
export const CROWD: WholeStreet['crowd'] = {
  count: 23,
  dogs: 2,
  wardrobe: [
    { top: 'blood', skirt: 'doublet', fabric: 'slashed', trim: 'gold', legs: 'limewash', hat: 'beret', hatColor: 'soot', beard: 'hair' },
    { body: 'woman', top: 'forest', skirt: 'court', fabric: 'brocade', trim: 'weld', hairdo: 'bun' },
    { body: 'oldMan', top: 'soot', skirt: 'robe', collar: 'fur', hat: 'beret', hatColor: 'blood', beard: 'hair', holds: 'book' },
    { body: 'woman', top: 'ochre', skirt: 'gown', apron: 'linen', sleeves: 'rolled', hat: 'coif', holds: 'basket' },
    { top: 'lapis', skirt: 'doublet', fabric: 'silk', collar: 'ruff', legs: 'soot', cape: 'oxblood', boots: true },
    { top: 'linen', legs: 'russet', sleeves: 'rolled', apron: 'hide', holds: 'crate', hairdo: 'short' },
    { body: 'woman', top: 'plum', skirt: 'gown', fabric: 'silk', sleeves: 'puffed', trim: 'gold', hat: 'veil' },
    { body: 'boy', top: 'weld', skirt: 'doublet', fabric: 'striped', legs: 'blood', hat: 'beret', hatColor: 'forest' },
    { body: 'oldWoman', top: 'charcoal', skirt: 'gown', collar: 'shawl', trim: 'linen', hat: 'veil' },
    { top: 'forest', legs: 'ochre', hat: 'beret', hatColor: 'madder', trim: 'weld' },
  ],
};
