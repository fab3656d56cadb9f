import type { Vec2 } from '../../core/math.ts';

/** Every game draws in these units, whatever the size of its glass. */
export const WIDTH = 800;
export const HEIGHT = 600;

/** A rectangle, by its centre. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Where a pointer is on an element that covers the glass. */
export function pointOn(surface: Element, { clientX, clientY }: MouseEvent): Vec2 {
  const { left, top, width, height } = surface.getBoundingClientRect();
  return [((clientX - left) / width) * WIDTH, ((clientY - top) / height) * HEIGHT];
}

/** Lays a real control over a drawn one. */
export function layOver(control: HTMLElement, { x, y, width, height }: Box): void {
  const percent = (length: number, whole: number): string => `${(100 * length) / whole}%`;
  Object.assign(control.style, {
    left: percent(x - width / 2, WIDTH),
    top: percent(y - height / 2, HEIGHT),
    width: percent(width, WIDTH),
    height: percent(height, HEIGHT),
  });
}
