import { element } from '../../core/element.ts';
import { spend } from '../../core/gesture.ts';

/** The second half of a double click does not reach what takes its place. */
export function button(action: () => void, ...label: (Node | string)[]): HTMLButtonElement {
  const made = element('button', { type: 'button' }, ...label);
  made.addEventListener('click', (event) => {
    spend(event);
    action();
  });
  return made;
}

/** Acts on Enter, and spends that press. */
export function onEnter(control: HTMLElement, action: () => void): void {
  control.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || event.repeat || event.isComposing) return;
    event.preventDefault();
    event.stopPropagation();
    spend(event);
    action();
  });
}

/** A button that a second Enter does not get past either. Not for one that leads into a game, whose key Enter is. */
export function firmButton(action: () => void, ...label: (Node | string)[]): HTMLButtonElement {
  const made = button(action, ...label);
  onEnter(made, action);
  return made;
}
