import { element } from '../../core/element.ts';
import type { Place } from '../place.ts';
import type { Messages } from './messages.ts';

const SECONDS_SHOWN = 25;

type Advice = keyof Messages['guide'];

/** One line that says what there is to do, in the first street and in the first room. */
export class Guide {
  readonly element = element('p', { class: 'guide', role: 'status', hidden: '' });
  private readonly messages: () => Messages;
  private readonly given = new Set<Advice>();
  private advice: Advice[] = [];
  private secondsLeft = 0;

  constructor(messages: () => Messages) {
    this.messages = messages;
  }

  /** The gates of a street file lead to no other age. */
  introduce({ indoors, plaques }: Place, amongAges = false): void {
    const apt = { gates: amongAges, plaques: plaques.length > 0, cabinet: indoors };
    this.advice = (Object.keys(apt) as Advice[]).filter((each) => apt[each] && !this.given.has(each));
    for (const each of this.advice) this.given.add(each);
    this.secondsLeft = SECONDS_SHOWN;
    this.translate();
  }

  translate(): void {
    this.element.textContent = this.advice.map((each) => this.messages().guide[each]).join(' ');
    this.element.hidden = this.advice.length === 0;
  }

  advance(dt: number): void {
    if (this.advice.length === 0) return;
    this.secondsLeft -= dt;
    if (this.secondsLeft > 0) return;
    this.advice = [];
    this.translate();
  }
}
