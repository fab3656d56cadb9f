import { element } from '../../core/element.ts';
import type { Language } from '../../core/language.ts';
import { exitButton } from './button.ts';
import { MESSAGES } from './messages.ts';

export const OTHER_LANGUAGE = { fr: 'en', en: 'fr' } as const;

interface Tools {
  toggleSound(): void;
  switchLanguage(): void;
  openSettings(): void;
}

/** The buttons at the top right. Only the site's own page shows the link to the workshop. */
export class Toolbar {
  readonly element: HTMLElement;
  private readonly muter = element('button', { type: 'button' });
  private readonly switcher = element('button', { type: 'button' });
  private readonly opener: HTMLButtonElement;
  private readonly workshop = element('a');

  constructor({ toggleSound, switchLanguage, openSettings }: Tools) {
    this.muter.addEventListener('click', toggleSound);
    this.switcher.addEventListener('click', switchLanguage);
    this.opener = exitButton(openSettings);
    this.opener.ariaHasPopup = 'dialog';
    this.element = element('div', { class: 'tools' }, this.muter, this.switcher, this.opener);
  }

  linkToWorkshop(url: string): void {
    this.workshop.href = url;
    if (!this.workshop.isConnected) this.element.append(this.workshop);
  }

  show(language: Language, sound: boolean): void {
    const { settings, otherLanguage, workshop } = MESSAGES[language];
    this.muter.textContent = settings.sound;
    this.muter.ariaPressed = `${sound}`;
    this.switcher.textContent = otherLanguage;
    this.switcher.lang = OTHER_LANGUAGE[language];
    this.opener.textContent = settings.title;
    this.workshop.textContent = workshop;
  }
}
