import type { PadHold, PadPress } from '../../../core/pad-events.ts';
import { pointOn } from '../../drawing/glass.ts';
import type { Cabinet } from '../../game.ts';
import { bearing, distance, type Spot } from '../rules/geometry.ts';
import type { Orders } from '../rules/hero.ts';

/** Keys are bound by place, so WASD is ZQSD on an AZERTY keyboard. */
const WAYS = {
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
  up: ['ArrowUp', 'KeyW'],
  down: ['ArrowDown', 'KeyS'],
};
const BOUND = new Set([...Object.values(WAYS).flat(), 'Space']);
const ORIGIN: Spot = { x: 0, y: 0 };
/** Nearer than this to the pointer, or to where the finger came down, the hero stands. */
const SLACK = 10;
export const STICK_REACH = 44;

/** A finger that steers, from wherever it came down, so that it need not hide the hero. */
export interface Stick {
  finger: number;
  centre: Spot;
  tip: Spot;
}

export class Controls {
  stick?: Stick;
  private readonly held = new Set<string>();
  private pointer?: Spot;
  private pad?: PadHold;
  /** Kept until a tick reads it, so that a press between two ticks counts. */
  private pressed = false;

  constructor(
    private readonly surface: HTMLElement,
    button: HTMLElement,
    { glass, surround, signal }: Pick<Cabinet, 'glass' | 'surround' | 'signal'>,
  ) {
    glass.addEventListener('keydown', (event) => this.onKeyDown(event, glass), { signal });
    // A key may be let go after the focus has left. macOS swallows releases while Command is down.
    addEventListener('keyup', ({ key, code }) => (key === 'Meta' ? this.held.clear() : this.held.delete(code)), {
      signal,
      capture: true,
    });
    addEventListener('blur', () => this.release(), { signal });
    glass.addEventListener('padhold', ({ detail }) => this.onPadHold(detail), { signal });
    glass.addEventListener('padpress', (event) => this.onPadPress(event), { signal });
    surround.addEventListener('pointerdown', (event) => glass.inert || this.onPointerDown(event, button), { signal });
    surround.addEventListener('pointermove', (event) => this.onPointerMove(event), { signal });
    for (const type of ['pointerup', 'pointercancel'] as const)
      surround.addEventListener(type, ({ pointerId }) => this.lift(pointerId), { signal });
    surround.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
    button.addEventListener('click', () => this.press(), { signal });
  }

  /** The orders for one tick. */
  read(hero: Spot): Orders {
    const breathe = this.pressed || this.held.has('Space');
    this.pressed = false;
    return { heading: this.headingOf(hero), breathe };
  }

  private headingOf(hero: Spot): number | undefined {
    const is = (way: keyof typeof WAYS): number => Number(WAYS[way].some((code) => this.held.has(code)));
    const keys = { x: is('right') - is('left'), y: is('down') - is('up') };
    if (keys.x || keys.y) return bearing(ORIGIN, keys);
    if (this.pad?.x || this.pad?.y) return bearing(ORIGIN, this.pad);
    const [from, to] = this.stick ? [this.stick.centre, this.stick.tip] : [hero, this.pointer ?? hero];
    return distance(from, to) > SLACK ? bearing(from, to) : undefined;
  }

  private press(): void {
    this.pressed = true;
  }

  private lift(finger: number): void {
    if (this.stick?.finger === finger) this.stick = undefined;
  }

  private release(): void {
    this.held.clear();
    this.stick = this.pointer = this.pad = undefined;
  }

  private onKeyDown(event: KeyboardEvent, glass: HTMLElement): void {
    const { code, target, ctrlKey, metaKey, altKey } = event;
    // The cabinet's own buttons and fields keep their keys.
    const ours = target === glass || this.surface.contains(target as Node);
    if (!ours || !BOUND.has(code) || ctrlKey || metaKey || altKey) return;
    event.preventDefault();
    this.held.add(code);
    if (code === 'Space') this.press();
    else this.pointer = undefined;
  }

  private onPadHold(pad: PadHold): void {
    this.pad = pad;
    if (pad.x || pad.y) this.pointer = undefined;
  }

  /** The stick steers the hero here, and not the focus. */
  private onPadPress(event: CustomEvent<PadPress>): void {
    event.preventDefault();
    if (event.detail === 'confirm') this.press();
  }

  private onPointerDown(event: PointerEvent, button: HTMLElement): void {
    // The cabinet's own buttons keep their presses.
    if (((event.target as Element).closest('button') ?? button) !== button) return;
    if (event.pointerType === 'mouse' || event.target === button || this.stick) this.press();
    else this.stick = { finger: event.pointerId, centre: this.spotOf(event), tip: this.spotOf(event) };
  }

  private onPointerMove(event: PointerEvent): void {
    const { stick } = this;
    const spot = this.spotOf(event);
    if (event.pointerType === 'mouse') this.pointer = spot;
    else if (stick?.finger === event.pointerId) {
      // The centre trails the finger, so that turning back never takes a long stroke.
      const share = Math.min(1, STICK_REACH / distance(stick.centre, spot));
      stick.centre = { x: spot.x + (stick.centre.x - spot.x) * share, y: spot.y + (stick.centre.y - spot.y) * share };
      stick.tip = spot;
    }
  }

  private spotOf(event: PointerEvent): Spot {
    const [x, y] = pointOn(this.surface, event);
    return { x, y };
  }
}
