import { describe, expect, test } from 'vitest';
import { Machine } from '../../src/relics/automate/rules/machine.ts';
import { readVersion } from '../../src/relics/automate/schema.ts';
import { lookOf, NEUTRAL } from '../../src/relics/automate/screen/look.ts';
import { EMBLEMS } from '../../src/visual/signs/emblems.ts';
import { data, MISSES, OPENS, PINS, played, SCORES, subject, sureDial, symbol } from './automate-subjects.ts';

const ALL = { turning: [0, 1, 2] };
const types = (book) => book.map(({ type }) => type);
const scored = (books) => books.flat().flatMap(({ type, points }) => (type === 'score' ? [points] : []));
const winsAtZero = (maths) => maths.template.judge([0, 0, 0, 0], [0]).wins;

describe('the machine', () => {
  test('takes a book in one event at a time, and accepts no move meanwhile or after the end', () => {
    const machine = new Machine(sureDial({ spring: 1 }), 1);
    const seen = [];
    expect(machine.phase).toBe('ready');
    machine.play(SCORES);
    expect(() => machine.play(SCORES)).toThrow('while it is playing');
    for (; machine.phase === 'playing'; machine.advance()) seen.push([machine.event.type, machine.state.score]);
    expect(seen).toEqual([
      ['unwind', 0],
      ['reveal', 0],
      ['score', 0],
    ]);
    expect(machine.state).toMatchObject({ score: 10, spring: 0 });
    expect(() => machine.play(SCORES)).toThrow('while it is over');
  });

  test('believes the book, and works nothing out', () => {
    const maths = sureDial();
    maths.write = () => [{ type: 'score', wins: [], multiplier: 1, points: 777 }];
    const machine = new Machine(maths, 1);
    machine.play(MISSES);
    machine.advance();
    expect(machine.state.score).toBe(777);
  });

  test('replays the same books from the same seed', () => {
    const game = (seed) => played(subject(), Array(6).fill(ALL), seed).books;
    expect(game('a')).toEqual(game('a'));
    expect(game('a')).not.toEqual(game('b'));
  });
});

describe('templates', () => {
  const fourReels = { symbols: { A: symbol(10, 50), B: symbol(4, 9) } };
  const lines = (bands) =>
    subject({ ...fourReels, bands, template: { kind: 'lines', rows: 2, lines: ['0000', '0101'], pins: PINS } });

  test('a line scores its longest run from the left, and only along itself', () => {
    expect(winsAtZero(lines(['A...', 'AA..', 'A...', '.A..']))).toEqual([
      {
        symbol: 'A',
        points: 10,
        cells: [
          [0, 0],
          [1, 0],
          [2, 0],
        ],
      },
      {
        symbol: 'A',
        points: 50,
        cells: [
          [0, 0],
          [1, 1],
          [2, 0],
          [3, 1],
        ],
      },
    ]);
    expect(winsAtZero(lines(['B...', 'A...', 'A...', 'A...']))).toEqual([]);
    expect(winsAtZero(lines(['A...', 'A...', '.A..', 'A...']))).toEqual([]);
  });

  test('a wild carries a run on, and starts none', () => {
    expect(winsAtZero(lines(['B...', '*...', '*...', 'A...']))).toMatchObject([{ symbol: 'B', points: 4 }]);
    expect(winsAtZero(lines(['*...', 'A...', 'A...', 'A...']))).toEqual([]);
  });

  test('ways score on any row, once for each path', () => {
    const bands = ['AAB.', '.*A.', 'B.A.', '...A'];
    const wins = winsAtZero(subject({ ...fourReels, bands, template: { kind: 'ways', rows: 3, pins: PINS } }));
    expect(wins).toMatchObject([
      { symbol: 'A', points: 2 * 2 * 1 * 10 },
      { symbol: 'B', points: 4 },
    ]);
  });

  test('a dial turns the one ring that was chosen, and its symbol scores alone', () => {
    const maths = sureDial();
    expect(maths.moves(maths.start(1))).toEqual([SCORES, MISSES, OPENS]);
    const { books, state } = played(maths, [SCORES, MISSES, SCORES, MISSES]);
    expect(scored(books)).toEqual([10, 10]);
    expect(state.stops[2]).toBe(maths.start(1).stops[2]);
  });
});

describe('pins', () => {
  test('keep their reels while the others turn', () => {
    const reveals = [1, 2, 3, 4, 5].map((seed) =>
      played(subject(), [ALL, { turning: [2] }], seed).books.map((book) => book[1].stops),
    );
    for (const [before, after] of reveals) expect(after.slice(0, 2)).toEqual(before.slice(0, 2));
    expect(reveals.some(([before, after]) => before[2] !== after[2])).toBe(true);
  });

  test.each([
    ['before the first turn', [[1, 2]]],
    [
      'twice running on one reel',
      [
        [0, 1, 2],
        [1, 2],
        [1, 2],
      ],
    ],
    ['beyond the number allowed at once', [[0, 1, 2], [2]], { stock: 3, atOnce: 1 }],
    ['beyond the stock', [[0, 1, 2], [2], [0, 1, 2], [2]]],
  ])('are refused %s', (_, turnings, pins = PINS) => {
    const maths = subject({ template: { kind: 'ways', rows: 1, pins } });
    const moves = turnings.map((turning) => ({ turning }));
    expect(played(maths, moves.slice(0, -1)).state.spring).toBe(7 - moves.length);
    expect(() => played(maths, moves)).toThrow('cannot be played now');
  });
});

describe('modules', () => {
  const multiplier = { ladder: [1, 2, 5] };
  const freeSpins = { keys: 1, spins: 3 };
  const bonusBuy = { notches: 4 };
  const BUY = { ...SCORES, buy: true };

  test('do nothing unless the data names them', () => {
    const { books, state } = played(sureDial(), [SCORES, SCORES, OPENS]);
    expect(state.score).toBe(20);
    expect(new Set(types(books.flat()))).toEqual(new Set(['unwind', 'reveal', 'score']));
    expect(() => played(sureDial({ freeSpins }), [BUY])).toThrow('cannot be played now');
  });

  test('the multiplier climbs with each score, stops at the top, and falls at a miss', () => {
    const { books } = played(sureDial({ multiplier }), [SCORES, SCORES, SCORES, SCORES, MISSES, SCORES]);
    expect(scored(books)).toEqual([10, 20, 50, 50, 10]);
  });

  test('keys open free spins, which take no notch, open no more, and keep the multiplier until they end', () => {
    const { books, state } = played(sureDial({ freeSpins, multiplier }), [SCORES, OPENS]);
    expect(types(books[1])).toEqual([
      'unwind',
      'reveal',
      'freeSpinsStart',
      'reveal',
      'reveal',
      'reveal',
      'freeSpinsEnd',
    ]);
    expect(state).toMatchObject({ spring: 4, rung: 0, freeSpins: null });
  });

  test('too few keys open nothing', () => {
    const book = (keys) =>
      played(subject({ bands: ['!!!!', '!!!!', 'AAAA'], freeSpins: { keys, spins: 1 } }), [ALL]).books[0];
    expect(types(book(2))).toContain('freeSpinsStart');
    expect(types(book(3))).toEqual(['unwind', 'reveal']);
  });

  test('the bonus buy takes its notches, starts from the present multiplier, and needs enough spring', () => {
    const maths = sureDial({ freeSpins, multiplier, bonusBuy });
    const { books, state } = played(maths, [SCORES, BUY]);
    expect(scored(books)).toEqual([10, 20, 50, 50]);
    expect(books[1].at(-1)).toEqual({ type: 'freeSpinsEnd', points: 120 });
    expect(state.spring).toBe(1);
    expect(() => played(maths, [BUY, BUY])).toThrow('cannot be played now');
  });
});

describe('a missing symbol', () => {
  const maths = subject({
    bands: ['ZZZZ', 'ZZZZ', 'ZZZZ'],
    symbols: { A: symbol(1), B: { ...symbol(2), emblem: 'constructor' } },
  });

  test('is shown as the neutral one, and scores nothing', () => {
    expect(lookOf(maths.version, 'Z')).toBe(NEUTRAL);
    expect(played(maths, [ALL]).state.score).toBe(0);
  });

  test('keeps its colour when only its figure is missing', () => {
    expect(lookOf(maths.version, 'A').figure).toBe(EMBLEMS.bell);
    expect(lookOf(maths.version, 'B')).toMatchObject({ figure: NEUTRAL.figure, colour: '#aa0000' });
  });
});

test.each([
  [{ spring: 0 }, '"spring" must be a whole number from 1 to 40'],
  [{ template: { kind: 'cluster' } }, 'one of lines, ways, dial'],
  [{ template: { kind: 'lines', rows: 1, lines: ['010'], pins: PINS } }, '"template" must be made of lines'],
  [{ symbols: { A: symbol(1, 2) } }, '"symbols" must be given points for each length'],
  [{ bonusBuy: { notches: 2 } }, '"bonusBuy" must be left out'],
  [{ template: { kind: 'dial' }, freeSpins: { keys: 2, spins: 1 } }, 'one key on a dial'],
  [{ respins: {} }, 'unknown option "respins"'],
])('a bad version is refused with its cause: %j', (changes, cause) => {
  expect(() => readVersion(data(changes))).toThrow(cause);
});
