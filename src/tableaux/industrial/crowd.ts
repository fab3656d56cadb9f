import type { WholeStreet } from '../../street/street-file.ts';

/** Smocks and shawls on their way to the works, and a few frock coats and crinolines. */
// biome-ignore format: a wardrobe reads best with one outfit a line
export const CROWD: WholeStreet['crowd'] = {
  count: 23,
  dogs: 1,
  wardrobe: [
    { top: 'woad', skirt: 'smock', legs: 'charcoal', trim: 'madder', hat: 'cap', hatColor: 'charcoal', beard: 'hair' },
    { body: 'woman', top: 'driftwood', skirt: 'gown', collar: 'shawl', trim: 'wine', apron: 'linen', hat: 'coif', holds: 'basket' },
    { top: 'soot', skirt: 'frock', legs: 'granite', hat: 'topHat', hatColor: 'soot', holds: 'cane', build: 0.7 },
    { top: 'russet', skirt: 'jacket', fabric: 'checked', collar: 'scarf', legs: 'navy', hat: 'cap', hatColor: 'hide' },
    { body: 'woman', top: 'forest', skirt: 'crinoline', fabric: 'silk', trim: 'soot', hat: 'bonnet', hatColor: 'cream' },
    { body: 'boy', top: 'slateLight', skirt: 'smock', legs: 'hide', hat: 'cap', hatColor: 'navy' },
    { top: 'linen', skirt: 'smock', fabric: 'striped', sleeves: 'rolled', apron: 'hide', legs: 'navy', holds: 'sack' },
    { body: 'oldWoman', top: 'charcoal', skirt: 'gown', collar: 'shawl', trim: 'granite', hat: 'bonnet', hatColor: 'soot' },
    { body: 'oldMan', top: 'hide', skirt: 'frock', legs: 'charcoal', hat: 'bowler', hatColor: 'soot', beard: 'hair' },
    { body: 'woman', top: 'navy', skirt: 'bell', fabric: 'checked', sleeves: 'rolled', apron: 'burlap' },
  ],
};
