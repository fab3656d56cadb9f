import { element } from '../../../core/element.ts';
import type { Language } from '../../../core/language.ts';
import type { Street } from '../../../street/street.ts';
import type { InputScope } from '../../input/controls.ts';
import { isShortcut } from '../../input/keyboard.ts';
import type { Walk } from '../../walk.ts';
import { MESSAGES } from '../messages.ts';
import { type Chart, chartOf } from './chart.ts';
import style from './map.css?inline';
import { MAP_WORDS } from './map-words.ts';
import { SmallMap } from './small-map.ts';
import { WholeMap } from './whole-map.ts';

/** For "carte", since M mutes. */
const KEY = 'C';

/** The visitor's two maps: the small one in a corner, which opens the whole town. */
export class TownMap {
  readonly whole: WholeMap;
  private readonly small: SmallMap;
  private language: Language = 'en';
  private chart: Chart | undefined;
  private walker: Walk['walker'] | undefined;

  constructor({ root, keys, refocus, signal }: InputScope, hud: HTMLElement) {
    this.small = new SmallMap(KEY, () => this.open(), signal);
    this.whole = new WholeMap(refocus, signal);
    const { shade, dialog } = this.whole;
    hud.append(this.small.element);
    root.append(element('style', {}, style), ...(root.matches('.guest') ? [shade] : []), dialog);
    const onKey = (event: KeyboardEvent): void => {
      if (event.key?.toUpperCase() !== KEY || event.repeat || isShortcut(event)) return;
      if (dialog.open) this.whole.close();
      else if (!this.small.element.hidden && !root.querySelector('dialog[open]')) this.open();
    };
    keys.addEventListener('keydown', onKey, { signal });
  }

  translate(language: Language): void {
    const { open } = MAP_WORDS[language];
    this.language = language;
    Object.assign(this.small.button, { ariaLabel: open, title: open });
  }

  enter(street: Street): void {
    this.chart = chartOf(street);
    this.whole.close();
  }

  /** Call it at each frame. */
  follow({ street, walker }: Pick<Walk, 'street' | 'walker'>): void {
    const { small } = this;
    const chart = street.indoors ? undefined : this.chart;
    this.walker = walker;
    small.element.toggleAttribute('hidden', !chart);
    if (chart) small.show(chart, [walker.x, walker.z], walker.heading);
    else this.whole.close();
  }

  private open(): void {
    const { chart, walker, language } = this;
    if (chart && walker)
      this.whole.show(chart, [walker.x, walker.z], walker.heading, MAP_WORDS[language], MESSAGES[language]);
  }
}
