import type { Controls, Device, InputHandlers, InputScope } from './controls.ts';

/** Keys are bound by place, so WASD is ZQSD on an AZERTY keyboard. */
const PLACES: Record<string, keyof Controls | `-${keyof Controls}`> = {
  KeyW: 'forward',
  ArrowUp: 'forward',
  KeyS: '-forward',
  ArrowDown: '-forward',
  KeyD: 'right',
  ArrowRight: 'right',
  KeyA: '-right',
  ArrowLeft: '-right',
  ShiftLeft: 'sprint',
  ShiftRight: 'sprint',
  KeyL: 'lookX',
  KeyJ: '-lookX',
  KeyK: 'lookY',
  KeyI: '-lookY',
};
/** These are bound by their sign, wherever a layout puts it. */
const SIGNS: typeof PLACES = { '-': 'zoom', '+': '-zoom', '=': '-zoom' };

const TYPING = 'input:not([type=checkbox], [type=range]), textarea, select, [contenteditable]';

export const isShortcut = ({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean => ctrlKey || metaKey || altKey;

const within = (target: EventTarget | null, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;

export function watchKeyboard({ keys, hasFocus, refocus, signal }: InputScope, handlers: InputHandlers): Device {
  const held = new Map<string, (typeof PLACES)[string]>();
  let actions: string[] = [];
  const change = (edit: () => void): void => {
    handlers.catchUp();
    edit();
    actions = [...held.values()];
  };
  const presses: Record<string, () => void> = { p: handlers.photo, m: handlers.mute, e: handlers.use };

  /** These work under a dialog too. */
  function onAnyKeyDown(event: KeyboardEvent): void {
    // Autofill sends key events that have no key.
    const { key = '', code, repeat, target } = event;
    if (repeat || isShortcut(event) || PLACES[code] || within(target, TYPING)) return;
    presses[code === 'KeyE' && !presses[key.toLowerCase()] ? 'e' : key.toLowerCase()]?.();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, code, repeat, target } = event;
    if (isShortcut(event) || within(target, `${TYPING}, dialog`)) return;
    if (key === 'Enter' && !repeat && !within(target, 'button, a')) {
      // Or this same press would click the button that the card focuses.
      event.preventDefault();
      handlers.confirm();
    }
    const action = PLACES[code] ?? SIGNS[key];
    if (!action) return;
    event.preventDefault();
    // Whoever walks on has done with the button that he reached by Tab. Shift may be half of Shift+Tab.
    if (action !== 'sprint') refocus();
    change(() => held.set(code, action));
  }
  // macOS swallows the release of any key that is let go while Command is down.
  const onKeyUp = ({ key, code }: KeyboardEvent): void =>
    change(() => (key === 'Meta' ? held.clear() : held.delete(code)));
  keys.addEventListener('keydown', onAnyKeyDown, { signal, capture: true });
  keys.addEventListener('keydown', onKeyDown, { signal });
  // A key may be let go after the focus has left.
  addEventListener('keyup', onKeyUp, { signal });

  const axis = (plus: string, minus: string): number =>
    Number(actions.includes(plus)) - Number(actions.includes(minus));
  return {
    addTo(controls) {
      if (!hasFocus()) return;
      controls.forward += axis('forward', '-forward');
      controls.right += axis('right', '-right');
      controls.lookX += axis('lookX', '-lookX');
      controls.lookY += axis('lookY', '-lookY');
      controls.zoom += axis('zoom', '-zoom');
      controls.sprint ||= actions.includes('sprint');
    },
    release() {
      held.clear();
      actions = [];
    },
  };
}
