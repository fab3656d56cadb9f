import type { Controls, Device, InputHandlers, InputScope } from './controls.ts';
import { watchGamepads } from './gamepad.ts';
import { watchKeyboard } from './keyboard.ts';
import { watchPointer } from './pointer.ts';
import { watchStick } from './stick.ts';

/** Every device at once. */
export class Input {
  private readonly controls: Controls = { forward: 0, right: 0, sprint: false, lookX: 0, lookY: 0, zoom: 0 };
  private readonly devices: Device[];

  constructor(surface: HTMLElement, stick: HTMLElement, scope: InputScope, handlers: InputHandlers) {
    this.devices = [
      watchKeyboard(scope, handlers),
      watchPointer(surface, scope, handlers),
      watchStick(stick),
      watchGamepads(surface.closest('.walk') as HTMLElement, scope, handlers),
    ];
    const { signal } = scope;
    addEventListener('blur', () => this.release(), { signal });
    document.addEventListener('visibilitychange', () => this.release(), { signal });
    surface.addEventListener('pointercancel', () => this.release());
  }

  read(): Controls {
    const { controls } = this;
    controls.forward = controls.right = controls.lookX = controls.lookY = controls.zoom = 0;
    controls.sprint = false;
    for (let i = 0; i < this.devices.length; i++) this.devices[i].addTo?.(controls);
    return controls;
  }

  release(): void {
    for (const device of this.devices) device.release?.();
  }
}
