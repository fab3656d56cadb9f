import type { Drawer } from '../game.ts';
import { type Store, setAside } from './storage.ts';

interface Reports {
  blocked(): void;
  setAside(reason: string, aside: string): void;
}

/** By key, what the browser refused to store or to remove. It lasts for the visit, and goes before what is stored. */
const unsaved = new Map<string, string | undefined>();
/** By key, why a text is damaged. Until it has been copied, nothing may take its place. */
const uncopied = new Map<string, string>();

export function openDrawer(store: Store, id: string, reports: Reports): Drawer {
  // The id is closed off, so that none can name another's damaged copy.
  const key = `ls7h.drawer(${id})`;

  function put(text?: string): void {
    try {
      const reason = uncopied.get(key);
      if (reason !== undefined) reports.setAside(reason, setAside(store, key));
      uncopied.delete(key);
      if (text === undefined) store().removeItem(key);
      else store().setItem(key, text);
      unsaved.delete(key);
    } catch {
      unsaved.set(key, text);
      reports.blocked();
    }
  }

  return {
    read() {
      if (unsaved.has(key)) return unsaved.get(key);
      try {
        return store().getItem(key) ?? undefined;
      } catch {
        reports.blocked();
        return undefined;
      }
    },
    write: put,
    clear: () => put(),
    setAside(reason) {
      uncopied.set(key, reason);
      put();
    },
  };
}
