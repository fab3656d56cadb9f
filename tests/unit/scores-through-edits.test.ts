import { afterEach, describe, expect, test, vi } from 'vitest';
import { findDrawer, openDrawer } from '../../src/relics/scores/drawer.ts';
import { ScoreBook } from '../../src/relics/scores/score-book.ts';
import { readScores } from '../../src/relics/scores/score-file.ts';
import { streetId } from '../../src/street/file/street-id.ts';

function storage(initial = {}) {
  const held = new Map(Object.entries(initial));
  return {
    getItem: (key) => held.get(key) ?? null,
    setItem: (key, text) => held.set(key, text),
    removeItem: (key) => held.delete(key),
    key: (i) => [...held.keys()][i],
    get length() {
      return held.size;
    },
  };
}

let clock = 0;
function bookOn(store = storage()) {
  const book = new ScoreBook(
    () => store,
    () => ++clock,
  );
  book.sync();
  return book;
}

const boardOf = (file, relic = 'passe/well') => ({ id: `${streetId(file)}/${relic}`, starting: [] });
const namesOn = (book, ...where) => book.topOf(boardOf(...where)).map(({ name }) => name);
const duelOf = (book, file) => {
  const board = boardOf(file);
  return openDrawer(book.store, findDrawer(book.store, board.id, book.namesOf(board)), {});
};

describe.each([0, 'a "quoted",1] seed'])('an unnamed street of seed %s', (seed) => {
  const first = { era: 'neon', seed };
  const edited = { ...first, length: 30, props: [] };

  test('keeps its scores through edits, and shares none with another era, seed or Relic', () => {
    const store = storage();
    bookOn(store).add(boardOf(first), { name: 'Ada', score: 5 });
    bookOn(store).add(boardOf(edited), { name: 'Bob', score: 9 });
    const book = bookOn(store);
    for (const file of [first, edited, { ...first, length: 50 }]) expect(namesOn(book, file)).toEqual(['Bob', 'Ada']);
    const others = [
      [{ ...first, era: 'future' }],
      [{ ...first, seed: 1 }],
      [first, 'passe/mill'],
      [first, 'souffle/well'],
    ];
    expect(others.flatMap((other) => namesOn(book, ...other))).toEqual([]);
  });

  test('keeps them when it is given a name, and from then on has its own', () => {
    const book = bookOn();
    const named = { ...first, name: '12' };
    book.add(boardOf(first), { name: 'Ada', score: 5 });
    expect(namesOn(book, named)).toEqual(['Ada']);
    book.add(boardOf(named), { name: 'Bob', score: 9 });
    book.add(boardOf(first), { name: 'Cy', score: 7 });
    expect([namesOn(book, named), namesOn(book, first)]).toEqual([
      ['Bob', 'Ada'],
      ['Cy', 'Ada'],
    ]);
  });
});

test('what version 0.1 stored for an unnamed file shows for that file and for its edits, and is not rewritten', () => {
  const scores =
    '{"format":1,"scores":[{"relic":"[\\"neon\\",\\"0\\",4172367602]/passe/well","name":"Ada","score":5,"at":1}]}';
  const store = storage({
    'ls7h.scores': scores,
    'ls7h.drawer(["neon","0",17]/passe/well).damaged.1': 'damaged',
    'ls7h.drawer(["neon","0",17]/passe/well)': 'an older edition’s',
    'ls7h.drawer(["neon","0",4172367602]/passe/well)': 'its own',
  });
  const book = bookOn(store);
  const [file, edited] = [{ era: 'neon' }, { era: 'neon', length: 30 }];
  expect([namesOn(book, file), namesOn(book, edited), store.getItem('ls7h.scores')]).toEqual([
    ['Ada'],
    ['Ada'],
    scores,
  ]);
  expect(duelOf(book, file).read()).toBe('its own');
  store.removeItem('ls7h.drawer(["neon","0",17]/passe/well)');
  expect(
    [edited, { ...edited, name: 'Rue Haute' }, { era: 'future' }].map((each) => duelOf(book, each).read()),
  ).toEqual(['its own', 'its own', undefined]);
});

describe('a score whose name is being written', () => {
  const board = { id: 'well', starting: [] };

  test('is exported, and is not counted twice if that file comes back', () => {
    const book = bookOn();
    let name = 'Ivo';
    const add = book.hold(board, 70, () => name);
    const file = book.export();
    expect(readScores(file).entries).toMatchObject([{ name: 'Ivo', score: 70 }]);
    expect(book.import(file).added).toBe(0);
    name = 'Ada';
    expect(book.shows(board, add())).toBe(true);
    book.import(file);
    expect(book.topOf(board)).toEqual([{ name: 'Ada', score: 70 }]);
  });

  test('is not said to be shown once another tab has taken its place', () => {
    const store = storage();
    const book = bookOn(store);
    const add = book.hold(board, 70, () => 'Ada');
    for (const score of [80, 90, 100]) bookOn(store).add(board, { name: 'Ada', score });
    expect(book.shows(board, add())).toBe(false);
  });
});

describe('the browser is asked to keep its storage', () => {
  afterEach(() => vi.unstubAllGlobals());

  test.each(['score', 'duel'])('once there is a %s, and not before', async (work) => {
    const persist = vi.fn(async () => true);
    vi.stubGlobal('navigator', { storage: { persist } });
    // It is asked once a visit.
    vi.resetModules();
    const { ScoreBook } = await import('../../src/relics/scores/score-book.ts');
    const { openDrawer } = await import('../../src/relics/scores/drawer.ts');
    const store = storage();
    const book = new ScoreBook(() => store, Date.now);
    const drawer = openDrawer(book.store, 'well', {});
    book.sync();
    drawer.read();
    expect(persist).not.toHaveBeenCalled();
    if (work === 'score') book.add({ id: 'well', starting: [] }, { name: 'Ada', score: 5 });
    else drawer.write('a duel');
    expect(persist).toHaveBeenCalledOnce();
  });
});
