import { element } from '../../core/element.ts';
import { type Language, languageOf } from '../../core/language.ts';
import type { Street } from '../../tableaux/street.ts';
import type { Host, Page } from '../host.ts';
import type { InputScope } from '../input/controls.ts';
import type { WalkParameters } from '../parameters.ts';
import type { Preferences, Settings } from '../settings.ts';
import { Curtain, closedCurtain } from './curtain.ts';
import { createShade } from './dialog.ts';
import { createFrame } from './frame.ts';
import { control, hints, walkingLetters } from './hints.ts';
import { MESSAGES, type Messages } from './messages.ts';
import { PlaqueCard } from './plaque-card.ts';
import { SettingsPanel } from './settings-panel.ts';
import { Whereabouts } from './whereabouts.ts';

const OTHER_LANGUAGE = { fr: 'en', en: 'fr' } as const;

/** Everything over the canvas: the curtain, the street's title, the hints, the notices and the card. */
export class Interface {
  readonly root: HTMLElement;
  readonly scope: InputScope;
  /** Aborted when the walk is disposed of. */
  readonly signal: AbortSignal;
  readonly canvas = element('canvas', { class: 'scene', role: 'img' });
  readonly card = new PlaqueCard();
  readonly prompt = element('button', { type: 'button', class: 'prompt', hidden: '' });
  /** For a door or a cabinet. */
  readonly doorPrompt = element('button', { type: 'button', class: 'prompt door', hidden: '' });
  readonly veil = element('div', { class: 'veil' });
  readonly stick = element('div', { class: 'stick', 'aria-hidden': 'true' }, element('div'));
  readonly curtain = new Curtain();
  readonly whereabouts = new Whereabouts();
  readonly panel: SettingsPanel;
  readonly settings: Settings;
  messages: Messages = MESSAGES.en;
  private readonly hint = element('p', { class: 'hint' });
  private readonly notices = element('div', { class: 'notices' });
  private readonly switcher = element('button', { type: 'button' });
  private readonly muter = element('button', { type: 'button' });
  private readonly opener = element('button', { type: 'button', 'aria-haspopup': 'dialog' });
  private readonly workshop = element('a', { href: 'workshop.html' });
  private readonly tools = element('div', { class: 'tools' }, this.muter, this.switcher, this.opener);
  private readonly page: Page | undefined;
  private mistake: HTMLElement | undefined;
  private offered: string | undefined;
  private letters: string | undefined;
  private language: Language = 'en';
  private warned = false;

  constructor(host: Host, settings: Settings, { lang, manual }: Pick<WalkParameters, 'lang' | 'manual'>) {
    const { root, scope } = createFrame(host);
    this.root = root;
    this.scope = scope;
    this.signal = host.signal;
    this.page = host.page;
    this.settings = settings;
    this.panel = new SettingsPanel(
      () => settings.values,
      (key, value) => this.choose(key, value),
    );
    root.classList.toggle('still', manual);
    const { mist, banner, timeline, title } = this.whereabouts;
    root.append(
      this.canvas,
      element('div', { class: 'lens' }),
      this.veil,
      mist,
      banner,
      timeline,
      title,
      this.hint,
      this.prompt,
      this.doorPrompt,
      this.stick,
      this.tools,
      ...(host.page ? [] : [createShade(root, () => this.closeDialogs())]),
      this.card.dialog,
      this.panel.dialog,
    );
    root.append(...(manual ? [] : [this.curtain.root]), this.notices);
    if (host.page) this.tools.append(this.workshop);
    this.switcher.addEventListener('click', () => this.choose('language', OTHER_LANGUAGE[this.language]));
    this.muter.addEventListener('click', () => this.toggleSound());
    this.opener.addEventListener('click', () => this.panel.open(this.messages));
    let asked = lang;
    settings.watch((changed) => {
      // The URL has the first word, and the visitor the last.
      if (changed === 'language') asked = undefined;
      const { language } = settings.values;
      this.language = asked ?? (language === 'auto' ? languageOf(navigator.language) : language);
      this.translate();
    });
    walkingLetters().then((letters) => {
      this.letters = letters;
      this.translate();
    });
    for (const refusal of host.page?.refusals ?? []) this.notify(this.messages.refused(refusal));
  }

  private closeDialogs(): void {
    this.card.close();
    this.panel.dialog.close();
  }

  private choose<Key extends keyof Preferences>(key: Key, value: Preferences[Key]): undefined {
    const problem = this.settings.set(key, value);
    if (problem && !this.warned) this.notify(this.messages.storage[problem]);
    this.warned ||= problem !== undefined;
  }

  toggleSound(): void {
    this.choose('sound', !this.settings.values.sound);
  }

  private translate(): void {
    const messages = MESSAGES[this.language];
    this.messages = messages;
    this.root.lang = this.language;
    this.page?.setLanguage(this.language);
    this.canvas.setAttribute('aria-label', messages.scene);
    this.whereabouts.timeline.setAttribute('aria-label', messages.timeline);
    this.switcher.textContent = messages.otherLanguage;
    this.switcher.lang = OTHER_LANGUAGE[this.language];
    this.muter.textContent = messages.settings.sound;
    this.muter.ariaPressed = `${this.settings.values.sound}`;
    this.opener.textContent = messages.settings.title;
    this.workshop.textContent = messages.workshop;
    if (this.panel.dialog.open) this.panel.fill(messages);
    this.prompt.replaceChildren(control(messages.enter, messages.readPlaque));
    this.hint.replaceChildren(...hints(messages, this.letters ?? (this.language === 'fr' ? 'ZQSD' : 'WASD')));
    this.curtain.translate(messages);
  }

  /** A street file has no `tableau`. */
  announce(street: Street, tableau?: number): void {
    this.whereabouts.show(street, tableau);
    if (tableau) this.page?.follow(tableau);
    if (this.page) this.workshop.href = this.page.workshopUrl(tableau);
  }

  /** Says what E would do, if anything. */
  offer(action: string | undefined): void {
    if (action && action !== this.offered) this.doorPrompt.replaceChildren(control('E', action));
    this.doorPrompt.hidden = !action;
    this.offered = action;
  }

  /** The hint has done its work once the visitor walks. */
  dimHint(): void {
    this.hint.classList.add('learnt');
  }

  /** Shows a message until it is dismissed, and returns it. */
  notify(text: string, role: 'status' | 'alert' = 'status'): HTMLElement {
    const dismiss = element('button', { type: 'button', 'aria-label': this.messages.dismiss }, '×');
    const notice = element('div', {}, element('p', { role }, text), dismiss);
    dismiss.addEventListener('click', () => notice.remove());
    this.notices.append(notice);
    return notice;
  }

  /** Says what is wrong with a street file, in place of what was wrong with the last. */
  showMistake(text: string | undefined): void {
    this.mistake?.remove();
    this.mistake = text === undefined ? undefined : this.notify(text, 'alert');
  }

  /** A page that has failed to fetch a script cannot always fetch it again; a new page can. A guest offers none. */
  private reloadButton(tableau?: number): HTMLElement | string {
    if (!this.page) return '';
    const button = element('button', { type: 'button' }, this.messages.reload);
    button.addEventListener('click', () => this.page?.reload(tableau));
    return button;
  }

  /** Says that a street could not be had, and offers to start again from it. */
  offerReload(text: string, tableau: number): void {
    this.notify(text, 'alert').lastElementChild?.before(this.reloadButton(tableau));
  }

  /** For when there will be no walk. */
  fail(text: string): void {
    for (const useless of [this.hint, this.tools, this.stick, this.whereabouts.timeline, this.notices])
      useless.remove();
    this.canvas.after(closedCurtain(text, this.reloadButton()));
    this.curtain.root.remove();
  }
}
