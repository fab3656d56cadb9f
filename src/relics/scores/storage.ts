/** A function, because even naming `localStorage` can throw. */
export type Store = () => Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

/** Moves what is under `key` to a key that holds nothing else, and returns that key. If the copy fails, it stays. */
export function setAside(store: Store, key: string): string {
  const storage = store();
  const damaged = storage.getItem(key);
  for (let copy = 1; ; copy++) {
    const aside = `${key}.damaged.${copy}`;
    if (![null, damaged].includes(storage.getItem(aside))) continue;
    if (damaged !== null) storage.setItem(aside, damaged);
    storage.removeItem(key);
    return aside;
  }
}
