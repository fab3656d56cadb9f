import { expect, test } from 'vitest';
import { DRAFT_KEY, DraftStore } from '../../src/workshop/draft/draft-store.ts';

const street = (seed) => ({ era: 'neon', seed });

function browserWith(stored, room = () => true) {
  const items = new Map(stored === undefined ? [] : [[DRAFT_KEY, stored]]);
  const storage = {
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, value) {
      if (!room(key)) throw new Error('full');
      items.set(key, value);
    },
  };
  const news = [];
  function open() {
    const store = new DraftStore(
      () => storage,
      ({ problem }) => news.push(problem),
    );
    return Object.assign(store, { restored: store.load() });
  }
  return { items, news, open };
}

test('format 1 opens whole, and a page’s own edits replace its draft', () => {
  const { open } = browserWith(
    '{"format":1,"street":{"era":"neon","seed":1},"stock":false,"earlier":[{"era":"future"}]}',
  );
  const page = open();
  expect(page.restored).toEqual(street(1));
  for (const seed of [2, 3]) page.save(street(seed));
  expect(open()).toMatchObject({ restored: street(3), earlier: [{ era: 'future' }] });
});

test('a street from elsewhere, or another tab, keeps the draft that it displaces, unless that is one of the seven', () => {
  const { open } = browserWith();
  const [one, other] = [open(), open()];
  one.save(street(1));
  other.save(street(2));
  other.disown();
  other.save(street('stock'), true);
  other.disown();
  other.save(street(3));
  expect(open()).toMatchObject({ restored: street(3), earlier: [street(2), street(1)] });
});

test.each([
  ['{"format":1,"stre', 'damaged'],
  ['null', 'damaged'],
  ['{"format":1,"street":{"era":"jurassic"},"earlier":[]}', 'damaged'],
  ['{"format":1,"street":{"era":"neon"},"earlier":[null]}', 'damaged'],
  ['{"format":2}', 'newer'],
  ['{"format":1,"street":{"format":2,"era":"neon"},"earlier":[]}', 'newer'],
])('%s is set aside as %s, beside what was set aside before', (text, problem) => {
  const { items, news, open } = browserWith(text);
  items.set(`${DRAFT_KEY}.aside.1`, 'older');
  const page = open();
  page.save(street(1));
  expect([page.restored, news]).toEqual([undefined, [problem]]);
  expect([1, 2].map((rank) => items.get(`${DRAFT_KEY}.aside.${rank}`))).toEqual(['older', text]);
});

test('what cannot be set aside is not written over, and a blocked store says so once', () => {
  const { items, news, open } = browserWith('?', (key) => key === DRAFT_KEY);
  open().save(street(1));
  expect([items.get(DRAFT_KEY), news]).toEqual(['?', ['blocked']]);
});
