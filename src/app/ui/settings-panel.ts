import { element } from '../../core/element.ts';
import { CHOICES, type Preferences, SENSITIVITY, type Settings } from '../settings.ts';
import { createDialog, openDialog, titleOf } from './dialog.ts';
import type { Messages } from './messages.ts';

/** The dialog of the visitor's preferences. It also lists every control. */
export class SettingsPanel {
  readonly dialog = createDialog('settings');
  onPhoto = (): void => {};
  private readonly values: () => Preferences;
  private readonly set: Settings['set'];

  constructor(values: () => Preferences, set: Settings['set']) {
    this.values = values;
    this.set = set;
    this.dialog.addEventListener('pointerdown', ({ target }) => target === this.dialog && this.dialog.close());
  }

  open(messages: Messages): void {
    this.fill(messages);
    openDialog(this.dialog);
  }

  /** Builds it afresh, and leaves the focus where it was. */
  fill(messages: Messages): void {
    const focused = this.dialog.querySelector(':focus')?.id;
    const words = messages.settings;
    const row = (key: keyof Preferences, control: HTMLElement): HTMLElement => {
      control.id = `${this.dialog.id}-${key}`;
      return element('p', {}, element('label', { for: control.id }, words[key]), control);
    };
    const button = (label: string, action: () => void): HTMLElement => {
      const made = element('button', { type: 'button' }, label);
      made.addEventListener('click', action);
      return made;
    };
    const controls = messages.controls.flatMap(([device, how]) => [element('dt', {}, device), element('dd', {}, how)]);
    this.dialog.replaceChildren(
      element(
        'div',
        {},
        titleOf(this.dialog, words.title),
        ...(['quality', 'language', 'motion'] as const).map((key) => row(key, this.select(key, messages))),
        row('sensitivity', this.slider()),
        ...(['invertX', 'invertY', 'sound'] as const).map((key) => row(key, this.checkbox(key))),
        element('dl', {}, ...controls),
        element(
          'p',
          {},
          button(words.photo, () => this.onPhoto()),
          button(messages.back, () => this.dialog.close()),
        ),
      ),
    );
    if (focused) this.dialog.querySelector<HTMLElement>(`#${focused}`)?.focus();
  }

  private select(key: keyof typeof CHOICES, { settings }: Messages): HTMLElement {
    const select = element(
      'select',
      {},
      ...CHOICES[key].map((value) => element('option', { value }, settings.choices[value])),
    );
    select.value = this.values()[key];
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
    slider.valueAsNumber = this.values().sensitivity;
    slider.addEventListener('change', () => this.set('sensitivity', slider.valueAsNumber));
    return slider;
  }

  private checkbox(key: 'invertX' | 'invertY' | 'sound'): HTMLElement {
    const checkbox = element('input', { type: 'checkbox' });
    checkbox.checked = this.values()[key];
    checkbox.addEventListener('change', () => this.set(key, checkbox.checked));
    return checkbox;
  }
}
