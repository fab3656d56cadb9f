import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { openDrawer } from '../../src/relics/scores/drawer.ts';
import { SCORES_KEY } from '../../src/relics/scores/key.ts';
import { ScoreBook } from '../../src/relics/scores/score-book.ts';
import { LONGEST_NAME, mergeScores, readScores, tidyName, writeScores } from '../../src/relics/scores/score-file.ts';

const board = { id: 'well', starting: [300, 200, 100].map((score) => ({ name: `House ${score}`, score })) };

function storage(initial = {}) {
  const held = new Map(Object.entries(initial));
  return {
    held,
    full: false,
    getItem: (key) => held.get(key) ?? null,
    removeItem: (key) => held.delete(key),
    setItem(key, text) {
      if (this.full) throw new Error('QuotaExceededError');
      held.set(key, text);
    },
  };
}

const blocked = () => {
  throw new Error('SecurityError');
};

let clock = 0;
function tab(store) {
  const book = new ScoreBook(typeof store === 'function' ? store : () => store, () => ++clock);
  const problems = [];
  book.onProblem = (problem) => problems.push(problem);
  book.sync();
  return Object.assign(book, { problems, names: () => book.topOf(board).map(({ name }) => name) });
}

describe('scores', () => {
  test('a good score beats the third, and a tie leaves the older one ahead', () => {
    const book = tab(storage());
    expect([0, 100, 101, 200, 201, 301].map((score) => book.placeOf(board, score))).toEqual([
      undefined,
      undefined,
      2,
      2,
      1,
      0,
    ]);
    expect([0, 1].map((score) => book.placeOf({ id: 'bare', starting: [] }, score))).toEqual([undefined, 0]);
    book.add(board, { name: 'Zoé', score: 300 });
    book.add(board, { name: 'Ada', score: 300 });
    expect(book.names()).toEqual(['House 300', 'Zoé', 'Ada']);
    expect(book.topOf({ ...board, id: 'another' })).toEqual(board.starting);
  });

  test('are stored with their format, told at once, and found again; reading stores nothing', () => {
    const store = storage();
    const book = tab(store);
    expect(store.held.size).toBe(0);
    const seen = [];
    book.watch(() => seen.push(book.names()[0]));
    book.add(board, { name: 'Ada', score: 999 });
    book.sync();
    expect(seen).toEqual(['Ada']);
    expect(JSON.parse(store.held.get(SCORES_KEY))).toEqual({
      format: 1,
      scores: [{ relic: 'well', name: 'Ada', score: 999, at: clock }],
    });
    expect([tab(store).names()[0], tab(store).lastName]).toEqual(['Ada', 'Ada']);
  });

  test('two tabs keep each other’s, even if both write at the same moment', () => {
    const store = storage();
    const [one, two] = [tab(store), tab(store)];
    one.add(board, { name: 'Ada', score: 500 });
    two.add(board, { name: 'Bob', score: 400 });
    const before = store.held.get(SCORES_KEY);
    one.add(board, { name: 'Cy', score: 600 });
    store.held.set(SCORES_KEY, before);
    one.sync();
    two.sync();
    for (const book of [one, two, tab(store)]) expect(book.names()).toEqual(['Cy', 'Ada', 'Bob']);
  });

  test('merging depends on neither order, grouping nor repetition', () => {
    const entries = fc.array(
      fc.record({
        relic: fc.constantFrom('a', '__proto__'),
        name: fc.constantFrom('Ada', 'Bob'),
        score: fc.integer({ min: 1, max: 4 }),
        at: fc.nat(2),
      }),
    );
    fc.assert(
      fc.property(entries, entries, entries, (a, b, c) => {
        const merged = mergeScores(mergeScores(a, b), c);
        expect(mergeScores(mergeScores(c, b, c), a)).toEqual(merged);
        expect(merged.length).toBeLessThanOrEqual(6);
        expect(readScores(writeScores(merged))).toEqual({ entries: merged });
      }),
      { seed: 1 },
    );
  });

  test('an export is merged by an import, once; a bad file changes nothing', () => {
    const [here, there] = [tab(storage()), tab(storage())];
    here.add(board, { name: 'Ada', score: 500 });
    there.add(board, { name: 'Bob', score: 400 });
    expect([there.import(here.export()), there.import(here.export())]).toEqual([{ added: 1 }, { added: 0 }]);
    const good = { relic: 'well', name: 'Eve', score: 900, at: 1 };
    const files = ['', '[]', '{"format":1}', '{"format":2}', writeScores([good, { ...good, score: 1.5 }])];
    expect(files.map((file) => there.import(file).fault)).toEqual([
      ...Array(3).fill({ kind: 'damaged' }),
      { kind: 'newer', format: 2 },
      { kind: 'damaged', entry: 2 },
    ]);
    expect(there.names()).toEqual(['Ada', 'Bob', 'House 300']);
  });

  test('each damaged text is set aside, and its sound scores are kept', () => {
    const damaged = writeScores([null, { relic: 'well', name: 'Ada', score: 500, at: 1 }]);
    const store = storage({ [SCORES_KEY]: '{"format":1,"sco' });
    const book = tab(store);
    store.held.set(SCORES_KEY, damaged);
    book.add(board, { name: 'Bob', score: 400 });
    expect(book.problems.map(({ aside }) => store.held.get(aside))).toEqual(['{"format":1,"sco', damaged]);
    expect(tab(store)).toMatchObject({ problems: [], lastName: 'Bob' });
    expect(tab(store).names()).toEqual(['Ada', 'Bob', 'House 300']);
  });

  test.each([
    ['newer', '{"format":2,"boards":{}}', false],
    ['blocked', 'damaged, with no room for a copy', true],
  ])('%s: what is stored stays as it is, and the score lasts for the visit', (kind, text, full) => {
    const store = Object.assign(storage({ [SCORES_KEY]: text }), { full });
    const book = tab(store);
    book.add(board, { name: 'Ada', score: 500 });
    expect([[...store.held.values()], book.problems.at(-1), book.names()[0]]).toEqual([[text], { kind }, 'Ada']);
  });

  test('with storage blocked, they can still be exported', () => {
    const book = tab(blocked);
    book.add(board, { name: 'Ada', score: 500 });
    expect(book.problems.at(-1)).toEqual({ kind: 'blocked' });
    expect(readScores(book.export()).entries).toMatchObject([{ name: 'Ada' }]);
  });

  test('a name is one short line, and is read back as it was stored', () => {
    expect(tidyName('\u200d \u3164')).toBe('');
    expect(['  Ada \n Love ', '<b>É&œ</b>', '\u202eadA\0', `${'x'.repeat(15)}🙂`].map(tidyName)).toEqual([
      'Ada Love',
      '<b>É&œ</b>',
      'adA',
      'x'.repeat(15),
    ]);
    const letters = fc.constantFrom('a', ' ', '\n', '\0', '\u202e', '🙂', '\ud83d', '\ude42');
    fc.assert(
      fc.property(fc.string({ unit: letters, maxLength: 30, size: 'max' }), (typed) => {
        const name = tidyName(typed);
        expect(name.length).toBeLessThanOrEqual(LONGEST_NAME);
        expect(tidyName(name)).toBe(name);
      }),
      { seed: 1 },
    );
  });
});

describe('a drawer', () => {
  function drawer(store, id) {
    const told = [];
    const reports = { blocked: () => told.push('blocked'), setAside: (...report) => told.push(report) };
    return { ...openDrawer(store, id, reports), told };
  }

  test('keeps one Relic’s text, and sets aside what its game cannot read', () => {
    const store = storage();
    drawer(() => store, 'a').write('round 2');
    const again = drawer(() => store, 'a');
    expect([again.read(), drawer(() => store, 'b').read()]).toEqual(['round 2', undefined]);
    again.setAside('no fighters');
    expect(again.read()).toBeUndefined();
    again.write('round 1');
    again.clear();
    const [[reason, aside]] = again.told;
    expect([reason, ...store.held]).toEqual(['no fighters', [aside, 'round 2']]);
  });

  test('writes over no damaged text that it could not copy', () => {
    const store = storage();
    const own = drawer(() => store, 'c');
    own.write('damaged');
    store.full = true;
    own.setAside('unreadable');
    own.clear();
    store.full = false;
    own.write('new');
    expect([...store.held.values()].sort()).toEqual(['damaged', 'new']);
  });

  test('lasts for the visit if the browser refuses, and says so', () => {
    const own = drawer(blocked, 'd');
    own.write('round 2');
    expect([drawer(blocked, 'd').read(), own.told]).toEqual(['round 2', ['blocked']]);
  });
});
