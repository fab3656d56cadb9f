import { Random } from '../../core/random.ts';
import { migrate } from '../../street/file/migrate.ts';
import { readStreet } from '../../street/file/read-street.ts';
import { FORMAT as STREET_FORMAT, type StreetFile } from '../../street/street-file.ts';
import type { Notes, Version } from './version.ts';

const FORMAT = 1;

export interface Drafts {
  present: Version;
  /** Those that another took the place of, the latest first. */
  earlier: Version[];
  /** Until the present one has been built: the last that was. */
  sound?: Version;
}

/** As it lies in storage. */
interface Stored {
  format: number;
  street: StreetFile;
  stock: boolean;
  earlier: StreetFile[];
  /** Those of `street`, then those of each of `earlier`. */
  notes?: Omit<Notes, 'stock'>[];
  sound?: Version;
}

export function writeDrafts({ present, earlier, sound }: Drafts): string {
  return JSON.stringify({
    format: FORMAT,
    street: present.street,
    stock: present.stock,
    earlier: earlier.map(({ street }) => street),
    notes: [present, ...earlier].map(({ id, at, text }) => ({ id, at, text })),
    sound,
  } satisfies Stored);
}

/** A draft that was stored without notes is known by what it says. */
const idOf = (street: StreetFile): string => `${new Random(JSON.stringify(street)).integer(0, 2 ** 32 - 1)}`;

export function readDrafts(text: string): Drafts | 'damaged' | 'newer' {
  try {
    const { format, street, stock, earlier, notes, sound }: Stored = JSON.parse(text);
    if (format > FORMAT || Number(street.format) > STREET_FORMAT) return 'newer';
    readStreet(street);
    if (format !== FORMAT || !earlier.every(({ era }) => era)) return 'damaged';
    const [present, ...others] = [street, ...earlier].map((each, i, all) => ({
      ...(notes?.length === all.length ? notes[i] : { id: idOf(each) }),
      stock: i === 0 && stock === true,
      street: migrate(each),
    }));
    return { present, earlier: others, sound: sound && { ...sound, street: migrate(sound.street) } };
  } catch {
    return 'damaged';
  }
}
