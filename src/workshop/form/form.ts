import { element } from '../../core/element.ts';
import { withOption } from '../draft/options.ts';
import { iconButton, textButton } from '../ui/buttons.ts';
import type { Words } from '../words/words.ts';
import { colorControl } from './color-control.ts';
import { type Binding, type Control, freshId } from './control.ts';
import { blankOf, type Field, type FieldOf } from './fields.ts';
import { numberControl } from './number-control.ts';
import { choiceControl, flagControl, seedControl, textControl } from './simple-controls.ts';
import { finishTyping } from './typing.ts';

/** One option: its label, its control, and the way back to its default. */
export interface Row {
  element: HTMLElement;
  /** `fallback` is what stands in for a value that the file leaves out. */
  show(value: unknown, fallback?: unknown): void;
  /** Hides the option if it would do nothing, or else those of its choices that would. */
  offer(works: (choice?: string) => boolean): void;
}

function controlFor(field: Field, binding: Binding): Control {
  switch (field.type) {
    case 'number':
      return numberControl(field, binding);
    case 'flag':
      return flagControl(binding);
    case 'text':
      return textControl(binding);
    case 'seed':
      return seedControl(binding);
    case 'choice':
      return choiceControl(field, binding);
    case 'color':
      return colorControl(field, binding);
    case 'list':
      return listControl(field, binding);
    case 'group':
      return groupControl(field, binding);
  }
}

export function createRow(
  key: string,
  field: Field,
  words: Words,
  apply: Binding['change'],
  label: string = words.option(key),
): Row {
  const change: Binding['change'] = (value, gesture) => {
    finishTyping();
    apply(value, gesture);
  };
  const id = freshId();
  const control = controlFor(field, { key, label, id, words, change });
  const reset = iconButton('reset', words.reset(label), () => {
    change(undefined);
    // The button has just vanished from under the focus.
    (document.getElementById(id) ?? control.element.querySelector('button'))?.focus();
  });
  const caption = element('label', { id: `${id}-label`, for: id }, label);
  const row = element('div', { class: `row ${field.type}-row`, 'data-option': key }, caption, control.element, reset);
  return {
    element: row,
    offer(works) {
      row.hidden = !works();
      if (control.element instanceof HTMLSelectElement)
        for (const choice of control.element.options) choice.hidden = choice.disabled = !works(choice.value);
    },
    show(value, fallback = field.fallback) {
      control.show(value === undefined ? fallback : value);
      reset.hidden = value === undefined || !field.optional;
    },
  };
}

/** A group that may be left out, as a Relic may, begins with a box to tick. */
function groupControl(field: FieldOf<'group'>, binding: Binding): Control {
  const { label, words, change } = binding;
  let current: Record<string, unknown> = {};
  const rows = Object.entries(field.fields).map(([key, each]) => ({
    key,
    row: createRow(key, each, words, (value, gesture) => change(withOption(current, key, value), gesture)),
  }));
  const inner = element('div', { class: 'nested', role: 'group', 'aria-label': label });
  inner.append(...rows.map(({ row }) => row.element));
  const present = flagControl({ ...binding, change: (ticked) => change(ticked ? blankOf(field) : undefined) });
  return {
    element: element('div', { class: 'spread' }, ...(field.optional ? [present.element] : []), inner),
    show(value) {
      current = (value ?? {}) as typeof current;
      present.show(value);
      inner.hidden = !value;
      for (const { key, row } of rows) row.show(current[key]);
    },
  };
}

function listControl(field: FieldOf<'list'>, { label, words, change }: Binding): Control {
  let current: unknown[] = [];
  const items: { row: Row; remove: HTMLButtonElement }[] = [];
  const add = textButton(words.addItem, () => change([...current, blankOf(field.item)]));
  const list = element('div', { class: 'nested', role: 'group', 'aria-label': label }, add);

  function addRow(index: number): void {
    const edit: Binding['change'] = (value, gesture) => change(current.with(index, value), gesture);
    const row = createRow('item', field.item, words, edit, `${label} ${index + 1}`);
    const remove = iconButton('close', words.removeItem(`${label} ${index + 1}`), () => {
      change(current.toSpliced(index, 1));
      add.focus();
    });
    row.element.append(remove);
    add.before(row.element);
    items.push({ row, remove });
  }

  return {
    element: list,
    show(value) {
      current = (value ?? []) as unknown[];
      for (const { row } of items.splice(current.length)) row.element.remove();
      while (items.length < current.length) addRow(items.length);
      for (const [i, { row, remove }] of items.entries()) {
        row.show(current[i]);
        remove.disabled = current.length <= field.least;
      }
      add.disabled = current.length >= field.most;
    },
  };
}
