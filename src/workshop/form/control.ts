import type { Words } from '../words/words.ts';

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

const shown = new WeakMap<HTMLInputElement, string>();

/** Leaves alone what is being typed, unless the value itself has changed. */
export function showText(input: HTMLInputElement, text: string): void {
  if (shown.get(input) !== text) input.value = text;
  shown.set(input, text);
}

/** Reports a text once it is entered. If it is refused, the next `showText` puts the old one back. */
export function followText(input: HTMLInputElement, report: (text: string) => void): void {
  input.addEventListener('change', () => {
    shown.delete(input);
    report(input.value);
  });
}
