import { spend } from '../../core/gesture.ts';
import { clamp } from '../../core/math.ts';
import type { Device, InputHandlers, InputScope } from './controls.ts';

/** A press that travels further than this many pixels is a drag. A finger is less steady than a mouse. */
export const CLICK_SLACK = { mouse: 5, finger: 12 };
/** Pixels in each of a wheel event's three units, and the most that one event may count for. */
export const WHEEL = { units: [1, 32, 400], most: 2000 };
/** Pixels of scroll for a pinch that spreads the fingers e times wider. A trackpad's comes as a wheel, with Ctrl. */
const PINCH = { fingers: 800, trackpad: 8 };

/** Any mouse button, a pen, a trackpad, and one or two fingers. */
export function watchPointer(surface: HTMLElement, { hasFocus }: InputScope, handlers: InputHandlers): Device {
  const presses = new Map<number, { x: number; y: number }>();
  let travelled = 0;
  const spreadOf = (): number => {
    const [first, second] = presses.values();
    return Math.max(Math.hypot(first.x - second.x, first.y - second.y), 1);
  };

  surface.addEventListener('pointerdown', ({ button, pointerId, clientX: x, clientY: y }) => {
    // The back and forward buttons stay the browser's.
    if (button > 2 || presses.size >= 2) return;
    travelled = presses.size > 0 || button > 0 ? Infinity : 0;
    presses.set(pointerId, { x, y });
    surface.setPointerCapture(pointerId);
  });
  surface.addEventListener('pointermove', ({ pointerId, clientX: x, clientY: y }) => {
    const press = presses.get(pointerId);
    if (presses.size === 0) handlers.hover(x, y);
    if (!press) return;
    const before = presses.size > 1 && spreadOf();
    if (!before) handlers.drag(x - press.x, y - press.y);
    travelled += Math.hypot(x - press.x, y - press.y);
    Object.assign(press, { x, y });
    if (before) handlers.zoom(Math.log(before / spreadOf()) * PINCH.fingers);
  });
  surface.addEventListener('pointerup', (event) => {
    const { pointerId, pointerType, clientX, clientY } = event;
    const slack = pointerType === 'mouse' ? CLICK_SLACK.mouse : CLICK_SLACK.finger;
    if (presses.delete(pointerId) && travelled <= slack && handlers.click(clientX, clientY)) spend(event);
  });
  surface.addEventListener('contextmenu', (event) => event.preventDefault());

  const onWheel = (event: WheelEvent): void => {
    if (!hasFocus()) return;
    const [dx, dy] = [event.deltaX, event.deltaY].map((delta) =>
      clamp(delta * (WHEEL.units[event.deltaMode] ?? 1), -WHEEL.most, WHEEL.most),
    );
    event.preventDefault();
    if (Math.abs(dx) > Math.abs(dy)) handlers.drag(dx / 2, 0);
    else handlers.zoom(event.ctrlKey ? dy * PINCH.trackpad : dy);
  };
  surface.addEventListener('wheel', onWheel, { passive: false });
  return { release: () => presses.clear() };
}
