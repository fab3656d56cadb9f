/** The text that each field was last given. Anything else in it has been typed. */
const shown = new WeakMap<HTMLInputElement, string>();
let enterTyped: (() => void) | undefined;

/** Enters what is being typed, while its form still shows what it was typed for. */
export function finishTyping(): void {
  const enter = enterTyped;
  enterTyped = undefined;
  enter?.();
}

/** Leaves alone what is being typed, unless the value itself has changed. */
export function showText(input: HTMLInputElement, text: string): void {
  if (shown.get(input) !== text) input.value = text;
  shown.set(input, text);
}

/** Reports a text once it is entered. If it is refused, the next `showText` puts the old one back. */
export function followText(input: HTMLInputElement, report: (text: string) => void): void {
  function enter(): void {
    if (input.value === shown.get(input)) return;
    shown.delete(input);
    report(input.value);
  }
  function begin(): void {
    if (enterTyped !== enter) finishTyping();
    enterTyped = enter;
  }
  input.addEventListener('input', begin);
  input.addEventListener('change', () => {
    begin();
    finishTyping();
  });
  input.addEventListener('blur', finishTyping);
}

/** A field tells of its text when it loses the focus, which a tap on a button or on the street need not take from it. */
export function finishTypingInTime(root: HTMLElement): void {
  const before = (type: string, selector: string): void =>
    root.addEventListener(type, ({ target }) => (target as Element).closest(selector) && finishTyping(), true);
  before('click', 'button, a');
  before('pointerdown', 'canvas');
  document.addEventListener('visibilitychange', finishTyping);
  for (const type of ['beforeunload', 'pagehide']) addEventListener(type, finishTyping);
}
