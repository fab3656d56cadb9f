import { element } from '../../core/element.ts';
import { optionsTakenBy } from '../../street/house-options.ts';
import { isHouse, type Place, pathOf, placeAt } from '../draft/entries.ts';
import { createRow, type Row } from '../form/form.ts';
import { sortIntoSections } from '../form/sections.ts';
import { partAt, pathOfPart } from '../plan/drawing.ts';
import { defaultsOf, fieldsFor } from '../subject.ts';
import type { Words } from '../words/words.ts';
import { textButton } from './buttons.ts';
import { choicesIn } from './choices.ts';
import type { Panel, Parts } from './layout.ts';
import { createPartForm } from './part-form.ts';

/** The list of all that the street holds, and the options of whichever is selected. */
export function createEditPanel({ editor, actions, plan }: Parts, words: Words): Panel {
  const chooser = element('select', { 'aria-label': words.selection });
  function goToChoice(): void {
    const part = partAt(chooser.value);
    if (part) actions.goToPart(part);
    else actions.goTo(placeAt(chooser.value));
  }
  chooser.addEventListener('change', goToChoice);
  // In a town, the list is of what is near the middle of the view, which moves without a word.
  chooser.addEventListener('focus', () => editor.draft.plan && listEntries());
  const partForm = createPartForm(plan.draughtsman, actions, words);
  const prompt = element('p', { class: 'aside' }, words.nothingSelected);
  const duplicate = textButton(words.duplicate, () => actions.duplicate());
  const remove = textButton(words.remove, () => {
    actions.remove();
    chooser.focus();
  });
  const look = textButton(words.lookAt, goToChoice);
  const buttons = element('div', { class: 'inline' }, look, duplicate, remove);
  const download = textButton(words.downloadHouse, () => actions.files.downloadHouse(), 'save');
  const form = element('div');
  const rows = new Map<string, Row>();
  const folded = new Set<string>(['windows', 'door', 'roof', 'ornaments', 'relic', 'lot']);
  const shown = { file: undefined as unknown, subject: '' };

  function chosen(): string {
    const { selection, part } = editor;
    return (part && pathOfPart(part)) ?? (selection && pathOf(selection)) ?? '';
  }

  function listEntries(): void {
    const groups = choicesIn(editor.file, actions.lookingAt(), editor.selection, words).map(([label, choices]) =>
      element('optgroup', { label }, ...choices.map(({ text, path }) => new Option(text, path))),
    );
    chooser.replaceChildren(new Option(words.nothing, ''), ...groups);
    chooser.value = chosen();
  }

  function buildForm(place: Place, kind: string | undefined): void {
    const fields = fieldsFor(kind);
    rows.clear();
    const sections = sortIntoSections(Object.keys(fields), isHouse(place) ? 'house' : 'prop');
    form.replaceChildren(
      ...sections.map(([name, keys]) => {
        const details = element('details', { class: 'section' }, element('summary', {}, words.sections[name]));
        details.open = !folded.has(name);
        details.addEventListener('toggle', () => (details.open ? folded.delete(name) : folded.add(name)));
        for (const key of keys) {
          // A town has no "along" and "across".
          const label = editor.draft.plan && words.compass[key];
          const row = createRow(
            key,
            fields[key],
            words,
            (value, gesture) => editor.change({ [key]: value }, gesture),
            label,
          );
          rows.set(key, row);
          details.append(row.element);
        }
        return details;
      }),
    );
  }

  return {
    element: element(
      'div',
      { class: 'edit' },
      element('section', {}, chooser, prompt, buttons),
      partForm.element,
      form,
      download,
    ),
    update() {
      const { file, selection, entry, part } = editor;
      chooser.value = chosen();
      if (shown.file !== file || chooser.selectedIndex < 0) listEntries();
      shown.file = file;
      buttons.hidden = !entry && !part;
      prompt.hidden = !buttons.hidden;
      form.hidden = !entry;
      download.hidden = !isHouse(selection);
      duplicate.hidden = file.plan !== undefined && !entry?.kind;
      partForm.update();
      if (!selection || !entry) return;
      duplicate.disabled = selection.list === 'gates';
      const subject = `${entry.kind ?? 'house'} ${file.plan ? 'in a town' : ''}`;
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
