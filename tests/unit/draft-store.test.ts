import { expect, test } from 'vitest';
import { DRAFT_KEY } from '../../src/workshop/draft/draft-store.ts';
import { versionOf } from '../../src/workshop/draft/version.ts';
import { titlesOf } from '../../src/workshop/words/draft-titles.ts';
import { wordsIn } from '../../src/workshop/words/words.ts';
import { browserWith } from './workshop-browser.ts';

const street = (seed) => ({ era: 'neon', seed });

test('format 1 opens whole, and a page’s own edits replace its draft', () => {
  const { openTab, stored } = browserWith(
    '{"format":1,"street":{"era":"neon","seed":1},"stock":false,"earlier":[{"era":"future"},{"era":"neon"}]}',
  );
  const { editor } = openTab();
  expect(editor.draft).toEqual(street(1));
  for (const seed of [2, 3]) editor.edit(street(seed));
  expect(stored()).toMatchObject({ format: 1, street: street(3), stock: false });
  expect(stored().earlier).toEqual([{ era: 'future' }, { era: 'neon' }]);
  expect(openTab().editor.draft).toEqual(street(3));
});

test('a street from elsewhere, or another tab, keeps the draft that it displaces, unless that is one of the seven', () => {
  const { openTab, stored } = browserWith();
  const [one, other] = [openTab().editor, openTab().editor];
  one.edit(street(1));
  other.edit(street(2));
  other.open(versionOf(street('stock'), { stock: true }));
  other.open(versionOf(street(3)));
  expect(stored()).toMatchObject({ street: street(3), earlier: [street(2), street(1)] });
});

test.each([
  ['{"format":1,"stre', 'damaged'],
  ['null', 'damaged'],
  ['{"format":1,"street":{"era":"jurassic"},"earlier":[]}', 'damaged'],
  ['{"format":1,"street":{"era":"neon"},"earlier":[null]}', 'damaged'],
  ['{"format":2}', 'newer'],
  ['{"format":1,"street":{"format":2,"era":"neon"},"earlier":[]}', 'newer'],
])('%s is set aside as %s, beside what was set aside before', (text, problem) => {
  const { items, openTab } = browserWith(text);
  items.set(`${DRAFT_KEY}.aside.1`, 'older');
  const { editor, said } = openTab();
  expect(editor.version.stock).toBe(true);
  editor.edit(street(1));
  expect([...said.values()].map((notice) => notice.text)).toEqual([wordsIn('en').storage[problem]]);
  expect([1, 2].map((rank) => items.get(`${DRAFT_KEY}.aside.${rank}`))).toEqual(['older', text]);
});

test('what cannot be set aside is not written over, and the store says so once', () => {
  const browser = Object.assign(browserWith('?'), { hasRoom: (key) => key === DRAFT_KEY });
  const { editor, said } = browser.openTab();
  expect(said.delete('storage')).toBe(true);
  editor.edit(street(1));
  expect([browser.items.get(DRAFT_KEY), said.size]).toEqual(['?', 0]);
});

test('no two earlier drafts have the same title', () => {
  const drafts = [0, 1000, undefined, undefined].map((at) => ({ at, street: street(1) }));
  const titles = titlesOf([...drafts, { at: 0, street: street(2) }], wordsIn('en'));
  expect([new Set(titles).size, titles.at(-1)]).toEqual([5, 'Neon · 2']);
});
