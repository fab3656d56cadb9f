import { element } from '../../core/element.ts';
import { spend } from '../../core/gesture.ts';
import { svgElement } from '../../core/svg-element.ts';

/** Strokes on a square of 24. */
const ICONS = {
  undo: 'M8 5 3 10l5 5M3 10h11a5.5 5.5 0 0 1 0 11h-3',
  redo: 'M16 5l5 5-5 5M21 10H10a5.5 5.5 0 0 0 0 11h3',
  reset: 'M5 4v5h5M5.3 9a7.5 7.5 0 1 1-.5 5',
  close: 'M6 6l12 12M18 6 6 18',
  open: 'M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z',
  save: 'M12 3v12M7 10l5 5 5-5M4 17v4h16v-4',
  share: 'M9.5 14.5l5-5M11 6.5l1.5-1.5a4.6 4.6 0 0 1 6.5 6.5L17.5 13M13 17.5 11.5 19A4.6 4.6 0 0 1 5 12.5L6.5 11',
  select: 'M6 3v16l4.5-4 3 6 2.5-1.2-3-6H19z',
  ways: 'M4 21l3-9 7-2 2-7M9 21l2-5.5 7-2L21 3',
  squares: 'M4 7l13-3 3 14-13 2z',
  plan: 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14',
  done: 'M4 13l5 5L20 7',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  die: 'M4 4h16v16H4zM8.5 8v1M15.5 8v1M12 11.5v1M8.5 15v1M15.5 15v1',
};
type Icon = keyof typeof ICONS;

const icon = (name: Icon): SVGElement =>
  svgElement(
    'svg',
    { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': 'true' },
    svgElement('path', { d: ICONS[name] }),
  );

export function textButton(text: string, press: () => void, picture?: Icon): HTMLButtonElement {
  const button = element('button', { type: 'button' }, ...(picture ? [icon(picture)] : []), element('span', {}, text));
  button.addEventListener('click', () => press());
  return button;
}

/** A button that leads to another screen, where the rest of a double click, or of a held key, must press nothing. */
export function doorButton(text: string, press: () => void): HTMLButtonElement {
  const button = textButton(text, press);
  let key: KeyboardEvent | undefined;
  button.addEventListener('keydown', (event) => {
    key = event;
  });
  button.addEventListener('click', (click) => spend(click.detail === 0 && key ? key : click));
  return button;
}

/** Its name shows only as a tooltip. */
export function iconButton(picture: Icon, name: string, press: () => void): HTMLButtonElement {
  const button = element('button', { type: 'button', class: 'plain', title: name, 'aria-label': name }, icon(picture));
  button.addEventListener('click', () => press());
  return button;
}
