import { element } from '../../core/element.ts';
import { CHOICES, type Preferences, SENSITIVITY, type Settings } from '../settings.ts';
import { exitButton } from './button.ts';
import type { Messages } from './messages.ts';
import { Popup } from './popup.ts';

/** The dialog of the visitor's preferences. It also lists every control. */
export class SettingsPanel extends Popup {
  onPhoto = (): void => {};
  private readonly settings: Settings;
  private readonly set: Settings['set'];

  constructor(settings: Settings, set: Settings['set'], refocusWalk: () => void) {
    super('settings', refocusWalk);
    this.settings = settings;
    this.set = set;
  }

  show(messages: Messages): void {
    this.build(messages);
    this.open();
    // A browser would give the focus to the box that scrolls.
    this.dialog.querySelector('select')?.focus();
  }

  translate(messages: Messages): void {
    if (this.dialog.open) this.build(messages);
  }

  /** Builds it afresh, and leaves the focus where it was. */
  private build(messages: Messages): void {
    const focused = this.dialog.querySelector(':focus')?.id;
    const words = messages.settings;
    const row = (key: keyof Preferences, control: HTMLElement): HTMLElement => {
      control.id = `${this.dialog.id}-${key}`;
      return element('p', {}, element('label', { for: control.id }, words[key]), control);
    };
    const photo = element('button', { type: 'button', id: `${this.dialog.id}-photo` }, words.photo);
    photo.addEventListener('click', () => this.onPhoto());
    const back = exitButton(() => this.close(), messages.back);
    back.id = `${this.dialog.id}-back`;
    const controls = messages.controls.flatMap(([device, how]) => [element('dt', {}, device), element('dd', {}, how)]);
    this.fill(
      this.titled(words.title),
      ...(['quality', 'language', 'motion'] as const).map((key) => row(key, this.select(key, messages))),
      row('sensitivity', this.slider()),
      ...(['invertX', 'invertY', 'sound'] as const).map((key) => row(key, this.checkbox(key))),
      element('dl', {}, ...controls),
      element('p', {}, photo, back),
    );
    if (focused) this.dialog.querySelector<HTMLElement>(`#${focused}`)?.focus();
  }

  private select(key: keyof typeof CHOICES, { settings }: Messages): HTMLElement {
    const select = element(
      'select',
      {},
      ...CHOICES[key].map((value) => element('option', { value }, settings.choices[value])),
    );
    select.value = this.settings.values[key];
    select.addEventListener('change', () => this.set(key, select.value as Preferences[typeof key]));
    return select;
  }

  private slider(): HTMLElement {
    const slider = element('input', {
      type: 'range',
      min: `${SENSITIVITY.min}`,
      max: `${SENSITIVITY.max}`,
      step: '0.25',
    });
    slider.valueAsNumber = this.settings.values.sensitivity;
    slider.addEventListener('change', () => this.set('sensitivity', slider.valueAsNumber));
    return slider;
  }

  private checkbox(key: 'invertX' | 'invertY' | 'sound'): HTMLElement {
    const checkbox = element('input', { type: 'checkbox' });
    checkbox.checked = this.settings.values[key];
    checkbox.addEventListener('change', () => this.set(key, checkbox.checked));
    return checkbox;
  }
}
