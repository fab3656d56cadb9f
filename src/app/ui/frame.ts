import { element } from '../../core/element.ts';
import { loadFont } from '../../visual/textures/fonts.ts';
import type { Host } from '../boot/host.ts';
import type { InputScope } from '../input/controls.ts';
import cardStyle from './card.css?inline';
import hudStyle from './hud.css?inline';
import settingsStyle from './settings-panel.css?inline';
import style from './style.css?inline';

/** Adds the walk's own element to its host, styles and all, until the walk ends. Returns it, and whose the keys are. */
export function createFrame({ element: parent, signal, page }: Host): InputScope {
  const styles = element('style', {}, style, hudStyle, cardStyle, settingsStyle);
  const root = element('div', { class: 'walk sept-horloges' }, styles);
  if (page) root.append(element('h1', { class: 'unseen' }, 'Les Sept Horloges'));
  else {
    root.classList.add('guest');
    Object.assign(root, { tabIndex: 0, role: 'application', ariaLabel: 'Les Sept Horloges' });
  }
  const hasFocus = (): boolean => page !== undefined || root.matches(':focus-within');
  function refocus(): void {
    const control = root.querySelector<HTMLElement>(':focus');
    if (page) control?.blur();
    else if (control) root.focus({ preventScroll: true });
  }
  const onClick = ({ detail, target }: MouseEvent): void => {
    // After a real click, Enter should read plaques again. A button that goes away would take a guest's keys with it.
    const spent = detail > 0 ? '.hud button:focus' : ':is(.notices button, .wait button, .prompt):focus';
    if ((target as Element).closest(spent)) refocus();
  };
  root.addEventListener('click', onClick, { capture: true });
  parent.append(root);
  signal.addEventListener('abort', () => root.remove());
  for (const font of ['text', 'antique'] as const) loadFont(font);
  return { root, keys: page ? window : root, hasFocus, refocus, signal };
}
