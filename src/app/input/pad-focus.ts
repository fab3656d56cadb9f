import type { PadDirection } from '../../core/pad-events.ts';

const CONTROLS = 'a[href], button, input, select, [tabindex="0"]';
export const STEPS: Record<PadDirection, number> = { up: -1, left: -1, down: 1, right: 1 };

const isReachable = (control: HTMLElement): boolean =>
  control.getClientRects().length > 0 &&
  getComputedStyle(control).visibility === 'visible' &&
  !control.matches(':disabled, [tabindex="-1"], [inert], [inert] *');

/** Gives the focus to the control `step` places after `from`, round and round. Returns it. */
export function moveFocus(area: Element, from: Element | null, step: number): HTMLElement | undefined {
  const controls = [...area.querySelectorAll<HTMLElement>(CONTROLS)].filter(isReachable);
  const at = controls.indexOf(from as HTMLElement);
  const next = controls.at(at < 0 ? Math.min(step, 0) : (at + step) % controls.length);
  next?.focus({ focusVisible: true });
  return next;
}

/** Steps through a list's choices, or along a slider. Returns false for any other control. */
export function adjust(control: Element, step: number): boolean {
  if (control instanceof HTMLSelectElement)
    control.selectedIndex = (control.selectedIndex + step + control.length) % control.length;
  else if (control instanceof HTMLInputElement && control.type === 'range') control.stepUp(step);
  else return false;
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

/** Does what A should. A list is stepped through, since a script cannot steer its pop-up. */
export function activate(control: HTMLElement): void {
  if (!(control instanceof HTMLSelectElement && adjust(control, 1))) control.click();
}
