import { element } from '../../core/element.ts';
import { type Binding, type Control, followGestures, followText, showText } from './control.ts';
import type { FieldOf } from './fields.ts';

/** A file's angles are radians, which few people think in. */
const ANGLES = new Set(['yaw']);
const DEGREES = 180 / Math.PI;
const UNITS = {
  m: 'x y z width depth height length radius size reach sag drop storey door doorWidth doorHeight roofRise jetty',
  '°': 'yaw bearing elevation',
};
/** Over a wider range, a slider's pixel is too coarse to be of use. */
const WIDEST_SLIDER = 400;
/** A short list has an order of its own, such as left, centre and right. */
const LONGEST_UNSORTED = 10;

const rounded = (value: number, digits: number): number => Number(value.toFixed(digits));

export function numberControl(field: FieldOf<'number'>, { key, label, id, change }: Binding): Control {
  const angle = ANGLES.has(key);
  const { min, max } = angle ? { min: -180, max: 180 } : field;
  const step = field.whole || angle ? 1 : max - min <= 2 ? 0.01 : max - min <= 10 ? 0.05 : 0.1;
  const box = element('input', { id, type: 'number', step: field.whole ? '1' : 'any' });
  const slider = element('input', {
    type: 'range',
    min: `${min}`,
    max: `${max}`,
    step: `${step}`,
    'aria-label': label,
  });
  const [unit] = Object.entries(UNITS).find(([, keys]) => keys.split(' ').includes(key)) ?? [''];
  const toFile = (text: string): number => (angle ? rounded(Number(text) / DEGREES, 4) : Number(text));
  followText(box, (text) => change(text === '' ? undefined : toFile(text)));
  followGestures(slider, (gesture) => change(toFile(slider.value), gesture));
  return {
    element: element(
      'div',
      { class: 'number' },
      ...(max - min <= WIDEST_SLIDER ? [slider] : []),
      box,
      element('span', { class: 'unit' }, unit),
    ),
    show(value) {
      const turned = (radians: number): number =>
        rounded(Math.atan2(Math.sin(radians), Math.cos(radians)) * DEGREES, 1);
      const text = typeof value === 'number' ? `${angle ? turned(value) : rounded(value, 2)}` : '';
      showText(box, text);
      slider.value = text;
    },
  };
}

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
