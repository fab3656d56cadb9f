import { element } from '../../core/element.ts';
import { spend } from '../../core/gesture.ts';

/** A button that changes what is on screen, so that a second click would land on something else. */
export function exitButton(press: () => void, ...label: (Node | string)[]): HTMLButtonElement {
  const button = element('button', { type: 'button' }, ...label);
  button.addEventListener('click', (event) => {
    spend(event);
    press();
  });
  return button;
}
