export type PadDirection = 'up' | 'down' | 'left' | 'right';
/** `confirm` is A, and `other` is X. */
export type PadPress = PadDirection | 'confirm' | 'other' | 'start';

/** The left stick and the d-pad together, from -1 to 1 and with y downward. */
export interface PadHold {
  x: number;
  y: number;
}

/** A gamepad speaks to the element that has the focus, as a keyboard does. */
declare global {
  interface HTMLElementEventMap {
    /** Unless it is cancelled, it moves the focus or presses the control. */
    padpress: CustomEvent<PadPress>;
    /** Sent when what is held changes, and when the focus does. */
    padhold: CustomEvent<PadHold>;
  }
}
