import { DRAFT_KEY } from '../../src/workshop/draft/draft-store.ts';
import { Files } from '../../src/workshop/files.ts';
import { Keeper } from '../../src/workshop/keeper.ts';
import { wordsIn } from '../../src/workshop/words/words.ts';

/** A browser's storage, and the workshop's own classes in as many tabs as are opened on it. */
export function browserWith(stored?: string) {
  const items = new Map(stored === undefined ? [] : [[DRAFT_KEY, stored]]);
  const storage = {
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, value) {
      if (!browser.hasRoom(key, value)) throw new DOMException('No room', 'QuotaExceededError');
      items.set(key, value);
    },
  };
  const browser = {
    items,
    hasRoom: (_key, _value) => true,
    stored: () => JSON.parse(items.get(DRAFT_KEY) ?? '{ "earlier": [] }'),
    openTab() {
      const words = wordsIn('en');
      const said = new Map();
      const notices = {
        show: ({ text, topic, action }) => said.set(topic, { text: text(words), action }),
        refuse: (text) => notices.show({ text }),
        withdraw: (topic) => said.delete(topic),
      };
      const keeper = new Keeper(() => storage, notices);
      const files = new Files(keeper, notices, async () => undefined);
      const openText = (text) => files.openFile(new File([text], 'mine.json'));
      return { keeper, files, openText, said, editor: keeper.editor, store: keeper.store };
    },
  };
  return browser;
}

const VIEW = { x: 0, z: 0 };

/** A street that leaves nothing to generate, and so opens at once. */
export const lane = (name) => ({
  name,
  era: 'neon',
  buildings: [],
  props: [{ kind: 'barrel', x: 3 }],
  people: [],
  views: { middle: VIEW, back: VIEW, facade: VIEW, detail: VIEW, clock: VIEW },
});
