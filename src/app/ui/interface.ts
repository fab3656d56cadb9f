import { element } from '../../core/element.ts';
import { type Language, languageOf } from '../../core/language.ts';
import { type Notice, NoticeBoard } from '../../core/notice-board.ts';
import type { Street } from '../../street/street.ts';
import type { Host, Page } from '../boot/host.ts';
import type { InputScope } from '../input/controls.ts';
import { clickForSecondFinger } from '../input/second-finger.ts';
import type { Preferences, Settings } from '../settings.ts';
import { exitButton } from './button.ts';
import { Curtain, closedCurtain } from './curtain.ts';
import { createFrame } from './frame.ts';
import { Guide } from './guide.ts';
import type { TownMap } from './map/town-map.ts';
import { MESSAGES, type Messages } from './messages.ts';
import { PlaqueCard } from './plaque-card.ts';
import { Prompts } from './prompts.ts';
import { SettingsPanel } from './settings-panel.ts';
import { OTHER_LANGUAGE, Toolbar } from './toolbar.ts';
import { Wait } from './wait.ts';
import { Whereabouts } from './whereabouts.ts';
import { WordedError, type Wording } from './worded-error.ts';

/** Puts together everything that lies over the canvas, and keeps it in one language. */
export class Interface {
  readonly root: HTMLElement;
  readonly scope: InputScope;
  /** Aborted when the walk is disposed of. */
  readonly signal: AbortSignal;
  readonly page: Page | undefined;
  readonly settings: Settings;
  readonly canvas = element('canvas', { class: 'scene', role: 'img' });
  readonly veil = element('div', { class: 'veil' });
  readonly stick = element('div', { class: 'stick', 'aria-hidden': 'true' }, element('div'));
  readonly bar = element('div', { class: 'bar' });
  /** What the bar and the controls leave free. */
  readonly middle = element('div', { class: 'middle' });
  readonly curtain = new Curtain();
  readonly whereabouts = new Whereabouts();
  readonly prompts = new Prompts();
  readonly guide = new Guide(() => this.messages);
  readonly wait = new Wait();
  readonly notices = new NoticeBoard('notices', () => this.messages.dismiss);
  readonly card: PlaqueCard;
  readonly panel: SettingsPanel;
  messages: Messages = MESSAGES.en;
  /** Once there has been a town to show. */
  map: TownMap | undefined;
  private readonly hud = element('div', { class: 'hud' });
  private readonly toolbar = new Toolbar({
    toggleSound: () => this.toggleSound(),
    switchLanguage: () => this.choose('language', OTHER_LANGUAGE[this.language]),
    openSettings: () => this.panel.show(this.messages),
  });
  private language: Language = 'en';
  private warned = false;

  constructor(host: Host, settings: Settings, manual: boolean) {
    const scope = createFrame(host);
    const { root } = scope;
    this.root = root;
    this.scope = scope;
    this.signal = host.signal;
    this.page = host.page;
    this.settings = settings;
    this.card = new PlaqueCard(scope.refocus);
    this.panel = new SettingsPanel(settings, (key, value) => this.choose(key, value), scope.refocus);
    this.layOut(manual);
    clickForSecondFinger(root);
    scope.keys.addEventListener('keydown', ({ key }) => key === 'Escape' && this.back(), { signal: host.signal });
    settings.watch(() => this.translate());
    for (const refusal of host.page?.refusals ?? []) this.notify((messages) => messages.refused(refusal));
  }

  private layOut(manual: boolean): void {
    const { root, hud, bar, middle, page } = this;
    const { mist, banner, timeline, title } = this.whereabouts;
    bar.append(timeline, this.toolbar.element);
    middle.append(this.notices.element, this.guide.element, this.wait.element);
    hud.append(bar, middle, element('div', { class: 'foot' }, this.stick, title, this.prompts.element));
    root.append(this.canvas, element('div', { class: 'lens' }), this.veil, mist, banner, hud);
    for (const { shade, dialog } of [this.card, this.panel]) root.append(...(page ? [] : [shade]), dialog);
    if (page) this.toolbar.linkToWorkshop('workshop.html');
    if (!manual) root.append(this.curtain.root);
    root.classList.toggle('still', manual);
  }

  /** Closes the settings, the card or the map, or else gives up a wait. */
  back(): void {
    const popup = [this.panel, this.card, this.map?.whole].find((each) => each?.dialog.open);
    if (popup) popup.close();
    else this.wait.turnBack();
  }

  private choose<Key extends keyof Preferences>(key: Key, value: Preferences[Key]): undefined {
    const problem = this.settings.set(key, value);
    if (problem && !this.warned) this.notify(({ storage }) => storage[problem]);
    this.warned ||= problem !== undefined;
  }

  toggleSound(): void {
    this.choose('sound', !this.settings.values.sound);
  }

  private translate(): void {
    const { language: chosen, sound } = this.settings.values;
    const language = chosen === 'auto' ? languageOf(navigator.language) : chosen;
    const messages = MESSAGES[language];
    this.language = this.root.lang = language;
    this.messages = messages;
    this.page?.setLanguage(language);
    this.canvas.ariaLabel = messages.scene;
    this.whereabouts.timeline.ariaLabel = messages.timeline;
    this.toolbar.show(language, sound);
    this.prompts.translate(language);
    this.map?.translate(language);
    for (const part of [this.panel, this.curtain, this.wait, this.guide, this.notices]) part.translate(messages);
  }

  /** A street file has no `tableau`. */
  announce(street: Street, tableau?: number): void {
    this.whereabouts.show(street, tableau);
    this.guide.introduce(street, tableau !== undefined);
    if (this.page) this.toolbar.linkToWorkshop(this.page.workshopUrl(tableau));
    // The walk can do without it.
    if (street.town || this.map) this.showMap(street).catch(console.info);
  }

  private async showMap(street: Street): Promise<void> {
    const { TownMap } = await import('./map/town-map.ts');
    this.signal.throwIfAborted();
    this.map ??= new TownMap(this.scope, this.hud);
    this.map.translate(this.language);
    this.map.enter(street);
  }

  advance(dt: number): void {
    this.wait.advance(dt);
    this.guide.advance(dt);
    this.notices.advance(dt);
  }

  notify(wording: Wording, notice?: Omit<Notice, 'text'>): void {
    this.notices.post({ ...notice, text: () => wording(this.messages) });
  }

  /** Says what is wrong with a street file, in place of what was wrong with the last. */
  showMistake(mistake: Error | undefined): void {
    const topic = 'mistake';
    const wording = mistake instanceof WordedError ? mistake.wording : () => `${mistake?.message}`;
    if (mistake) this.notify(wording, { topic, role: 'alert', lasting: true });
    else this.notices.withdraw(topic);
  }

  /**
   * Says that a place could not be reached. A page that has failed to fetch a script cannot always fetch it again, so
   * the site offers a new page, in `tableau`. A guest can only `retry`.
   */
  reportFailure(wording: Wording, cause: unknown, tableau: number, retry: () => void): void {
    const { page } = this;
    // For a developer: it would tell a visitor nothing.
    console.info(cause);
    const label = (): string => this.messages[page ? 'reload' : 'retry'];
    const take = page ? () => page.reload(tableau) : retry;
    this.notify(wording, { topic: 'failure', role: 'alert', action: { label, take } });
  }

  /** For when there will be no walk. */
  fail(reason: 'failed' | 'noWebGL', cause: unknown): void {
    const { page, messages } = this;
    console.info(cause);
    this.canvas.after(closedCurtain(messages[reason], page ? exitButton(() => page.reload(), messages.reload) : ''));
    for (const useless of [this.hud, this.curtain.root]) useless.remove();
  }
}
