import { element } from '../../core/element.ts';
import type { PadDirection, PadHold, PadPress } from '../../core/pad-events.ts';
import { activate, adjust, moveFocus, STEPS } from './pad-focus.ts';
import style from './pad-menus.css?inline';

/** The stick counts as an arrow beyond the first lean, and again once it has come back within the second. */
const LEAN = { pressed: 0.5, released: 0.25 };

const isDirection = (press: PadPress): press is PadDirection => press in STEPS;

function directionOf({ x, y }: PadHold): PadDirection {
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? 'left' : 'right';
  return y < 0 ? 'up' : 'down';
}

/** Takes a gamepad through the controls of whichever dialog is open, or else through those over the street. */
export class PadMenus {
  private readonly root: HTMLElement;
  /** The control over the street that the d-pad has chosen. A focus that came any other way leaves A to the street. */
  private chosen: HTMLElement | undefined;
  private leaning = false;
  private told: PadHold & { target?: HTMLElement } = { x: 0, y: 0 };

  constructor(root: HTMLElement, signal: AbortSignal) {
    this.root = root;
    root.append(element('style', {}, style));
    for (const type of ['keydown', 'pointerdown'])
      addEventListener(type, () => root.removeAttribute('data-pad'), { capture: true, signal });
  }

  private targetIn(dialog: HTMLElement): HTMLElement {
    const focused = (this.root.getRootNode() as Document | ShadowRoot).activeElement;
    return dialog.contains(focused) ? (focused as HTMLElement) : dialog;
  }

  /** Returns false if the press is the street's. */
  press(press: PadPress, dialog: HTMLElement | undefined): boolean {
    this.root.toggleAttribute('data-pad', true);
    if (!dialog) return this.pressOverStreet(press);
    const target = this.targetIn(dialog);
    const event = new CustomEvent('padpress', { detail: press, bubbles: true, cancelable: true });
    if (!target.dispatchEvent(event)) return true;
    if (press === 'confirm') activate(target);
    else if (isDirection(press) && !((press === 'left' || press === 'right') && adjust(target, STEPS[press])))
      moveFocus(dialog, target, STEPS[press]);
    return true;
  }

  private pressOverStreet(press: PadPress): boolean {
    const chosen = this.chosen?.matches(':focus') ? this.chosen : null;
    if (isDirection(press)) {
      this.chosen = moveFocus(this.root, chosen, STEPS[press]);
      return true;
    }
    const opener = this.root.querySelector<HTMLElement>('button[aria-haspopup="dialog"]');
    const pressed = press === 'start' ? opener : press === 'confirm' && chosen;
    if (!pressed) return false;
    this.letGo();
    pressed.click();
    return true;
  }

  /** Gives A back to the street. A guest must keep the focus, or it would hear no more of the gamepad. */
  letGo(): void {
    if (this.chosen?.matches(':focus')) {
      this.chosen.blur();
      this.root.focus({ preventScroll: true });
    }
    this.chosen = undefined;
  }

  /** `stick` is what the left stick alone does, and `held` adds the d-pad. */
  follow(stick: PadHold, held: PadHold, dialog: HTMLElement | undefined): void {
    const wasLeaning = this.leaning;
    this.leaning = Math.max(Math.abs(stick.x), Math.abs(stick.y)) > (wasLeaning ? LEAN.released : LEAN.pressed);
    if (!dialog) {
      if (stick.x || stick.y) this.letGo();
      return;
    }
    if (this.leaning && !wasLeaning) this.press(directionOf(stick), dialog);
    const { told } = this;
    const target = this.targetIn(dialog);
    if (target === told.target && held.x === told.x && held.y === told.y) return;
    this.told = { ...held, target };
    target.dispatchEvent(new CustomEvent('padhold', { detail: { ...held }, bubbles: true }));
  }
}
