import { Lull } from './lull.ts';

/** These press or move in every game, and would answer a sheet. */
const PLAY_KEYS = /^(Enter| |Arrow.+)$/;
const GUARDED = ':is(.crt-choices, .crt-tools) button';

const isWithin = ({ target }: Event, selector: string): boolean => (target as Element).closest(selector) !== null;

/**
 * Keeps the presses that were meant for a game from answering its result. The sheet's buttons wait, dimmed, until the
 * presses stop, or until the visitor types.
 */
export class ResultGuard {
  private readonly dialog: HTMLElement;
  private readonly lull = new Lull(() => performance.now() / 1000);
  /** The keys that went down on the glass. Each may also be a letter of a name. */
  private readonly played = new Set<string>();

  constructor(dialog: HTMLElement, signal: AbortSignal) {
    this.dialog = dialog;
    const options = { capture: true, signal };
    dialog.addEventListener('keydown', (event) => this.onKey(event), options);
    dialog.addEventListener('padpress', (event) => this.onPad(event), options);
    dialog.addEventListener('pointerdown', (event) => this.onPointer(event), options);
    // The first would take the focus from the name.
    for (const type of ['mousedown', 'click'])
      dialog.addEventListener(type, (event) => isWithin(event, '.crt-marquee, input') || this.swallow(event), options);
    dialog.addEventListener('input', () => this.lull.end(), options);
    signal.addEventListener('abort', () => this.lull.end());
  }

  /** A result has just been shown. */
  raise(): void {
    const buttons = this.dialog.querySelectorAll(GUARDED);
    for (const button of buttons) button.ariaDisabled = 'true';
    // A phone's keyboard would rise under the tapping finger.
    const field = this.dialog.querySelector('.crt-sheet input');
    field?.setAttribute('inputmode', 'none');
    this.lull.expect(() => {
      field?.removeAttribute('inputmode');
      for (const button of buttons) button.ariaDisabled = null;
    });
  }

  step(seconds: number): void {
    this.lull.step(seconds);
  }

  private onKey(event: KeyboardEvent): void {
    const { key, repeat } = event;
    if (key === 'Tab') this.lull.end();
    if (key === 'Tab' || key === 'Escape') return;
    const isPlay = isWithin(event, '.crt-glass');
    if (isPlay) this.played.add(key);
    const isStillPlay = this.played.has(key) && (repeat || this.lull.isRunning);
    if (!isPlay && !isStillPlay && !PLAY_KEYS.test(key)) return;
    this.lull.press('hands');
    this.swallow(event);
  }

  private onPointer(event: Event): void {
    this.lull.press('hands');
    // He means to type.
    if (isWithin(event, 'input')) this.played.clear();
  }

  private onPad(event: Event): void {
    this.lull.press('pad');
    this.swallow(event);
  }

  private swallow(event: Event): void {
    if (!this.lull.isExpected) return;
    event.preventDefault();
    event.stopPropagation();
  }
}
