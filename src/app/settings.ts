import * as v from 'valibot';
import { flag, measure, oneOf } from '../core/options.ts';

const FORMAT = 1;
export const SETTINGS_KEY = 'ls7h.settings';
/** Where text that could not be read is kept, in place of being overwritten. */
const DAMAGED_KEY = 'ls7h.settings.damaged';

export const CHOICES = {
  quality: ['auto', 'low', 'medium', 'high'],
  language: ['auto', 'fr', 'en'],
  /** `auto` follows the system. */
  motion: ['auto', 'reduced', 'full'],
} as const;
export const SENSITIVITY = { min: 0.25, max: 3 };

// Each value falls back alone, so that one bad value costs no other.
const schema = v.object({
  quality: v.fallback(oneOf(CHOICES.quality), 'auto'),
  language: v.fallback(oneOf(CHOICES.language), 'auto'),
  motion: v.fallback(oneOf(CHOICES.motion), 'auto'),
  sensitivity: v.fallback(measure(SENSITIVITY.min, SENSITIVITY.max), 1),
  invertX: v.fallback(flag, false),
  invertY: v.fallback(flag, false),
  sound: v.fallback(flag, true),
});
export type Preferences = v.InferOutput<typeof schema>;

/** Why a change will last only until the page is closed. */
export type StorageProblem = 'blocked' | 'newer';
type Store = Pick<Storage, 'getItem' | 'setItem'>;

function parse(stored: string): Record<string, unknown> | undefined {
  try {
    const value = JSON.parse(stored);
    return Number.isInteger(value?.format) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** The visitor's preferences, kept in the browser. */
export class Settings {
  /** Those in force. */
  values: Preferences = v.parse(schema, {});
  private readonly listeners: ((changed?: keyof Preferences) => void)[] = [];
  private readonly storage: () => Store;
  private readonly asked: Partial<Preferences>;

  /**
   * `storage` is a function because even naming `localStorage` can throw. What is `asked`, as by the URL, wins over
   * what is stored until the visitor sets it, and is never stored itself.
   */
  constructor(storage: () => Store, asked: Partial<Preferences> = {}) {
    this.storage = storage;
    this.asked = Object.fromEntries(Object.entries(asked).filter(([, value]) => value !== undefined));
    Object.assign(this.values, this.asked);
    this.reload();
  }

  /** Takes what is stored, as after another tab has written. */
  reload(): void {
    try {
      this.values = v.parse(schema, { ...parse(this.storage().getItem(SETTINGS_KEY) ?? ''), ...this.asked });
    } catch {
      return;
    }
    for (const listener of this.listeners) listener();
  }

  /** Calls `listener` now, and after each change. It is told which key the visitor set here, if any. */
  watch(listener: (changed?: keyof Preferences) => void): void {
    this.listeners.push(listener);
    listener();
  }

  set<Key extends keyof Preferences>(key: Key, value: Preferences[Key]): StorageProblem | undefined {
    delete this.asked[key];
    this.values = v.parse(schema, { ...this.values, [key]: value });
    for (const listener of this.listeners) listener(key);
    try {
      return this.write(key);
    } catch {
      return 'blocked';
    }
  }

  /** Writes one key over what is stored now, so that other tabs' changes and unknown keys stay. */
  private write(key: keyof Preferences): StorageProblem | undefined {
    const storage = this.storage();
    const stored = storage.getItem(SETTINGS_KEY);
    const record = stored === null ? {} : parse(stored);
    if (!record) storage.setItem(DAMAGED_KEY, stored as string);
    else if ((record.format as number) > FORMAT) return 'newer';
    storage.setItem(SETTINGS_KEY, JSON.stringify({ ...record, format: FORMAT, [key]: this.values[key] }));
    return undefined;
  }
}
