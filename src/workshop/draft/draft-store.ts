import { readStreet } from '../../tableaux/file/read-street.ts';
import { FORMAT as STREET_FORMAT, type StreetFile } from '../../tableaux/street-file.ts';

const FORMAT = 1;
export const DRAFT_KEY = 'ls7h.workshop';
const MOST_EARLIER = 12;

interface Stored {
  format: number;
  street: StreetFile;
  /** The street is one of the seven, unchanged, and not worth a place among the earlier drafts. */
  stock: boolean;
  /** Drafts that another took the place of, the latest first. */
  earlier: StreetFile[];
}

export interface StorageNews {
  problem: 'blocked' | 'damaged' | 'newer';
  /** What was set aside. */
  text?: string;
}

type Store = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

function parse(text: string): Stored | 'damaged' | 'newer' {
  try {
    const stored = JSON.parse(text);
    if (stored.format > FORMAT || stored.street.format > STREET_FORMAT) return 'newer';
    readStreet(stored.street);
    return stored.format === FORMAT && stored.earlier.every(({ era }: StreetFile) => era) ? stored : 'damaged';
  } catch {
    return 'damaged';
  }
}

/** Keeps the draft in the browser. It writes over no street but the one that this page is working on. */
export class DraftStore {
  earlier: StreetFile[] = [];
  /** The stored street that this page's draft descends from. */
  private own: StreetFile | undefined;
  private blocked = false;
  private readonly storage: () => Store;
  private readonly tell: (news: StorageNews) => void;

  /** `storage` is a function because even naming `localStorage` can throw. */
  constructor(storage: () => Store, tell: (news: StorageNews) => void) {
    this.storage = storage;
    this.tell = tell;
  }

  load(): StreetFile | undefined {
    this.attempt(() => {
      const stored = this.read();
      this.own = stored?.street;
      this.earlier = stored?.earlier ?? [];
    });
    return this.own;
  }

  /** The next draft comes from elsewhere, so the stored one must be kept beside it. */
  disown(): void {
    this.own = undefined;
  }

  save(street: StreetFile, stock = false): void {
    this.attempt(() => {
      const stored = this.read();
      // Another tab may have written it.
      const displaced = stored && !stored.stock && !same(stored.street, this.own) ? [stored.street] : [];
      const earlier = [...displaced, ...(stored?.earlier ?? [])]
        .filter((each, i, all) => !same(each, street) && all.findIndex((other) => same(each, other)) === i)
        .slice(0, MOST_EARLIER);
      this.storage().setItem(DRAFT_KEY, JSON.stringify({ format: FORMAT, street, stock, earlier } satisfies Stored));
      this.own = street;
      this.earlier = earlier;
    });
  }

  /** Moves the stored text to a key of its own, which nothing writes again. */
  setAside(problem: StorageNews['problem']): void {
    this.attempt(() => this.moveAside(problem));
  }

  private moveAside(problem: StorageNews['problem']): void {
    const storage = this.storage();
    const text = storage.getItem(DRAFT_KEY) ?? '';
    let rank = 1;
    while (storage.getItem(`${DRAFT_KEY}.aside.${rank}`) !== null) rank++;
    storage.setItem(`${DRAFT_KEY}.aside.${rank}`, text);
    storage.removeItem(DRAFT_KEY);
    this.tell({ problem, text });
  }

  private read(): Stored | undefined {
    const text = this.storage().getItem(DRAFT_KEY);
    const stored = text === null ? undefined : parse(text);
    if (typeof stored !== 'string') return stored;
    this.moveAside(stored);
    return undefined;
  }

  private attempt(work: () => void): void {
    try {
      work();
    } catch {
      if (!this.blocked) this.tell({ problem: 'blocked' });
      this.blocked = true;
    }
  }
}
