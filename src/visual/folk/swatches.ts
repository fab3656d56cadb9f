// Where things lie in `data/surfaces.webp`: a row of half faces, over two rows of square swatches.

const FACE_TILES = ['woman', 'man', 'matron', 'weathered', 'oldWoman', 'oldMan', 'girl', 'smooth'] as const;
const SQUARES = [
  ...['plain', 'creased', 'draped', 'striped', 'brocade', 'quilted', 'checked', 'lace'],
  ...['hair', 'curls', 'fur', 'feathers', 'wicker', 'slashed', 'knit', 'eye'],
] as const;

export type Swatch = (typeof FACE_TILES)[number] | (typeof SQUARES)[number];

/** Left, top, width and height, as shares of the picture. */
export const SWATCHES = Object.fromEntries([
  ...FACE_TILES.map((name, i) => [name, [i / 8, 0, 1 / 8, 1 / 2]]),
  ...SQUARES.map((name, i) => [name, [(i % 8) / 8, i < 8 ? 1 / 2 : 3 / 4, 1 / 8, 1 / 4]]),
]) as Record<Swatch, [number, number, number, number]>;

/** The share of a tile that is left at each edge, so that filtering does not bring in its neighbours. */
export const MARGIN = 0.025;
/** The picture holds shades, which a vertex's colour multiplies. This value stands for no change. */
export const NEUTRAL = 0.55;
