import { spend } from '../../core/gesture.ts';

/** In CSS pixels: a finger that slides further has not tapped. */
const TAP_SLACK = 12;

/** A browser makes no click of a tap while another finger is down, as a thumb is on the stick. This does. */
export function clickForSecondFinger(root: HTMLElement): void {
  let press: PointerEvent | undefined;
  root.addEventListener('pointerdown', (event) => {
    press = event.pointerType === 'touch' && !event.isPrimary ? event : undefined;
  });
  root.addEventListener('pointerup', (event) => {
    if (event.pointerId !== press?.pointerId) return;
    const control = (press.target as Element).closest<HTMLElement>(
      ':is(.hud, .card, .settings, .crt-marquee, .crt-sheet) :is(button, a)',
    );
    if (!control || Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > TAP_SLACK) return;
    control.click();
    spend(event);
  });
}
