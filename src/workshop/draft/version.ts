import { remember } from '../../core/remember.ts';
import type { StreetFile } from '../../street/street-file.ts';

/** What is known of a street besides what its file says. */
export interface Notes {
  id: string;
  /** Nothing in it was done by hand, so it is not worth a place among the earlier drafts. */
  stock: boolean;
  /** When it was made, in milliseconds since 1970. */
  at?: number;
  /** The file that it was opened from, comments and all, with every edit since. */
  text?: string;
}

/** One state of a draft. It never changes: an edit makes another. */
export type Version = Notes & { street: StreetFile };

/** What a change of draft leaves behind. */
export interface Succession {
  present: Version;
  /** The draft that was left, unless it lives on in a later version. */
  shelved?: Version;
  /** Those that a later version stands for, or that were taken back. */
  obsolete: Version[];
}

export const same = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

const written = new WeakMap<StreetFile, string>();
const jsonOf = (street: StreetFile): string => remember(written, street, () => JSON.stringify(street));

export const alike = (a: Version, b: Version): boolean => a.text === b.text && jsonOf(a.street) === jsonOf(b.street);

export function versionOf(street: StreetFile, { stock = false, text }: Partial<Notes> = {}): Version {
  // Not `randomUUID`, which a page served over plain HTTP lacks.
  return { id: crypto.getRandomValues(new Uint32Array(2)).join('-'), stock, at: Date.now(), text, street };
}
