import type { Stats } from '../../app/render/stats.ts';
import { element } from '../../core/element.ts';
import type { StreetReport } from '../../street/check/check-street.ts';
import type { Mistake } from '../../street/file/street-error.ts';
import type { Words } from '../words/words.ts';
import { textButton } from './buttons.ts';

/** The limits on lists are so far off that they are not worth a gauge. */
const GAUGED = ['triangles', 'trianglesAllPasses', 'calls', 'meshes', 'shadowCasters', 'pointLights'];
const MOST_FAULTS = 50;

/** The strip under the street: what its worst frame costs, its faults, and what this frame did cost. */
export class Budgets {
  private readonly gauges = element('dl', { class: 'gauges' });
  private readonly summary = element('summary');
  private readonly list = element('ul');
  private readonly faults = element('details', { class: 'faults' }, this.summary, this.list);
  private readonly frame = element('p', { class: 'frame' });
  private readonly checker: HTMLElement;
  readonly element = element('section', { class: 'budgets' }, this.gauges, element('div', {}, this.faults, this.frame));
  private report: StreetReport | undefined;
  private readonly words: Words;
  private readonly buttonFor: (fault: Mistake) => HTMLElement;

  constructor(words: Words, buttonFor: (fault: Mistake) => HTMLElement, check: () => void) {
    this.words = words;
    this.buttonFor = buttonFor;
    this.element.ariaLabel = words.budgets;
    this.faults.hidden = true;
    this.checker = element(
      'div',
      { class: 'checker', hidden: '' },
      textButton(words.checkTown, check),
      words.checkTownHint,
    );
    this.element.prepend(this.checker);
  }

  /** A town has no report until it is checked. */
  show(report: StreetReport | undefined, stats: Stats, isTown: boolean): void {
    this.checker.hidden = !isTown || report !== undefined;
    this.gauges.hidden = this.faults.hidden = !report;
    this.frame.hidden = stats.calls === 0;
    this.frame.textContent = this.words.thisView(this.words.number(stats.triangles), stats.calls);
    if (!report || report === this.report) return;
    this.report = report;
    const gauged = report.counts.filter(({ name }) => GAUGED.includes(name));
    this.gauges.replaceChildren(...gauged.map((count) => this.gauge(count)));
    const { faults } = report;
    this.faults.classList.toggle('found', faults.length > 0);
    this.summary.textContent = this.words.faults(faults.length);
    this.list.replaceChildren(...faults.slice(0, MOST_FAULTS).map((fault) => element('li', {}, this.buttonFor(fault))));
  }

  private gauge({ name, value, budget }: StreetReport['counts'][number]): HTMLElement {
    const { words } = this;
    const over = value > budget;
    const gauge = element(
      'div',
      { 'data-count': name, class: over ? 'over' : '' },
      element('dt', {}, words.counts[name] ?? name),
      element(
        'dd',
        {},
        element('b', {}, words.number(value)),
        element('span', {}, ` / ${words.number(budget)}`),
        over ? element('em', {}, ` ${words.overBudget}`) : '',
      ),
    );
    gauge.style.setProperty('--share', `${Math.min(100, (100 * value) / budget)}%`);
    return gauge;
  }
}
