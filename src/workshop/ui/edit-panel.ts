import { element } from '../../core/element.ts';
import { sideOf } from '../../layout/straight.ts';
import { optionsTakenBy } from '../../street/house-options.ts';
import type { Actions } from '../actions.ts';
import { entriesOf, LISTS, type Place, pathOf, placeAt } from '../draft/entries.ts';
import type { Editor } from '../editor.ts';
import { createRow, type Row } from '../form/form.ts';
import { sortIntoSections } from '../form/sections.ts';
import { defaultsOf, fieldsFor, titleOf } from '../subject.ts';
import type { Words } from '../words/words.ts';
import { textButton } from './buttons.ts';
import type { Panel } from './layout.ts';

/** The list of all that the street holds, and the options of whichever is selected. */
export function createEditPanel(editor: Editor, actions: Actions, words: Words): Panel {
  const chooser = element('select', { 'aria-label': words.selection });
  chooser.addEventListener('change', () => actions.goTo(placeAt(chooser.value)));
  const prompt = element('p', { class: 'aside' }, words.nothingSelected);
  const duplicate = textButton(words.duplicate, () => actions.duplicate());
  const remove = textButton(words.remove, () => {
    actions.remove();
    chooser.focus();
  });
  const look = textButton(words.lookAt, () => actions.goTo(editor.selection));
  const buttons = element('div', { class: 'inline' }, look, duplicate, remove);
  const download = textButton(words.downloadHouse, () => actions.files.downloadHouse(), 'save');
  const form = element('div');
  const rows = new Map<string, Row>();
  const folded = new Set<string>(['windows', 'door', 'roof', 'ornaments', 'relic']);
  const shown = { file: undefined as unknown, subject: '' };

  function listEntries(): void {
    const groups = LISTS.map((list) => {
      const options = entriesOf(editor.file, list).map((entry, index) => {
        const side = list === 'buildings' ? [words.choice(sideOf(entry))] : [];
        const text = `${titleOf(entry, words)} (${[...side, `${words.number(entry.z ?? 0)} m`].join(', ')})`;
        return element('option', { value: pathOf({ list, index }) }, text);
      });
      if (list !== 'buildings') options.sort((a, b) => a.text.localeCompare(b.text, words.language));
      return options.length > 0 ? element('optgroup', { label: words.lists[list] }, ...options) : '';
    });
    chooser.replaceChildren(element('option', { value: '' }, words.nothing), ...groups);
  }

  function buildForm({ list }: Place, kind: string | undefined): void {
    const fields = fieldsFor(kind);
    rows.clear();
    const sections = sortIntoSections(Object.keys(fields), list === 'buildings' ? 'house' : 'prop');
    form.replaceChildren(
      ...sections.map(([name, keys]) => {
        const details = element('details', { class: 'section' }, element('summary', {}, words.sections[name]));
        details.open = !folded.has(name);
        details.addEventListener('toggle', () => (details.open ? folded.delete(name) : folded.add(name)));
        for (const key of keys) {
          const row = createRow(key, fields[key], words, (value, gesture) => editor.change({ [key]: value }, gesture));
          rows.set(key, row);
          details.append(row.element);
        }
        return details;
      }),
    );
  }

  return {
    element: element('div', { class: 'edit' }, element('section', {}, chooser, prompt, buttons), form, download),
    update() {
      const { file, selection, entry } = editor;
      if (shown.file !== file) listEntries();
      shown.file = file;
      chooser.value = selection ? pathOf(selection) : '';
      prompt.hidden = entry !== undefined;
      buttons.hidden = form.hidden = !entry;
      download.hidden = selection?.list !== 'buildings';
      if (!selection || !entry) return;
      duplicate.disabled = selection.list === 'gates';
      const subject = entry.kind ?? 'house';
      if (shown.subject !== subject) buildForm(selection, entry.kind);
      shown.subject = subject;
      const defaults = defaultsOf(file, entry);
      // What is withheld stays in the file, for when the house can take it again.
      const takes = entry.kind ? () => true : optionsTakenBy(entry, file.seed);
      for (const [key, row] of rows) {
        row.show(entry[key], defaults[key]);
        row.offer((choice) => takes(key, choice));
      }
    },
  };
}
