import type { Intent } from '../traveler/walker.ts';

export interface InputHandlers {
  /** In CSS pixels. */
  drag(dx: number, dy: number): void;
  /** In CSS pixels of scroll. */
  zoom(amount: number): void;
  click(x: number, y: number): void;
  hover(x: number, y: number): void;
  /** Enter, when no control has the focus. */
  confirm(): void;
}

/** Keys are bound by place, so WASD is ZQSD on an AZERTY keyboard. */
const KEYS = {
  forward: ['KeyW', 'ArrowUp'],
  back: ['KeyS', 'ArrowDown'],
  left: ['KeyA', 'ArrowLeft'],
  right: ['KeyD', 'ArrowRight'],
  sprint: ['ShiftLeft', 'ShiftRight'],
};
const BOUND = Object.values(KEYS).flat();
/** A press that travels further than this many pixels is a drag. */
const CLICK_SLACK = 5;
/** Pixels in each of a wheel event's three units. */
const WHEEL_UNITS = [1, 32, 400];

const within = (target: EventTarget | null, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;

/** The keyboard and the pointer, as an intent to walk and a few events. */
export class Input {
  private readonly held = new Set<string>();
  private readonly intent: Intent = { forward: 0, right: 0, sprint: false };
  private press: { id: number; x: number; y: number; travelled: number } | undefined;

  constructor(surface: HTMLElement, handlers: InputHandlers) {
    addEventListener('keydown', (event) => {
      if (
        event.ctrlKey ||
        event.metaKey ||
        event.altKey ||
        within(event.target, 'input, textarea, select, [contenteditable], dialog[open]')
      )
        return;
      if (event.key === 'Enter' && !event.repeat && !within(event.target, 'button, a')) {
        // Or this same press would click the button that the card focuses.
        event.preventDefault();
        handlers.confirm();
      }
      if (!BOUND.includes(event.code)) return;
      event.preventDefault();
      this.held.add(event.code);
    });
    addEventListener('keyup', (event) => {
      // macOS swallows the release of any key that is let go while Command is down.
      if (event.key === 'Meta') this.held.clear();
      this.held.delete(event.code);
    });
    addEventListener('blur', () => this.release());
    document.addEventListener('visibilitychange', () => this.release());
    surface.addEventListener('pointercancel', () => this.release());
    this.watchPointer(surface, handlers);
  }

  private watchPointer(surface: HTMLElement, handlers: InputHandlers): void {
    surface.addEventListener('pointerdown', ({ button, pointerId, clientX, clientY }) => {
      if (button !== 0 || this.press) return;
      this.press = { id: pointerId, x: clientX, y: clientY, travelled: 0 };
      surface.setPointerCapture(pointerId);
    });
    surface.addEventListener('pointermove', ({ pointerId, clientX: x, clientY: y }) => {
      const { press } = this;
      if (!press) handlers.hover(x, y);
      if (press?.id !== pointerId) return;
      handlers.drag(x - press.x, y - press.y);
      Object.assign(press, { x, y, travelled: press.travelled + Math.hypot(x - press.x, y - press.y) });
    });
    surface.addEventListener('pointerup', ({ pointerId, clientX, clientY }) => {
      if (this.press?.id !== pointerId) return;
      const clicked = this.press.travelled <= CLICK_SLACK;
      this.press = undefined;
      if (clicked) handlers.click(clientX, clientY);
    });
    const onWheel = (event: WheelEvent): void => {
      event.preventDefault();
      handlers.zoom(event.deltaY * WHEEL_UNITS[event.deltaMode]);
    };
    surface.addEventListener('wheel', onWheel, { passive: false });
  }

  private isHeld(action: keyof typeof KEYS): number {
    return Number(this.held.has(KEYS[action][0]) || this.held.has(KEYS[action][1]));
  }

  read(): Intent {
    this.intent.forward = this.isHeld('forward') - this.isHeld('back');
    this.intent.right = this.isHeld('right') - this.isHeld('left');
    this.intent.sprint = this.isHeld('sprint') > 0;
    return this.intent;
  }

  release(): void {
    this.held.clear();
    this.press = undefined;
  }
}
