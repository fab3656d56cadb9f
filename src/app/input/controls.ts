import type { Intent } from '../../traveler/walker.ts';

/** What the devices ask for while they are held. Each adds its share; axes run from -1 to 1. */
export interface Controls extends Intent {
  lookX: number;
  lookY: number;
  zoom: number;
}

/** What they ask for once. */
export interface InputHandlers {
  /** In CSS pixels. */
  drag(dx: number, dy: number): void;
  /** In CSS pixels of scroll. */
  zoom(amount: number): void;
  /** Returns false if there was nothing to click there. */
  click(x: number, y: number): boolean;
  hover(x: number, y: number): void;
  confirm(): void;
  /** A door or a cabinet. Returns false if there is none within reach. */
  use(): boolean;
  cancel(): void;
  photo(): void;
  mute(): void;
  /** A key is about to go down or up: the time before it belongs to the keys as they were. */
  catchUp(): void;
}

/** Where the devices are listened to. */
export interface InputScope {
  /** The walk's own element. */
  root: HTMLElement;
  /** Hears the keys: the window, or a guest's own element. */
  keys: GlobalEventHandlers;
  /** Whether the keys, the wheel and the gamepads are the walk's just now. */
  hasFocus(): boolean;
  /** Takes the keys back from whichever of the walk's controls has the focus. */
  refocus(): void;
  signal: AbortSignal;
}

export interface Device {
  addTo?(controls: Controls): void;
  /** Lets go of everything. */
  release?(): void;
}
