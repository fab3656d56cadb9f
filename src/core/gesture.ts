/** A second press this soon after the first belongs to the same gesture. */
const ECHO_MS = 450;
/** In CSS pixels: how far the second press may land from the first. A finger is less steady than a mouse. */
const ECHO_REACH = { mouse: 6, finger: 32 };
const EVENTS = ['keydown', 'pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click', 'dblclick'];

function echoes(event: Event, first: Event): boolean {
  const soon = event.timeStamp - first.timeStamp < ECHO_MS;
  if (event instanceof KeyboardEvent)
    return first instanceof KeyboardEvent && event.key === first.key && (soon || event.repeat);
  if (!(event instanceof MouseEvent && first instanceof MouseEvent)) return false;
  const reach = (first as PointerEvent).pointerType === 'mouse' ? ECHO_REACH.mouse : ECHO_REACH.finger;
  const near = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) <= reach;
  // The system may allow a slower double click than we do.
  return near && (soon || event.detail > 1);
}

let listening = new AbortController();

/**
 * One gesture does one thing. Call this from a press that changes what is on screen: what is left of it (the click
 * after a tap, the second half of a double click, the same key again) then reaches nothing.
 */
export function spend(press: Event): void {
  listening.abort();
  // A click with no count comes from a key or a script, and has no place on the screen.
  if (press.type === 'click' && (press as MouseEvent).detail === 0) return;
  listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  function swallow(event: Event): void {
    if (echoes(event, press)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.type === 'keydown' || event.type === 'mousedown') listening.abort();
  }
  for (const type of EVENTS) addEventListener(type, swallow, options);
}
