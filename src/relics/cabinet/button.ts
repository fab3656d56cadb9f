import { element } from '../../core/element.ts';

export function button(action: () => void, ...label: (Node | string)[]): HTMLButtonElement {
  const made = element('button', { type: 'button' }, ...label);
  made.addEventListener('click', action);
  return made;
}
