import type { Vec2 } from '../../../core/math.ts';
import type { PadPress } from '../../../core/pad-events.ts';
import { pointOn } from '../../drawing/glass.ts';
import type { Cabinet } from '../../game.ts';
import type { Aiming } from './aiming.ts';
import type { Panel } from './panel.ts';

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

interface Parts {
  panel: Panel;
  aiming: Aiming;
  awaitsArrows(): boolean;
}

export function listenToPointer({ glass, signal }: Cabinet, { panel: { board }, aiming, awaitsArrows }: Parts): void {
  function on(
    type: 'pointerdown' | 'pointermove' | 'pointerup' | 'contextmenu',
    act: (point: Vec2, event: MouseEvent) => void,
  ) {
    const listener = (event: MouseEvent): void => {
      // The focus stays on the glass, and the browser's menu stays shut.
      event.preventDefault();
      if (awaitsArrows()) act(pointOn(board, event), event);
    };
    board.addEventListener(type, listener, { signal });
  }
  on('pointerdown', (point, event) => {
    if (event.button !== 0) return;
    glass.focus();
    board.setPointerCapture((event as PointerEvent).pointerId);
    aiming.press(point);
  });
  on('pointermove', (point) => aiming.move(point));
  on('pointerup', (point) => aiming.release(point));
  on('contextmenu', (point) => aiming.clear(aiming.dieAt(point)));
  board.addEventListener('pointercancel', () => aiming.letGo(), { signal });
}

/** Keys, and a gamepad, which moves among the buttons as it does anywhere. */
export function listenToKeys({ glass, signal }: Cabinet, { panel, aiming, awaitsArrows }: Parts): void {
  const dieOf = (target: EventTarget | null): string | undefined => (target as HTMLElement).dataset.die;

  const nextStop = (): HTMLElement => panel.dieButton(aiming.firstIdle) ?? panel.engage;

  /** The focus goes to what is likely wanted next: a target, another die, or the order to engage. */
  function tap(die: string): void {
    aiming.tap(die);
    const wanted = aiming.grip ? panel.dice.find((button) => !aiming.isOwn(dieOf(button) as string)) : undefined;
    (wanted ?? nextStop()).focus();
  }

  function onKey(event: KeyboardEvent): void {
    const { key, target } = event;
    const stops = [...panel.dice, ...panel.orders];
    const at = stops.indexOf(target as HTMLButtonElement);
    // The cabinet's own forms keep their keys.
    if ((at < 0 && target !== glass) || event.altKey || event.ctrlKey || event.metaKey) return;
    const [confirms, clears] = [key === 'Enter' || key === ' ', key === 'Delete' || key === 'Backspace'];
    if (key in STEPS || confirms || clears) event.preventDefault();
    if (key in STEPS) stops.at(at < 0 ? 0 : (at + STEPS[key]) % stops.length)?.focus();
    if (clears && awaitsArrows()) aiming.clear(dieOf(target));
    if (!confirms || event.repeat) return;
    if (at < 0) nextStop().focus();
    else stops[at].click();
  }

  function onPad({ detail, target }: CustomEvent<PadPress>): void {
    if (detail === 'confirm' && target === glass) nextStop().focus();
    if (detail === 'other' && awaitsArrows()) aiming.clear(dieOf(target));
  }

  glass.addEventListener('keydown', onKey, { signal });
  glass.addEventListener('padpress', onPad, { signal });
  panel.board.addEventListener('focusin', ({ target }) => awaitsArrows() && aiming.hover(dieOf(target)), { signal });
  // A click that no pointer made comes from a key or a screen reader.
  const onClick = ({ detail, target }: MouseEvent): void => {
    const die = dieOf(target);
    if (detail === 0 && die && awaitsArrows()) tap(die);
  };
  panel.board.addEventListener('click', onClick, { signal });
}
