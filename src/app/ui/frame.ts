import { element } from '../../core/element.ts';
import { loadFont } from '../../visual/textures/fonts.ts';
import type { Host } from '../host.ts';
import type { InputScope } from '../input/controls.ts';
import settingsStyle from './settings-panel.css?inline';
import style from './style.css?inline';

/** Adds the walk's own element to its host, styles and all, until the walk ends. Returns it, and whose the keys are. */
export function createFrame({ element: parent, signal, page }: Host): { root: HTMLElement; scope: InputScope } {
  const root = element('div', { class: 'walk sept-horloges' }, element('style', {}, style, settingsStyle));
  if (page) root.append(element('h1', { class: 'unseen' }, 'Les Sept Horloges'));
  else {
    root.classList.add('guest');
    Object.assign(root, { tabIndex: 0, role: 'application', ariaLabel: 'Les Sept Horloges' });
  }
  root.addEventListener('click', ({ detail, target }) => {
    // After a real click, Enter should read plaques again, not press that button once more.
    const button = (target as Element).closest<HTMLElement>('button:focus');
    if (detail === 0 || !button) return;
    if (page) button.blur();
    else root.focus();
  });
  parent.append(root);
  signal.addEventListener('abort', () => root.remove());
  for (const font of ['text', 'antique'] as const) loadFont(font);
  const hasFocus = (): boolean => page !== undefined || root.matches(':focus-within');
  return { root, scope: { keys: page ? window : root, hasFocus, signal } };
}
