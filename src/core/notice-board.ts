import { element } from './element.ts';
import { spend } from './gesture.ts';

/** How long a notice stays, in seconds: time to notice it, then to read each character. */
const READING = { glance: 10, character: 0.06 };
const MOST_SHOWN = 3;

/** Its words are functions, which are asked again when the language changes. */
export interface Notice {
  text(): string;
  /** It takes the place of the last notice on this topic. Default: its text. */
  topic?: string;
  role?: 'status' | 'alert';
  /** It tells of a state, and stays until that state ends or the visitor dismisses it. */
  lasting?: boolean;
  action?: { label(): string; take(): void };
}

interface Posted {
  element: HTMLElement;
  secondsLeft: number;
  translate(): void;
}

/** Messages that expire, never pile up, and follow the language. */
export class NoticeBoard {
  readonly element: HTMLElement;
  /** Called when the visitor dismisses one, whose button had the focus. */
  onDismiss = (): void => {};
  private readonly posted = new Map<string, Posted>();
  private readonly dismissLabel: () => string;

  constructor(className: string, dismissLabel: () => string) {
    this.element = element('div', { class: className });
    this.dismissLabel = dismissLabel;
  }

  post({ text, topic = text(), role = 'status', lasting, action }: Notice): void {
    const words = element('p', { role });
    const remedy = element('button', { type: 'button' });
    const dismiss = element('button', { type: 'button', class: 'dismiss' }, '×');
    for (const button of [remedy, dismiss])
      button.addEventListener('click', (event) => {
        // The next notice slides under the pointer.
        spend(event);
        this.withdraw(topic);
        this.onDismiss();
        if (button === remedy) action?.take();
      });
    const notice: Posted = {
      element: element('div', {}, words, action ? remedy : '', dismiss),
      secondsLeft: lasting ? Infinity : READING.glance + text().length * READING.character,
      translate: () => {
        words.textContent = text();
        remedy.textContent = action?.label() ?? '';
        dismiss.ariaLabel = this.dismissLabel();
      },
    };
    notice.translate();
    this.withdraw(topic);
    const passing = [...this.posted].filter(([, { secondsLeft }]) => secondsLeft < Infinity);
    if (passing.length >= MOST_SHOWN) this.withdraw(passing[0][0]);
    this.posted.set(topic, notice);
    this.element.append(notice.element);
  }

  withdraw(topic: string): void {
    this.posted.get(topic)?.element.remove();
    this.posted.delete(topic);
  }

  translate(): void {
    for (const notice of this.posted.values()) notice.translate();
  }

  /** Takes the walk's own time, so that nothing expires unread behind the curtain or in a hidden tab. */
  advance(dt: number): void {
    if (this.posted.size === 0) return;
    for (const [topic, notice] of this.posted) {
      notice.secondsLeft -= dt;
      if (notice.secondsLeft <= 0 && !notice.element.matches(':focus-within')) this.withdraw(topic);
    }
  }
}
