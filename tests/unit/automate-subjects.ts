import { apply } from '../../src/relics/automate/rules/book.ts';
import { Maths } from '../../src/relics/automate/rules/maths.ts';
import { readVersion } from '../../src/relics/automate/schema.ts';

export const symbol = (...points) => ({
  name: { en: 'bell', fr: 'cloche' },
  emblem: 'bell',
  colour: '#aa0000',
  points,
});
export const PINS = { stock: 3, atOnce: 2 };

/** Three reels, one row, one line and no module, unless `changes` says otherwise. */
export const data = (changes = {}) => ({
  name: { en: 'Trial', fr: 'Essai' },
  emblem: 'cog',
  palette: {
    ground: '#000000',
    ink: '#ffffff',
    accent: '#ffcc00',
    body: '#333333',
    metal: '#cc9944',
    drum: '#eeeeee',
    sky: '#3355aa',
  },
  decor: 'gothic',
  spring: 6,
  template: { kind: 'lines', rows: 1, lines: ['000'], pins: PINS },
  bands: ['AABB', 'AABB', 'AABB'],
  symbols: { A: symbol(10), B: symbol(4) },
  ...changes,
});

export const subject = (changes) => new Maths(readVersion(data(changes)));

/** Rings of one mark each, so that choosing a ring is choosing what happens. */
export const [SCORES, MISSES, OPENS] = [{ turning: [0] }, { turning: [1] }, { turning: [2] }];
export const sureDial = (changes) =>
  subject({ template: { kind: 'dial' }, bands: ['AAAA', '....', '!!!!'], ...changes });

/** The book of each move, and the state after the last. */
export function played(maths, moves, seed = 1) {
  let state = maths.start(seed);
  const books = moves.map((move) => {
    const book = maths.write(seed, state, move);
    state = book.reduce(apply, state);
    return book;
  });
  return { books, state };
}
