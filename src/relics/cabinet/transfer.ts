import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { element } from '../../core/element.ts';
import { saveFile } from '../../core/save-file.ts';
import type { ScoreBook } from '../scores/score-book.ts';
import { button } from './button.ts';
import type { Housing } from './housing.ts';
import type { CabinetWords } from './words.ts';

/** Room for some ten thousand scores. */
const LARGEST_FILE = 1_000_000;

/** Returns how many scores a file brought, or the reason why it brought none. */
async function importFile(file: File, book: ScoreBook): Promise<number | ((words: CabinetWords) => string)> {
  if (file.size > LARGEST_FILE) return (words) => words.tooLarge(LARGEST_FILE);
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return (words) => words.unreadable;
  const { added, fault } = book.import(legacyHookDecode(bytes));
  if (!fault) return added;
  if (fault.kind === 'newer') return (words) => words.newer(fault.format);
  return (words) => (fault.entry ? words.badEntry(fault.entry) : words.notScores);
}

/** The buttons that export and import the scores of every Relic. */
export function transferTools(book: ScoreBook, housing: Housing): HTMLElement[] {
  const { wording } = housing;
  const picker = element('input', { type: 'file', accept: '.json,application/json', hidden: '' });
  picker.addEventListener('change', async () => {
    const [file] = picker.files ?? [];
    // So that the same file may be chosen again.
    picker.value = '';
    if (!file) return;
    const outcome = await importFile(file, book);
    if (typeof outcome === 'number') housing.notify('import', (words) => words.imported(outcome));
    else housing.notify('import', (words) => words.notImported(file.name, outcome(words)), 'alert');
  });
  return [
    button(() => saveFile('les-sept-horloges-scores.json', book.export()), wording.label('export')),
    button(() => picker.click(), wording.label('import')),
    picker,
  ];
}
