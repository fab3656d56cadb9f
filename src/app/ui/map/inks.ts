import type { Vec2 } from '../../../core/math.ts';

export const INKS = {
  open: '#d8caa9',
  house: '#7c5636',
  monument: '#77797a',
  line: '#14110e',
  steps: '#7d7058',
  paper: '#efe3cb',
};

export const fontOf = (pixels: number): string => `${pixels}px Alegreya, Georgia, serif`;

/** Adds a line through some points to a path. */
export function trace(path: CanvasPath, points: readonly Vec2[], closed = false): void {
  for (const [i, [x, y]] of points.entries()) path[i ? 'lineTo' : 'moveTo'](x, y);
  if (closed) path.lineTo(...points[0]);
}

/** With a halo, so that it reads over ways and houses alike. */
export function write(
  brush: CanvasRenderingContext2D,
  text: string,
  [x, y]: Vec2,
  ink = INKS.paper,
  halo = INKS.line,
): void {
  Object.assign(brush, { fillStyle: ink, strokeStyle: halo, lineWidth: 3.5 });
  brush.strokeText(text, x, y);
  brush.fillText(text, x, y);
}
