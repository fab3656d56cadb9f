import type { WholeStreet } from '../../street/street-file.ts';

/** Bell skirts and wide hats, boaters and frock coats, and those who deliver to them. */
// biome-ignore format: a wardrobe reads best with one outfit a line
export const CROWD: WholeStreet['crowd'] = {
  count: 34,
  dogs: 2,
  wardrobe: [
    { body: 'woman', top: 'cream', skirt: 'bell', fabric: 'silk', trim: 'rose', hat: 'picture', hatColor: 'straw' },
    { top: 'charcoal', skirt: 'frock', legs: 'granite', trim: 'wine', hat: 'topHat', hatColor: 'soot', beard: 'hair', holds: 'cane' },
    { top: 'linen', skirt: 'jacket', fabric: 'striped', legs: 'linen', trim: 'navy', hat: 'boater', hatColor: 'straw' },
    { body: 'woman', top: 'plum', skirt: 'bell', collar: 'fur', trim: 'soot', hat: 'picture', hatColor: 'soot', holds: 'bag' },
    { body: 'girl', top: 'blueWash', skirt: 'smock', trim: 'white', legs: 'white', hat: 'boater', hatColor: 'straw' },
    { body: 'oldMan', top: 'hide', skirt: 'jacket', fabric: 'checked', legs: 'charcoal', hat: 'bowler', hatColor: 'soot', beard: 'hair', build: 0.8 },
    { body: 'woman', top: 'charcoal', skirt: 'bell', sleeves: 'fitted', apron: 'white', hairdo: 'swept', holds: 'basket' },
    { top: 'woad', skirt: 'smock', legs: 'charcoal', trim: 'madder', hat: 'cap', hatColor: 'navy', holds: 'crate' },
    { body: 'woman', top: 'forest', skirt: 'bell', fabric: 'striped', trim: 'cream', hat: 'boater', hatColor: 'straw', hairdo: 'swept' },
    { body: 'oldWoman', top: 'soot', skirt: 'bell', fabric: 'silk', collar: 'shawl', trim: 'plum', hat: 'bonnet', hatColor: 'soot' },
    { top: 'navy', skirt: 'jacket', legs: 'navy', hat: 'bowler', hatColor: 'charcoal', holds: 'book' },
  ],
};
