import { element } from '../../core/element.ts';
import { spend } from '../../core/gesture.ts';
import { type Notice, NoticeBoard } from '../../core/notice-board.ts';
import type { Era } from '../eras.ts';
import type { Colors } from '../game.ts';
import { firmButton } from './button.ts';
import housingStyle from './housing.css?inline';
import { Keypad } from './keypad.ts';
import { corners } from './ornaments.ts';
import sheetStyle from './sheets.css?inline';
import type { Phrase, Wording } from './wording.ts';

interface Exits {
  /** Escape, or the button over the tube. */
  back(): void;
  /** The browser has closed the dialog. */
  close(): void;
}

/** The dialog, and the case of the tube. The tube shows a game's glass, a sheet, or a sheet over a paused game. */
export class Housing {
  readonly dialog: HTMLDialogElement;
  readonly wording: Wording;
  readonly tools = element('div', { class: 'crt-tools' });
  private readonly tube = element('div', { class: 'crt-tube' });
  private readonly keypad = new Keypad();
  private readonly rules = element('ul', { class: 'crt-rules' });
  private readonly notices: NoticeBoard;
  private readonly era: Era;
  private glass: HTMLElement | undefined;
  private sheet: HTMLElement | undefined;
  private focused: Element | undefined;

  constructor(title: string, era: Era, wording: Wording, { back, close }: Exits) {
    this.era = era;
    this.wording = wording;
    this.notices = new NoticeBoard('crt-notices', () => wording.read((words) => words.dismiss));
    this.notices.onDismiss = () => this.focus();
    const key = wording.say((words, _, device) => words.backKey[device]);
    const exit = firmButton(back, wording.label('leave'), ' ', element('kbd', {}, key));
    const dialog = element(
      'dialog',
      { class: 'crt', 'aria-label': title, 'data-era': era },
      element('style', {}, housingStyle, sheetStyle),
      element('div', { class: 'crt-marquee' }, element('h2', { lang: 'fr' }, title), exit),
      element('div', { class: 'crt-frame' }, this.tube),
      this.tools,
      this.keypad.element,
      this.rules,
      this.notices.element,
    );
    this.dialog = dialog;
    dialog.addEventListener('close', close);
    // A phone's own Back, or Escape while the focus has strayed.
    dialog.addEventListener('cancel', (event) => {
      // A file picker's comes up here too.
      if (event.target !== dialog) return;
      event.preventDefault();
      back();
    });
    dialog.addEventListener('keydown', (event) => {
      if (event.key !== 'Escape' || event.isComposing) return;
      // This press is the cabinet's, and nobody else's.
      event.preventDefault();
      event.stopPropagation();
      spend(event);
      back();
    });
    dialog.addEventListener('focusin', ({ target }) => {
      this.focused = target as Element;
      if (target === dialog) this.focus();
    });
  }

  get isPaused(): boolean {
    return this.glass?.inert === true;
  }

  /** Takes a version's colours, and the lines that explain it. */
  dress({ ground, ink, accent }: Colors, lines: readonly Phrase[]): void {
    this.rules.replaceChildren(...lines.map((line) => element('li', {}, this.wording.say(line))));
    for (const [name, color] of Object.entries({ ground, ink, accent }))
      this.dialog.style.setProperty(`--crt-${name}`, color);
  }

  /** A new glass for each game, so that nothing of the last one stays on it. */
  showGlass(label: string, seed: string): HTMLElement {
    const attributes = { class: 'crt-glass', tabindex: '0', role: 'application', 'aria-label': label };
    this.glass?.remove();
    this.glass = element('div', { ...attributes, 'data-seed': seed });
    this.tube.append(this.glass);
    this.cover(undefined);
    return this.glass;
  }

  showSheet(page: HTMLElement): void {
    this.glass?.remove();
    this.glass = undefined;
    this.cover(page);
  }

  /** Lays a sheet over the game, or lifts it. The focus goes to what is marked `autofocus`. */
  cover(page: HTMLElement | undefined): void {
    this.sheet?.remove();
    this.sheet = page && this.tube.appendChild(element('div', { class: 'crt-sheet' }, ...corners(this.era), page));
    if (this.glass) this.glass.inert = page !== undefined;
    this.tools.hidden = this.glass !== undefined;
    this.keypad.mirror(page ? undefined : this.glass);
    this.focus();
  }

  private focus(): void {
    const { sheet, glass } = this;
    const wanted = sheet?.querySelector<HTMLElement>('[autofocus]') ?? sheet?.querySelector<HTMLElement>('.crt-page');
    (wanted ?? glass)?.focus({ preventScroll: true });
  }

  /** After a game has drawn itself. */
  followGame(): void {
    this.keypad.mirror(this.glass);
    // A control that it has removed or disabled took the keys with it.
    const { focused } = this;
    if (focused && (!focused.isConnected || focused.matches(':disabled, [hidden], [hidden] *'))) this.focus();
  }

  /** A notice takes the place of the last on its topic. */
  notify(topic: string, phrase: Phrase, role?: Notice['role']): void {
    this.notices.post({ topic, role, text: () => this.wording.read(phrase) });
  }

  advance(seconds: number): void {
    this.notices.advance(seconds);
  }

  /** After a change of language, of device or of scores. */
  reword(): void {
    this.wording.refresh(this.dialog);
    this.notices.translate();
  }
}
