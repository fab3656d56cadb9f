import { element } from '../../core/element.ts';
import { smoothstep } from '../../core/math.ts';
import type { Street } from '../../street/street.ts';
import { TABLEAUX } from '../../tableaux/tableaux.ts';
import { cssOf } from '../../visual/palette.ts';

const UNITS = ['', 'I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX'];
const numeral = (rank: number): string => 'X'.repeat(Math.floor(rank / 10)) + UNITS[rank % 10];

/** Tells the visitor which street this is: its title, its place on the timeline, and its banner in a gate's mist. */
export class Whereabouts {
  readonly mist = element('div', { class: 'mist', 'aria-hidden': 'true' });
  readonly banner = element('div', { class: 'banner', 'aria-hidden': 'true' });
  readonly timeline = element('nav', { class: 'timeline' });
  readonly title = element('div', { class: 'title', role: 'status' });
  onTravel: (tableau: number) => void = () => {};

  constructor() {
    for (const [i, { year }] of TABLEAUX.entries()) {
      const age = this.timeline.appendChild(element('button', { type: 'button' }, `${year}`));
      age.addEventListener('click', () => this.onTravel(i + 1));
    }
    this.setMist(0);
  }

  /** A street file has no `tableau`, and no timeline. */
  show({ name, year, theme }: Street, tableau?: number): void {
    for (const place of [this.title, this.banner]) {
      place.replaceChildren(
        element('p', { class: 'overline' }, tableau ? `${numeral(tableau)} · ${year}` : `${year}`),
        element('p', { lang: tableau ? 'fr' : '' }, name),
      );
    }
    for (const [i, age] of [...this.timeline.children].entries()) age.ariaCurrent = i + 1 === tableau ? 'true' : null;
    if (!tableau) this.timeline.remove();
    this.mist.style.color = cssOf(theme.fog.color);
  }

  /** The veil lifts sooner than the street's own haze, and the new title outlasts both. */
  setMist(mist: number, arrived = true): void {
    this.mist.style.opacity = `${arrived ? smoothstep(0.6, 1, mist) : mist}`;
    this.banner.style.opacity = `${arrived ? smoothstep(0, 0.3, mist) : 0}`;
  }
}
