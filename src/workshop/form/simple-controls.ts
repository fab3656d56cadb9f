import { element } from '../../core/element.ts';
import type { Binding, Control } from './control.ts';
import type { FieldOf } from './fields.ts';
import { followText, showText } from './typing.ts';

/** A short list has an order of its own, such as left, centre and right. */
const LONGEST_UNSORTED = 10;

export function flagControl({ id, change }: Binding): Control {
  const box = element('input', { id, type: 'checkbox' });
  box.addEventListener('change', () => change(box.checked));
  return {
    element: box,
    show(value) {
      box.checked = Boolean(value);
    },
  };
}

export function textControl({ id, change }: Binding, read: (text: string) => unknown = String): Control {
  const box = element('input', { id, type: 'text', autocomplete: 'off', spellcheck: 'false' });
  followText(box, (text) => change(read(text)));
  return { element: box, show: (value) => showText(box, `${value ?? ''}`) };
}

/** A seed is a number if it reads as one, and otherwise a text. */
export function seedControl(binding: Binding): Control {
  const control = textControl(binding, (text) => (/^(0|[1-9]\d{0,14})$/.test(text) ? Number(text) : text || undefined));
  control.element.setAttribute('placeholder', binding.words.automatic);
  return control;
}

export function choiceControl(field: FieldOf<'choice'>, { id, words, change }: Binding): Control {
  const options = field.choices.map((value) => element('option', { value }, words.choice(value)));
  if (options.length > LONGEST_UNSORTED) options.sort((a, b) => a.text.localeCompare(b.text, words.language));
  const mayLack = field.nullable || (field.optional && field.fallback === undefined);
  const list = element(
    'select',
    { id },
    ...(mayLack ? [element('option', { value: '' }, words.none)] : []),
    ...options,
  );
  list.addEventListener('change', () => change(list.value || (field.nullable ? null : undefined)));
  return {
    element: list,
    show(value) {
      list.value = `${value ?? ''}`;
    },
  };
}
