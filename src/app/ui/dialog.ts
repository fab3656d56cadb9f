import { element } from '../../core/element.ts';

let dialogs = 0;

/** A dialog that its heading names. Its id is its own, since a page may hold several walks. */
export function createDialog(name: string): HTMLDialogElement {
  const id = `sept-horloges-${name}-${++dialogs}`;
  return element('dialog', { id, class: name, 'aria-labelledby': `${id}-title` });
}

export const titleOf = (dialog: HTMLDialogElement, text: string): HTMLElement =>
  element('h2', { id: `${dialog.id}-title` }, text);

/** A guest's dialog stays within the walk, and leaves the rest of the page alive. */
export function openDialog(dialog: HTMLDialogElement): void {
  if (dialog.closest('.guest')) dialog.show();
  else dialog.showModal();
}

/** A dialog that is not modal has no backdrop and ignores Escape. This stands in for both. */
export function createShade(root: HTMLElement, close: () => void): HTMLElement {
  const shade = element('div', { class: 'shade' });
  shade.addEventListener('pointerdown', close);
  root.addEventListener('keydown', ({ key }) => key === 'Escape' && close());
  return shade;
}
