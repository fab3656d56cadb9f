import type { PadHold, PadPress } from '../../core/pad-events.ts';
import type { Device, InputHandlers, InputScope } from './controls.ts';
import type { PadMenus } from './pad-menus.ts';

const DEAD_ZONE = 0.18;
/** In the standard mapping. */
const BUTTONS = {
  confirm: 0,
  cancel: 1,
  other: 2,
  photo: 3,
  zoomOut: 4,
  zoomIn: 5,
  trigger: 7,
  start: 9,
  leftStick: 10,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};
const PRESSES = ['up', 'down', 'left', 'right', 'confirm', 'other', 'start', 'cancel', 'photo'] as const;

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

export function watchGamepads({ root, hasFocus, signal }: InputScope, handlers: InputHandlers): Device {
  /** For each pad, a bit for each axis that has been seen at rest. Pedals and throttles never are. */
  const rested: number[] = [];
  const down: Partial<Record<(typeof PRESSES)[number], boolean>> = {};
  const stick: PadHold = { x: 0, y: 0 };
  const held: PadHold = { x: 0, y: 0 };
  const dialogs = root.getElementsByTagName('dialog');
  let connected = false;
  let menus: PadMenus | undefined;

  /** Only a visitor who has a gamepad fetches this. If it fails, the pad still walks, and a press tries again. */
  const loadMenus = (): Promise<PadMenus | undefined> =>
    import('./pad-menus.ts').then(
      ({ PadMenus }) => (menus ??= new PadMenus(root, signal)),
      () => undefined,
    );

  function connect(index?: number): void {
    connected = true;
    if (index !== undefined) rested[index] = 0;
    loadMenus();
  }
  if (connectedPads().some(Boolean)) connect();
  addEventListener('gamepadconnected', ({ gamepad }) => connect(gamepad?.index), { signal });

  function axis(pad: Gamepad, index: number): number {
    const value = pad.axes[index];
    if (!(Math.abs(value) <= 1)) return 0;
    if (Math.abs(value) < DEAD_ZONE) rested[pad.index] |= 1 << index;
    return rested[pad.index] & (1 << index)
      ? (Math.sign(value) * Math.max(Math.abs(value) - DEAD_ZONE, 0)) / (1 - DEAD_ZONE)
      : 0;
  }

  /** The last is on top. */
  function openDialog(): HTMLElement | undefined {
    for (let i = dialogs.length - 1; i >= 0; i--) if (dialogs[i].open) return dialogs[i];
    return undefined;
  }

  function onPress(press: (typeof PRESSES)[number]): void {
    if (press === 'cancel') menus?.letGo();
    if (press === 'cancel' || press === 'photo') handlers[press]();
    // One button serves for doors and plaques.
    else if (!toMenus(press) && press === 'confirm' && !handlers.use()) handlers.confirm();
  }

  /** Returns false if the press is the street's. One that comes before the menus waits for them. */
  function toMenus(press: PadPress): boolean {
    const dialog = openDialog();
    if (menus) return menus.press(press, dialog);
    if (press === 'confirm' && !dialog) return false;
    loadMenus().then((loaded) => loaded?.press(press, openDialog()));
    return true;
  }

  return {
    addTo(controls) {
      if (!connected || !hasFocus()) return;
      const pads = connectedPads().filter((pad): pad is Gamepad => pad?.connected === true);
      stick.x = stick.y = 0;
      for (const pad of pads) {
        stick.x += axis(pad, 0);
        stick.y += axis(pad, 1);
        // Beyond the first stick, only the standard mapping says what is what.
        if (pad.mapping !== 'standard') continue;
        controls.lookX += axis(pad, 2);
        controls.lookY += axis(pad, 3);
        controls.zoom += Number(isDown(pad, BUTTONS.zoomOut)) - Number(isDown(pad, BUTTONS.zoomIn));
        controls.sprint ||= isDown(pad, BUTTONS.trigger) || isDown(pad, BUTTONS.leftStick);
      }
      for (const press of PRESSES) {
        const wasDown = down[press];
        down[press] = pads.some((pad) => isDown(pad, BUTTONS[press]));
        if (down[press] && !wasDown) onPress(press);
      }
      const dialog = openDialog();
      held.x = stick.x + Number(down.right) - Number(down.left);
      held.y = stick.y + Number(down.down) - Number(down.up);
      menus?.follow(stick, held, dialog);
      if (dialog) return;
      controls.right += stick.x;
      controls.forward -= stick.y;
    },
  };
}
