import { Color, SRGBColorSpace } from 'three';
import { element } from '../../core/element.ts';
import { type ColorName, colorOf, cssOf, PALETTE, type Tint } from '../../visual/palette.ts';
import { type Binding, type Control, followGestures } from './control.ts';
import type { FieldOf } from './fields.ts';

const HUES = 12;
const GREY_BELOW = 0.13;

/** Greys first, then round the colour wheel, each family from light to dark. */
function rankOf(name: ColorName): number {
  const { h, s, l } = new Color(colorOf(name)).getHSL({ h: 0, s: 0, l: 0 }, SRGBColorSpace);
  return (s < GREY_BELOW ? -1 : Math.round(h * HUES) % HUES) - l * 0.9;
}
const NAMES = (Object.keys(PALETTE) as ColorName[]).sort((a, b) => rankOf(a) - rankOf(b));

/** The colour's swatch and name, which unfold into the whole palette. */
export function colorControl(field: FieldOf<'color'>, { label, id, words, change }: Binding): Control {
  const swatch = element('span', { class: 'swatch' });
  const name = element('span', { id: `${id}-name` });
  const summary = element('summary', { id, 'aria-labelledby': `${id}-label ${id}-name` }, swatch, name);
  const details = element('details', { class: 'color', name: 'palette' }, summary);
  const picker = element('input', { type: 'color' });
  const radios = new Map<unknown, HTMLInputElement>();
  let current: unknown;
  followGestures(picker, (gesture) => change(Number.parseInt(picker.value.slice(1), 16), gesture));

  function radioFor(color: ColorName | null): HTMLInputElement {
    const title = color ? words.color(color) : words.none;
    const radio = element('input', { type: 'radio', name: id, class: 'swatch', title, 'aria-label': title });
    if (color) radio.style.background = cssOf(color);
    radio.addEventListener('change', () => change(color));
    radios.set(color, radio);
    return radio;
  }

  function show(value: unknown): void {
    current = value;
    const css = value === null || value === undefined ? '' : cssOf(value as Tint);
    swatch.style.background = css;
    name.textContent = typeof value === 'string' ? words.color(value) : css || words.none;
    if (css) picker.value = css;
    for (const [color, radio] of radios) radio.checked = color === value;
  }

  // A house has ten colours, and few are ever unfolded.
  summary.addEventListener(
    'click',
    () => {
      const swatches = [...(field.nullable ? [null] : []), ...NAMES].map(radioFor);
      details.append(
        element('div', { class: 'palette', role: 'radiogroup', 'aria-label': label }, ...swatches),
        element('label', {}, picker, words.otherColor),
      );
      show(current);
    },
    { once: true },
  );
  return { element: details, show };
}
