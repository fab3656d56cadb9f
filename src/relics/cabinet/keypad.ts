import { element } from '../../core/element.ts';
import { rewrite } from '../../core/rewrite.ts';

/** As many as fit across the narrowest phone. */
const MOST_KEYS = 6;

/**
 * A phone's tube is too small for a finger to pick a reel or a die. This row stands in for the game's buttons that bear
 * `data-keypad`, with that text on them. Keys and screen readers have the buttons themselves.
 */
export class Keypad {
  readonly element = element('div', { class: 'crt-keypad', 'aria-hidden': 'true' });
  private originals: ArrayLike<HTMLElement> = [];
  private readonly keys = Array.from({ length: MOST_KEYS }, (_, i) => {
    const key = element('button', { type: 'button', tabindex: '-1', hidden: '' });
    key.addEventListener('click', () => this.originals[i]?.click());
    return key;
  });

  constructor() {
    this.element.append(...this.keys);
    // The focus stays in the game.
    this.element.addEventListener('mousedown', (event) => event.preventDefault());
  }

  mirror(glass: HTMLElement | undefined): void {
    this.originals = glass?.querySelectorAll('[data-keypad]') ?? [];
    for (const [i, key] of this.keys.entries()) {
      const original = this.originals[i];
      key.hidden = !original;
      if (!original) continue;
      rewrite(key, original.dataset.keypad ?? '');
      key.ariaPressed = original.ariaPressed;
      key.ariaDisabled = original.ariaDisabled;
    }
  }
}
