import { element } from '../../core/element.ts';
import { clamp } from '../../core/math.ts';
import { type Binding, type Control, followGestures, Refusal } from './control.ts';
import type { FieldOf } from './fields.ts';
import { readNumber } from './read-number.ts';
import { followText, showText } from './typing.ts';

/** A file's angles are radians, which few people think in. */
const ANGLES = new Set(['yaw']);
const DEGREES = 180 / Math.PI;
const UNITS = {
  m: 'x y z width depth height length radius size reach sag drop storey door doorWidth doorHeight roofRise jetty level',
  '°': 'yaw bearing elevation',
};
/** Over a wider range, a slider's pixel is too coarse to be of use. */
const WIDEST_SLIDER = 400;
const ARROWS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };
const ANY = { min: -Infinity, max: Infinity };

const rounded = (value: number, digits: number): number => Number(value.toFixed(digits));
const inDegrees = (radians: number): number => rounded(Math.atan2(Math.sin(radians), Math.cos(radians)) * DEGREES, 1);

export function numberControl(field: FieldOf<'number'>, { key, label, id, change }: Binding): Control {
  const angle = ANGLES.has(key);
  const { min, max } = angle ? { min: -180, max: 180 } : field;
  const step = field.whole || angle ? 1 : max - min <= 2 ? 0.01 : max - min <= 10 ? 0.05 : 0.1;
  // Not `type="number"`, which drops a comma in an English browser. An iPhone's decimal pad has no minus sign.
  const box = element('input', {
    id,
    type: 'text',
    role: 'spinbutton',
    inputmode: min < 0 ? 'text' : 'decimal',
    autocomplete: 'off',
    spellcheck: 'false',
  });
  const slider = element('input', {
    type: 'range',
    min: `${min}`,
    max: `${max}`,
    step: `${step}`,
    'aria-label': label,
  });
  const [unit] = Object.entries(UNITS).find(([, keys]) => keys.split(' ').includes(key)) ?? [''];
  const toFile = (value: number): number => (angle ? rounded((value % 360) / DEGREES, 4) : value);

  followText(box, (text) => {
    const read = text.trim() === '' ? undefined : readNumber(text, angle ? ANY : field, unit);
    if (typeof read === 'function')
      box.dispatchEvent(new Refusal((words) => words.about(words.option(key), read(words))));
    else change(read === undefined ? read : toFile(read));
  });
  box.addEventListener('keydown', (event) => {
    const read = ARROWS[event.key] && readNumber(box.value || '0', ANY, unit);
    if (typeof read !== 'number') return;
    event.preventDefault();
    box.value = `${rounded(clamp(read + ARROWS[event.key] * step, min, max), 2)}`;
    box.dispatchEvent(new Event('change', { bubbles: true }));
  });
  followGestures(slider, (gesture) => change(toFile(slider.valueAsNumber), gesture));

  return {
    element: element(
      'div',
      { class: 'number' },
      ...(max - min <= WIDEST_SLIDER ? [slider] : []),
      box,
      element('span', { class: 'unit' }, unit),
    ),
    show(value) {
      const text = typeof value === 'number' ? `${angle ? inDegrees(value) : rounded(value, 2)}` : '';
      showText(box, text);
      box.ariaValueNow = text || null;
      slider.value = text;
    },
  };
}
