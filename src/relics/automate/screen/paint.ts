import { fade, ramp } from '../../../visual/signs/pen.ts';
import { type Brush, fill, stroke } from '../../drawing/brush.ts';
import { blend, outward } from '../../drawing/colors.ts';
import type { Box } from '../../drawing/glass.ts';
import { ring } from '../../drawing/paths.ts';

export const SOOT = '#0b0706';

/** Lighter above zero, darker below. */
export const shade = (color: string, by: number): string => blend(color, by > 0 ? '#fffbee' : SOOT, Math.abs(by));

export const downward = (brush: Brush, { y, height }: Box, ...colors: string[]): CanvasGradient =>
  fade(brush, y - height / 2, y + height / 2, ...colors);

/** Polished metal, lit from the upper left. */
export function sheen(brush: Brush, metal: string, { x, y, width, height }: Box): CanvasGradient {
  const slant = brush.createLinearGradient(x - width / 2, y - height / 2, x + width / 2, y + height / 2);
  return ramp(slant, ...[0.1, 0.6, -0.05, -0.4, 0.25, -0.2, -0.5].map((by) => shade(metal, by)));
}

/** A raised wire: a dark edge, then its own ink. */
export function wire(brush: Brush, ink: string | CanvasGradient, width: number, path: string | Path2D): void {
  stroke(brush, `${SOOT}c0`, width + 2, path);
  stroke(brush, ink, width, path);
}

/** A figure from its right half. */
export function mirrored(half: string): Path2D {
  const whole = new Path2D(half);
  whole.addPath(new Path2D(half), { a: -1 });
  return whole;
}

export function rounded({ x, y, width, height }: Box, radius: number): Path2D {
  const path = new Path2D();
  path.roundRect(x - width / 2, y - height / 2, width, height, radius);
  return path;
}

export function stud(brush: Brush, x: number, y: number, radius: number, color: string): void {
  const light = outward(
    brush,
    x - radius / 3,
    y - radius / 3,
    radius * 1.5,
    shade(color, 0.75),
    color,
    shade(color, -0.6),
  );
  stroke(brush, `${SOOT}b0`, 1.6, ring(x, y, radius));
  fill(brush, light, ring(x, y, radius));
}
