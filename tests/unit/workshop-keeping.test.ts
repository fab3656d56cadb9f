import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { ERAS } from '../../src/tableaux/tableaux.ts';
import { DRAFT_KEY } from '../../src/workshop/draft/draft-store.ts';
import { packStreet } from '../../src/workshop/draft/link.ts';
import { withSunAngle } from '../../src/workshop/draft/sun.ts';
import { browserWith, lane } from './workshop-browser.ts';

const json = JSON.stringify;
const rename = ({ editor }, name) => editor.edit({ ...editor.draft, name });
const names = (streets) => streets.map(({ name }) => name);

/** What the user has made, as seen from outside: it knows streets by what they say, and nothing of how they are kept. */
class Ledger {
  /** Each street that was edited by hand, and the street that it was made from. */
  parents = new Map();
  /** Edits that were refused, or taken back and then done otherwise. */
  forgiven = new Set();

  lostFrom(streets) {
    const safe = new Set();
    for (const street of streets)
      for (let each = street; each && !safe.has(each); each = this.parents.get(each)) safe.add(each);
    return [...this.parents.keys()].filter((street) => !safe.has(street) && !this.forgiven.has(street));
  }
}

const weighted = (weight, type, rest = {}) => ({
  weight,
  arbitrary: fc.record({ type: fc.constant(type), tab: fc.constantFrom(0, 0, 0, 1), ...rest }),
});
const ACTION = fc.oneof(
  weighted(8, 'edit', { what: fc.constantFrom('name', 'prop', 'length', 'sun', 'drag') }),
  weighted(3, 'open', { what: fc.constantFrom('file', 'link', 'late', 'earlier', 'earlier'), rank: fc.nat(3) }),
  weighted(1, 'open', { what: fc.constant('seven') }),
  weighted(1, 'arrive'),
  weighted(3, 'generate', {
    change: fc.oneof(fc.record({ era: fc.constantFrom(...ERAS) }), fc.record({ seed: fc.nat(2) })),
  }),
  weighted(7, 'undo'),
  weighted(3, 'redo'),
  weighted(4, 'build', {
    ends: fc.constantFrom('well', 'well', 'refused', 'broken'),
    behind: fc.constantFrom(0, 0, 1, 2),
  }),
  weighted(2, 'reload'),
  weighted(1, 'fill or free the storage'),
);

async function play(actions) {
  const browser = browserWith();
  const ledger = new Ledger();
  const built = new Set();
  const openTab = () => ({ ...browser.openTab(), late: [], wanted: [], undone: [] });
  const tabs = [openTab(), openTab()];
  let [serial, full] = [0, false];
  browser.hasRoom = () => !full;

  /** Each edit gives a street that no other has given. */
  function edit({ editor }, what) {
    const { draft } = editor;
    const isLane = draft.props?.length === 1;
    if (what === 'prop' && isLane) editor.put({ list: 'props', index: 0 }, { kind: 'barrel', seed: ++serial });
    else if (what === 'length' && !draft.props) editor.resize(41 + ++serial);
    else if (what === 'sun') editor.edit({ ...withSunAngle(draft, 'bearing', 90), year: ++serial });
    else {
      const gesture = what === 'drag' ? Symbol() : undefined;
      for (let i = gesture ? 3 : 1; i > 0; i--) editor.edit({ ...editor.draft, name: `Edit ${++serial}` }, gesture);
    }
  }

  async function open({ files, keeper, late, openText }, { what, rank }) {
    const street = lane(`File ${++serial}`);
    if (what === 'file') await openText(`// Mine\n${json(street)}`);
    else if (what === 'link') await files.openLink(await packStreet(street));
    else if (what === 'seven') await files.openTableau(2);
    else if (what === 'earlier') {
      const opens = files.earlier.filter((draft) => draft.street.views);
      if (opens[rank]) await files.openEarlier(opens[rank]);
    } else {
      let resolve = (_street) => {};
      const promise = new Promise((each) => {
        resolve = each;
      });
      const opening = keeper.open(
        () => 'late',
        () => promise,
      );
      late.push(() => resolve(street) ?? opening);
    }
  }

  for (const action of actions) {
    const tab = tabs[action.tab];
    const { editor, keeper, store } = tab;
    const [before, storedBefore] = [json(editor.draft), browser.items.get(DRAFT_KEY)];
    const { type } = action;
    if (type === 'edit') edit(tab, action.what);
    else if (type === 'open') await open(tab, action);
    else if (type === 'arrive') await tab.late.shift()?.();
    else if (type === 'generate') editor.generate(action.change);
    else if (type === 'undo' || type === 'redo') editor[type]();
    else if (type === 'build') {
      const draft = tab.wanted.at(-1 - action.behind) ?? editor.draft;
      if (action.ends === 'well') built.add(json(draft));
      if (action.ends === 'well') keeper.built(draft);
      else keeper.failed(draft, action.ends === 'refused' ? new RangeError('Too heavy') : new Error('No context'));
    } else if (type === 'reload') {
      // The browser asks first, and the user stays.
      if (!store.inArrears) tabs[action.tab] = openTab();
    } else full = !full;

    const after = json(editor.draft);
    const { street, earlier } = browser.stored();
    if (after !== before) {
      tab.wanted.push(editor.draft);
      if (type === 'edit') {
        const isPlainBranch = [before, ...tab.undone].every((each) => ledger.parents.has(each));
        if (isPlainBranch) for (const each of tab.undone) ledger.forgiven.add(each);
        ledger.parents.set(after, before);
      }
      const isTheOneRefused = type === 'build' && ledger.parents.get(before) === after && built.has(after);
      if (isTheOneRefused) ledger.forgiven.add(before);
      if (type === 'undo' || type === 'build') tab.undone.push(before);
      else if (type === 'redo') tab.undone.pop();
      else tab.undone = [];
      if (type === 'build' && !editor.canRedo) tab.undone = [];

      if (full) expect([browser.items.get(DRAFT_KEY), tab.said.has('storage')]).toEqual([storedBefore, true]);
      else expect(json(street)).toBe(after);
      const replaced = ['open', 'arrive', 'generate'].includes(type) && ledger.parents.has(before);
      if (replaced && !full) expect(earlier.map((each) => json(each))).toContain(before);
    }
    const waiting = tabs.filter((each) => each.store.inArrears);
    const inMemory = waiting.flatMap(({ editor, files }) =>
      [editor.version, ...files.earlier].map((each) => each.street),
    );
    expect(ledger.lostFrom([street, ...earlier, ...inMemory].map((each) => json(each)))).toEqual([]);
  }
}

test('no sequence of actions, in one tab or two, loses an edited street', async () => {
  await fc.assert(fc.asyncProperty(fc.array(ACTION, { maxLength: 30, size: 'max' }), play), { seed: 7, numRuns: 300 });
});

test('edits, undone or not, and streets that nobody has touched do not fill the shelf', async () => {
  const browser = browserWith();
  const tab = browser.openTab();
  for (const seed of [1, 2, 3]) tab.editor.generate({ seed });
  await tab.files.openTableau(1);
  tab.editor.undo();
  for (const name of ['A', 'B', 'C']) rename(tab, name);
  for (const move of ['undo', 'undo', 'redo']) tab.editor[move]();
  rename(tab, 'D');
  expect(browser.stored()).toMatchObject({ street: { name: 'D' }, earlier: [] });
  for (const seed of [4, 5, 6]) tab.editor.generate({ seed });
  expect(browser.stored().earlier).toEqual([{ era: 'renaissance', seed: 3, name: 'D' }]);
});

test('the last edit survives undoing them all, another edit and a reload', () => {
  const browser = browserWith();
  const tab = browser.openTab();
  for (const name of ['A', 'B']) rename(tab, name);
  for (const _ of 'AB') tab.editor.undo();
  rename(tab, 'C');
  expect(names(browser.openTab().files.earlier.map(({ street }) => street))).toEqual(['B']);
});

test('a link is stored before it is built, and a draft that cannot be built gives way to the last that was', async () => {
  const browser = browserWith();
  const first = browser.openTab();
  await first.files.openLink(await packStreet(lane('Shared')));
  const second = browser.openTab();
  expect(second.editor.draft.name).toBe('Shared');
  second.keeper.built(second.editor.draft);
  rename(second, 'Too heavy');
  const third = browser.openTab();
  third.keeper.failed(third.editor.draft, new RangeError());
  expect(browser.stored()).toMatchObject({ street: { name: 'Shared' }, earlier: [{ name: 'Too heavy' }] });
});

test('a full storage is told and left as it is, until an earlier draft is deleted', async () => {
  const browser = browserWith();
  const tab = browser.openTab();
  for (let i = 10; i < 30; i++) await tab.openText(json(lane(`Lane ${i}`)));
  const text = browser.items.get(DRAFT_KEY);
  expect(browser.stored().earlier).toHaveLength(19);
  browser.hasRoom = (_, value) => value.length < text.length + 50;
  await tab.openText(json(lane('Lane 30')));
  expect(browser.items.get(DRAFT_KEY)).toBe(text);
  expect([...tab.said.values()]).toEqual([{ text: expect.stringContaining('storage is full') }]);
  tab.files.discard(tab.files.earlier.at(-1));
  expect([tab.store.inArrears, tab.said.has('storage'), browser.stored().street.name]).toEqual([
    false,
    false,
    'Lane 30',
  ]);
  expect(names(browser.stored().earlier)).toEqual(Array.from({ length: 19 }, (_, i) => `Lane ${29 - i}`));
  browser.hasRoom = () => true;
  tab.said.get(undefined).action.take();
  expect(browser.stored().earlier[0].name).toBe('Lane 10');
});

test('the browser is asked to keep its storage once there is an edit, and not before', async () => {
  vi.resetModules();
  const persist = vi.fn(async () => true);
  vi.stubGlobal('navigator', { storage: { persist } });
  const tab = (await import('./workshop-browser.ts')).browserWith().openTab();
  tab.editor.generate({ seed: 1 });
  await tab.files.openLink(await packStreet(lane('Shared')));
  expect(persist).not.toHaveBeenCalled();
  rename(tab, 'Mine');
  expect(persist).toHaveBeenCalledOnce();
  vi.unstubAllGlobals();
});
