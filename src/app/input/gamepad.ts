import type { Device, InputHandlers, InputScope } from './controls.ts';

const DEAD_ZONE = 0.18;
/** In the standard mapping. */
const BUTTONS = { confirm: 0, cancel: 1, photo: 3, zoomOut: 4, zoomIn: 5, trigger: 7, leftStick: 10 };
const PRESSES = ['confirm', 'cancel', 'photo'] as const;

const isDown = (pad: Gamepad, button: number): boolean =>
  pad.mapping === 'standard' && pad.buttons[button]?.pressed === true;

function connectedPads(): readonly (Gamepad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    // A frame's policy, or an insecure page, forbids them.
    return [];
  }
}

export function watchGamepads({ hasFocus, signal }: InputScope, handlers: InputHandlers): Device {
  /** For each pad, a bit for each axis that has been seen at rest. Pedals and throttles never are. */
  const rested: number[] = [];
  const wasDown = PRESSES.map(() => false);
  let connected = connectedPads().some(Boolean);
  function onConnected({ gamepad }: GamepadEvent): void {
    connected = true;
    rested[gamepad?.index] = 0;
  }
  addEventListener('gamepadconnected', onConnected, { signal });

  function axis(pad: Gamepad, index: number): number {
    const value = pad.axes[index];
    if (!(Math.abs(value) <= 1)) return 0;
    if (Math.abs(value) < DEAD_ZONE) rested[pad.index] |= 1 << index;
    return rested[pad.index] & (1 << index)
      ? (Math.sign(value) * Math.max(Math.abs(value) - DEAD_ZONE, 0)) / (1 - DEAD_ZONE)
      : 0;
  }

  return {
    addTo(controls) {
      if (!connected || !hasFocus()) return;
      const pads = connectedPads().filter((pad): pad is Gamepad => pad?.connected === true);
      for (const pad of pads) {
        controls.right += axis(pad, 0);
        controls.forward -= axis(pad, 1);
        // Beyond the first stick, only the standard mapping says what is what.
        if (pad.mapping !== 'standard') continue;
        controls.lookX += axis(pad, 2);
        controls.lookY += axis(pad, 3);
        controls.zoom += Number(isDown(pad, BUTTONS.zoomOut)) - Number(isDown(pad, BUTTONS.zoomIn));
        controls.sprint ||= isDown(pad, BUTTONS.trigger) || isDown(pad, BUTTONS.leftStick);
      }
      for (const [i, press] of PRESSES.entries()) {
        const down = pads.some((pad) => isDown(pad, BUTTONS[press]));
        // One button serves for doors and plaques.
        if (down && !wasDown[i] && !(press === 'confirm' && handlers.use())) handlers[press]();
        wasDown[i] = down;
      }
    },
  };
}
