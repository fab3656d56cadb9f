import { element } from '../../core/element.ts';
import { saveFile } from '../../core/save-file.ts';
import type { ScoreBook } from '../scores/score-book.ts';
import { button } from './button.ts';
import type { Housing } from './housing.ts';
import type { CabinetWords } from './words.ts';

/** Room for some ten thousand scores. */
const LARGEST_FILE = 1_000_000;

/** Returns how many scores a file brought, or throws the reason why it brought none. */
async function importFile(file: File, book: ScoreBook, words: CabinetWords): Promise<number> {
  if (file.size > LARGEST_FILE) throw new RangeError(words.tooLarge(LARGEST_FILE));
  const { added, fault } = book.import(await file.text());
  if (!fault) return added;
  if (fault.kind === 'newer') throw new RangeError(words.newer(fault.format));
  throw new RangeError(fault.entry ? words.badEntry(fault.entry) : words.notScores);
}

/** The buttons that export and import the scores of every Relic. */
export function transferTools(book: ScoreBook, housing: Housing, words: CabinetWords): HTMLElement[] {
  const picker = element('input', { type: 'file', accept: '.json,application/json', hidden: '' });
  picker.addEventListener('change', () => {
    const [file] = picker.files ?? [];
    // So that the same file may be chosen again.
    picker.value = '';
    if (!file) return;
    importFile(file, book, words).then(
      (added) => housing.notify(words.imported(added)),
      (error: Error) => housing.notify(words.notImported(file.name, error.message), 'alert'),
    );
  });
  return [
    button(() => saveFile('les-sept-horloges-scores.json', book.export()), words.export),
    button(() => picker.click(), words.import),
    picker,
  ];
}
