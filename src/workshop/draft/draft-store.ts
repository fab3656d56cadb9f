import { type Drafts, readDrafts, writeDrafts } from './stored-drafts.ts';
import { alike, type Succession, type Version } from './version.ts';

export const DRAFT_KEY = 'ls7h.workshop';

type StorageState = 'working' | 'blocked' | 'full';
export type StorageNews = { state: StorageState } | { setAside: 'damaged' | 'newer'; text: string };

export type Store = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

/**
 * Keeps the drafts in the browser. Whatever it finds there, from this tab or another, stays among the earlier drafts
 * until it is named as obsolete.
 */
export class DraftStore {
  /** Called once `earlier` is up to date. */
  onSync: () => void = () => {};
  state: StorageState = 'working';
  /** Those that are stored, and those that wait for room. */
  earlier: readonly Version[] = [];
  /** The changes that the storage has not yet taken. By id, a version to shelve or `null` for one to drop. */
  private readonly owed = new Map<string, Version | null>();
  private unsaved: Omit<Drafts, 'earlier'> | undefined;
  private last: { text: string; drafts: Drafts } | undefined;
  private readonly storage: () => Store;
  private readonly tell: (news: StorageNews) => void;

  /** `storage` is a function because even naming `localStorage` can throw. */
  constructor(storage: () => Store, tell: (news: StorageNews) => void) {
    this.storage = storage;
    this.tell = tell;
  }

  /** Whether closing the page now would lose work. */
  get inArrears(): boolean {
    return this.unsaved?.present.stock === false || [...this.owed.values()].some(Boolean);
  }

  load(): Drafts | undefined {
    this.sync();
    return this.last?.drafts;
  }

  save({ present, shelved, obsolete }: Succession, sound?: Version): void {
    for (const { id } of obsolete) this.owed.set(id, null);
    if (shelved) this.owed.set(shelved.id, shelved);
    this.owed.delete(present.id);
    this.unsaved = { present, sound };
    this.sync();
  }

  /** This version has been built, so the one that stood by in case it could not be may go. */
  confirm({ id }: Version): void {
    this.amend((drafts) => (drafts.sound && drafts.present.id === id ? { ...drafts, sound: undefined } : drafts));
  }

  shelve(version: Version): void {
    this.owed.set(version.id, version);
    this.sync();
  }

  discard({ id }: Version): void {
    // On its own first, since what else is owed may still not fit.
    this.amend((drafts) => ({ ...drafts, earlier: drafts.earlier.filter((each) => each.id !== id) }));
    this.owed.set(id, null);
    this.sync();
  }

  /** Takes in what other tabs have stored, and stores what this one owes. All of it is written, or none. */
  sync(): void {
    let { state } = this;
    try {
      const stored = this.read();
      const { present, sound } = this.unsaved ?? stored ?? {};
      const earlier = this.shelfBeside(present, stored);
      this.earlier = earlier;
      if (present && (this.unsaved || this.owed.size > 0)) {
        const spare = [present, ...earlier].some(({ id }) => id === sound?.id) || sound?.stock ? undefined : sound;
        this.write({ present, earlier, sound: spare });
      }
      this.owed.clear();
      this.unsaved = undefined;
      state = 'working';
    } catch (error) {
      this.earlier = this.shelfBeside(this.unsaved?.present, this.last?.drafts);
      state = (error as Error).name === 'QuotaExceededError' ? 'full' : 'blocked';
    }
    if (state !== this.state) this.tell({ state });
    this.state = state;
    this.onSync();
  }

  private shelfBeside(present: Version | undefined, stored: Drafts | undefined): Version[] {
    const found = stored ? [...stored.earlier.toReversed(), stored.present] : [];
    const shelf: Version[] = [];
    for (const version of [...found, ...this.owed.values()]) {
      if (!version || version.stock || version.id === present?.id || this.owed.get(version.id) === null) continue;
      if (!shelf.some((other) => alike(other, version))) shelf.unshift(version);
    }
    return shelf;
  }

  /** For changes that only free room, and whose failure loses nothing. */
  private amend(change: (drafts: Drafts) => Drafts): void {
    try {
      const stored = this.read();
      const amended = stored && change(stored);
      if (amended && amended !== stored) this.write(amended);
    } catch {}
  }

  private write(drafts: Drafts): void {
    const text = writeDrafts(drafts);
    try {
      this.storage().setItem(DRAFT_KEY, text);
      this.last = { text, drafts };
    } catch (error) {
      if (!drafts.sound) throw error;
      this.write({ ...drafts, sound: undefined });
    }
  }

  private read(): Drafts | undefined {
    const text = this.storage().getItem(DRAFT_KEY);
    if (text === this.last?.text) return this.last.drafts;
    this.last = undefined;
    if (text === null) return undefined;
    const drafts = readDrafts(text);
    if (typeof drafts === 'string') this.setAside(text, drafts);
    else this.last = { text, drafts };
    return this.last?.drafts;
  }

  /** Moves the stored text to a key of its own, which nothing writes again. */
  private setAside(text: string, reason: 'damaged' | 'newer'): void {
    const storage = this.storage();
    let rank = 1;
    while (storage.getItem(`${DRAFT_KEY}.aside.${rank}`) !== null) rank++;
    storage.setItem(`${DRAFT_KEY}.aside.${rank}`, text);
    storage.removeItem(DRAFT_KEY);
    this.tell({ setAside: reason, text });
  }
}
