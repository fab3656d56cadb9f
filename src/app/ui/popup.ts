import { element } from '../../core/element.ts';
import { spend } from '../../core/gesture.ts';

let popups = 0;

/** A dialog over the walk, which Escape or a press outside it closes. A guest's leaves the rest of the page alive. */
export class Popup {
  readonly dialog: HTMLDialogElement;
  /** Stands in for the backdrop that a guest's dialog lacks. */
  readonly shade = element('div', { class: 'shade' });
  onClose = (): void => {};
  /** It fills the dialog, so a press on the dialog itself is a press on the backdrop. */
  private readonly content = element('div');
  private readonly refocusWalk: () => void;

  constructor(name: string, refocusWalk: () => void) {
    // Its own id, since a page may hold several walks.
    const id = `sept-horloges-${name}-${++popups}`;
    const dialog = element('dialog', { id, class: name, 'aria-labelledby': `${id}-title` }, this.content);
    this.dialog = dialog;
    this.refocusWalk = refocusWalk;
    for (const outside of [dialog, this.shade]) this.closeAtPressOn(outside);
    // The Enter that opened it may still be down.
    dialog.addEventListener('keydown', (event) => event.key === 'Enter' && event.repeat && event.preventDefault());
    // The `close` event comes a frame late; the walk should resume with the key press itself.
    dialog.addEventListener('cancel', () => this.close());
    dialog.addEventListener('close', () => dialog.open || this.onClose());
  }

  /** At the click and no sooner, or a finger's click would fall on whatever lay beneath. */
  private closeAtPressOn(outside: HTMLElement): void {
    let began = false;
    outside.addEventListener('pointerdown', ({ target }) => {
      began = target === outside;
    });
    outside.addEventListener('click', (event) => {
      if (!began || event.target !== outside) return;
      began = false;
      spend(event);
      this.close();
    });
  }

  /** The heading that names the dialog. */
  titled(text: string): HTMLElement {
    return element('h2', { id: `${this.dialog.id}-title` }, text);
  }

  fill(...children: HTMLElement[]): void {
    this.content.replaceChildren(...children);
  }

  open(): void {
    if (this.dialog.closest('.guest')) this.dialog.show();
    else this.dialog.showModal();
  }

  close(): void {
    if (!this.dialog.open) return;
    this.dialog.close();
    // Or the next Enter would press the button that opened it.
    this.refocusWalk();
    this.onClose();
  }
}
