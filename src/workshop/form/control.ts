import type { Phrase, Words } from '../words/words.ts';

/** What edits one value. It is made once and updated in place, so that it keeps the focus. */
export interface Control {
  element: HTMLElement;
  show(value: unknown): void;
}

export interface Binding {
  /** The option's key in the file. */
  key: string;
  label: string;
  /** For the element that the label is about. */
  id: string;
  words: Words;
  /** `undefined` leaves the option out. Changes that share a `gesture` are undone together. */
  change(value: unknown, gesture?: symbol): void;
}

let made = 0;
export const freshId = (): string => `control-${++made}`;

/** Reports each move of a slider or a colour picker, as one gesture until it is let go. */
export function followGestures(input: HTMLInputElement, report: (gesture: symbol) => void): void {
  let gesture = Symbol();
  input.addEventListener('input', () => report(gesture));
  input.addEventListener('change', () => {
    gesture = Symbol();
  });
}

/** Why what was entered in a field is not taken. It bubbles up from that field. */
export class Refusal extends Event {
  static readonly TYPE = 'refusal';
  readonly reason: Phrase;

  constructor(reason: Phrase) {
    super(Refusal.TYPE, { bubbles: true });
    this.reason = reason;
  }
}
