import { element } from '../../core/element.ts';
import type { Era } from '../../visual/eras.ts';
import { THEMES } from '../../visual/themes.ts';
import type { Colors } from '../game.ts';
import { setLettering } from '../set-lettering.ts';
import { button } from './button.ts';
import housingStyle from './housing.css?inline';
import { corners } from './ornaments.ts';
import sheetStyle from './sheets.css?inline';
import type { CabinetWords } from './words.ts';

/** The dialog, and the case of the tube. The tube shows either a game's glass or a sheet. */
export class Housing {
  readonly dialog: HTMLDialogElement;
  readonly tools = element('div', { class: 'crt-tools' });
  private readonly tube = element('div', { class: 'crt-tube' });
  private readonly rules = element('ul', { class: 'crt-rules' });
  private readonly notices = element('div', { class: 'crt-notices' });
  private readonly era: Era;
  private readonly words: CabinetWords;
  private glass: HTMLElement | undefined;
  private focused: Element | undefined;

  constructor(title: string, era: Era, words: CabinetWords, leave: () => void) {
    this.era = era;
    this.words = words;
    const exit = button(leave, words.leave, ' ', element('kbd', {}, words.escape));
    const dialog = element(
      'dialog',
      { class: 'crt', 'aria-label': title, 'data-era': era },
      element('style', {}, housingStyle, sheetStyle),
      element('div', { class: 'crt-marquee' }, element('h2', { lang: 'fr' }, title), exit),
      element('div', { class: 'crt-frame' }, this.tube),
      this.tools,
      this.rules,
      this.notices,
    );
    this.dialog = dialog;
    setLettering(dialog, THEMES[era].typeface);
    dialog.addEventListener('close', leave);
    dialog.addEventListener('keydown', (event) => {
      if (event.key !== 'Escape' || event.isComposing) return;
      // This press leaves the game, and nothing more.
      event.preventDefault();
      event.stopPropagation();
      leave();
    });
    // The walk takes the focus from any button that is clicked, and the game would lose its keys.
    dialog.addEventListener('click', (event) => event.stopPropagation());
    dialog.addEventListener('focusin', ({ target }) => {
      this.focused = target as Element;
      if (target === dialog) this.focus();
    });
  }

  /** Takes a version's colours, and the lines that explain it. */
  dress({ ground, ink, accent }: Colors, lines: readonly string[]): void {
    this.rules.replaceChildren(...lines.map((line) => element('li', {}, line)));
    for (const [name, color] of Object.entries({ ground, ink, accent }))
      this.dialog.style.setProperty(`--crt-${name}`, color);
  }

  /** A new glass for each game, so that nothing of the last one stays on it. */
  showGlass(label: string, seed: string): HTMLElement {
    const attributes = { class: 'crt-glass', tabindex: '0', role: 'application', 'aria-label': label };
    this.glass = element('div', { ...attributes, 'data-seed': seed });
    this.tube.replaceChildren(this.glass);
    this.tools.hidden = true;
    this.focus();
    return this.glass;
  }

  /** The focus goes to what is marked `autofocus`. */
  showSheet(sheet: HTMLElement): void {
    this.glass = undefined;
    this.tube.replaceChildren(element('div', { class: 'crt-sheet' }, ...corners(this.era), sheet));
    this.tools.hidden = false;
    this.focus();
  }

  private focus(): void {
    (this.glass ?? this.tube.querySelector<HTMLElement>('[autofocus]'))?.focus({ preventScroll: true });
  }

  /** A control that a game removes or disables takes the keys with it. This gives them back to the glass. */
  keepFocus(): void {
    const { focused } = this;
    if (focused && (!focused.isConnected || focused.matches(':disabled, [hidden], [hidden] *'))) this.focus();
  }

  /** Shows a message until it is dismissed. One that is already there is not repeated. */
  notify(text: string, role: 'status' | 'alert' = 'status'): void {
    if ([...this.notices.querySelectorAll('p')].some(({ textContent }) => textContent === text)) return;
    const dismiss = button(() => {
      notice.remove();
      this.focus();
    }, '×');
    dismiss.ariaLabel = this.words.dismiss;
    const notice = element('div', {}, element('p', { role }, text), dismiss);
    this.notices.append(notice);
  }
}
