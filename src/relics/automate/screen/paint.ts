import { lerp, TURN } from '../../../core/math.ts';
import { ring } from '../../../visual/signs/pen.ts';
import type { Brush } from '../../../visual/textures/drawn-texture.ts';
import type { Box } from './layout.ts';

export const SOOT = '#0b0706';

/** Between two colours written `#rrggbb`. */
export function blend(from: string, to: string, share: number): string {
  const channel = (at: number): string => {
    const [a, b] = [from, to].map((colour) => Number.parseInt(colour.slice(at, at + 2), 16));
    return Math.round(lerp(a, b, share))
      .toString(16)
      .padStart(2, '0');
  };
  return `#${channel(1)}${channel(3)}${channel(5)}`;
}

/** Lighter above zero, darker below. */
export const shade = (colour: string, by: number): string => blend(colour, by > 0 ? '#fffbee' : SOOT, Math.abs(by));

export function ramp(gradient: CanvasGradient, ...colours: string[]): CanvasGradient {
  for (const [i, colour] of colours.entries()) gradient.addColorStop(i / (colours.length - 1), colour);
  return gradient;
}

export const downward = (brush: Brush, { y, height }: Box, ...colours: string[]): CanvasGradient =>
  ramp(brush.createLinearGradient(0, y - height / 2, 0, y + height / 2), ...colours);

export const outward = (brush: Brush, x: number, y: number, radius: number, ...colours: string[]): CanvasGradient =>
  ramp(brush.createRadialGradient(x, y, 0, x, y, radius), ...colours);

/** Polished metal, lit from the upper left. */
export function sheen(brush: Brush, metal: string, { x, y, width, height }: Box): CanvasGradient {
  const slant = brush.createLinearGradient(x - width / 2, y - height / 2, x + width / 2, y + height / 2);
  return ramp(slant, ...[0.1, 0.6, -0.05, -0.4, 0.25, -0.2, -0.5].map((by) => shade(metal, by)));
}

type Ink = string | CanvasGradient;
const pathOf = (path: string | Path2D): Path2D => (typeof path === 'string' ? new Path2D(path) : path);

export function fill(brush: Brush, path: string | Path2D, ink: Ink, rule?: CanvasFillRule): void {
  brush.fillStyle = ink;
  brush.fill(pathOf(path), rule);
}

export function stroke(brush: Brush, path: string | Path2D, ink: Ink, width: number): void {
  Object.assign(brush, { strokeStyle: ink, lineWidth: width, lineCap: 'round', lineJoin: 'round' });
  brush.stroke(pathOf(path));
}

/** A raised wire: a dark edge, then its own ink. */
export function wire(brush: Brush, path: string | Path2D, ink: Ink, width: number): void {
  stroke(brush, path, `${SOOT}c0`, width + 2);
  stroke(brush, path, ink, width);
}

interface Place {
  x?: number;
  y?: number;
  angle?: number;
  scale?: number | readonly [number, number];
  alpha?: number;
  glow?: string | false;
}

/** Draws in a frame of its own, and leaves the brush as it was. */
export function at(
  brush: Brush,
  { x = 0, y = 0, angle = 0, scale = 1, alpha = 1, glow }: Place,
  draw: () => void,
): void {
  brush.save();
  // A blur is in the canvas's own pixels, whatever the transform.
  if (glow) Object.assign(brush, { shadowColor: glow, shadowBlur: brush.canvas.width / 70 });
  brush.translate(x, y);
  brush.rotate(angle);
  brush.scale(...(typeof scale === 'number' ? ([scale, scale] as const) : scale));
  brush.globalAlpha *= alpha;
  draw();
  brush.restore();
}

export function within(brush: Brush, path: string | Path2D, draw: () => void): void {
  at(brush, {}, () => {
    brush.clip(pathOf(path));
    draw();
  });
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

/** Path data for a point, clockwise from noon. */
export const polar = (radius: number, angle: number): string =>
  `${Math.sin(angle) * radius} ${-Math.cos(angle) * radius}`;

export function stud(brush: Brush, x: number, y: number, radius: number, colour: string): void {
  const light = outward(
    brush,
    x - radius / 3,
    y - radius / 3,
    radius * 1.5,
    shade(colour, 0.75),
    colour,
    shade(colour, -0.6),
  );
  stroke(brush, ring(x, y, radius), `${SOOT}b0`, 1.6);
  fill(brush, ring(x, y, radius), light);
}

/** Path data for a star of `points` points about the origin. */
export const star = (points: number, inner: number, outer: number): string =>
  `M${Array.from({ length: 2 * points }, (_, i) => polar(i % 2 ? inner : outer, (i * TURN) / points / 2)).join('L')}Z`;
