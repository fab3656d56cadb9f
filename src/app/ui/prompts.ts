import { element } from '../../core/element.ts';
import type { Language } from '../../core/language.ts';
import type { Offer } from '../visit/doors.ts';
import { exitButton } from './button.ts';
import { control, hints, walkingLetters } from './hints.ts';
import { MESSAGES } from './messages.ts';

/** The corner that tells what Enter and E would do, and at first which controls there are. */
export class Prompts {
  onRead = (): void => {};
  onUse = (): void => {};
  private readonly read = exitButton(() => this.onRead());
  private readonly use = exitButton(() => this.onUse());
  private readonly hint = element('p', { class: 'hint' });
  readonly element = element('div', { class: 'prompts' }, this.use, this.read, this.hint);
  private offered: Offer['label'] | undefined;
  private letters: string | undefined;
  private language: Language = 'en';

  constructor() {
    this.read.className = 'prompt';
    this.use.className = 'prompt door';
    this.show(false, undefined);
    walkingLetters().then((letters) => {
      this.letters = letters;
      this.translate(this.language);
    });
  }

  translate(language: Language): void {
    const messages = MESSAGES[language];
    this.language = language;
    this.read.replaceChildren(control(messages.enter, messages.readPlaque));
    if (this.offered) this.use.replaceChildren(control('E', messages[this.offered]));
    this.hint.replaceChildren(...hints(messages, this.letters ?? (language === 'fr' ? 'ZQSD' : 'WASD')));
  }

  show(plaque: boolean, offer: Offer['label'] | undefined): void {
    this.read.hidden = !plaque;
    this.use.hidden = !offer;
    if (!offer || offer === this.offered) return;
    this.offered = offer;
    this.translate(this.language);
  }

  /** The hint has done its work once the visitor walks. */
  dimHint(): void {
    this.hint.classList.add('learnt');
  }
}
