import { keepStorage } from '../../core/keep-storage.ts';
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

/** The id is closed off, so that none can name another's damaged copy. */
const keyOf = (id: string): string => `ls7h.drawer(${id})`;
const idOf = (key: string | null): string | undefined => key?.match(/^ls7h\.drawer\((.*)\)$/s)?.[1];

function storedKeys(store: Store): (string | null)[] {
  try {
    const storage = store();
    return Array.from({ length: storage.length }, (_, i) => storage.key(i));
  } catch {
    // The drawer says so when it is read.
    return [];
  }
}

/** The drawer that holds a Relic's game: its own if it can be, or else that of another name that it answers to. */
export function findDrawer(store: Store, id: string, answersTo: (id: string) => boolean): string {
  const isEmptied = (key: string | null): boolean => unsaved.has(key ?? '') && unsaved.get(key ?? '') === undefined;
  const filled = [...unsaved.keys(), ...storedKeys(store)].flatMap((key) => (isEmptied(key) ? [] : (idOf(key) ?? [])));
  return filled.includes(id) ? id : (filled.find(answersTo) ?? id);
}

export function openDrawer(store: Store, id: string, reports: Reports): Drawer {
  const key = keyOf(id);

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
        const text = store().getItem(key) ?? undefined;
        if (text !== undefined) keepStorage();
        return text;
      } catch {
        reports.blocked();
        return undefined;
      }
    },
    write(text) {
      put(text);
      keepStorage();
    },
    clear: () => put(),
    setAside(reason) {
      uncopied.set(key, reason);
      put();
    },
  };
}
