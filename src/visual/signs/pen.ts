import { TURN } from '../../core/math.ts';
import { type Brush, setFont, type Typeface } from '../textures/drawn-texture.ts';

/** A figure in a square of 100 units, as SVG path data: what is filled, what is stroked, and what is cut back out. */
export interface Figure {
  fill?: string;
  stroke?: string;
  cut?: string;
}

/** Path data for a circle. */
export const ring = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;

/** Path data for spokes around a centre. */
export function rays(x: number, y: number, inner: number, outer: number, count: number): string {
  const point = (radius: number, i: number): string =>
    `${x + Math.sin((i * TURN) / count) * radius} ${y - Math.cos((i * TURN) / count) * radius}`;
  return Array.from({ length: count }, (_, i) => `M${point(inner, i)}L${point(outer, i)}`).join('');
}

interface FigureStyle {
  x: number;
  y: number;
  size: number;
  ink: string;
  /** The colour of the cuts: that of the ground. */
  ground: string;
}

export function drawFigure(brush: Brush, figure: Figure, { x, y, size, ink, ground }: FigureStyle): void {
  brush.save();
  brush.translate(x - size / 2, y - size / 2);
  brush.scale(size / 100, size / 100);
  brush.lineCap = brush.lineJoin = 'round';
  brush.fillStyle = brush.strokeStyle = ink;
  brush.lineWidth = 4.5;
  if (figure.fill) brush.fill(new Path2D(figure.fill));
  if (figure.stroke) brush.stroke(new Path2D(figure.stroke));
  brush.strokeStyle = ground;
  brush.lineWidth = 2.6;
  if (figure.cut) brush.stroke(new Path2D(figure.cut));
  brush.restore();
}

interface TextStyle {
  x: number;
  y: number;
  size: number;
  /** A longer text is set smaller, never clipped. */
  width: number;
  align?: CanvasTextAlign;
  face?: Typeface;
}

/** Writes one line in the current fill, centred on `y`. */
export function write(brush: Brush, text: string, { x, y, size, width, align = 'center', face }: TextStyle): void {
  setFont(brush, size, face);
  setFont(brush, size * Math.min(1, width / Math.max(brush.measureText(text).width, 1)), face);
  brush.textAlign = align;
  brush.textBaseline = 'middle';
  brush.fillText(text, x, y);
}

export function fillPath(brush: Brush, color: string | CanvasGradient, path: string | Path2D): void {
  brush.fillStyle = color;
  brush.fill(new Path2D(path));
}

export function strokePath(brush: Brush, color: string | CanvasGradient, width: number, path: string | Path2D): void {
  brush.strokeStyle = color;
  brush.lineWidth = width;
  brush.stroke(new Path2D(path));
}

/** Path data for a rectangle. */
export const panel = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}Z`;

/** Spreads colours evenly along a gradient. */
export function ramp(gradient: CanvasGradient, ...colors: string[]): CanvasGradient {
  for (const [i, color] of colors.entries()) gradient.addColorStop(i / (colors.length - 1), color);
  return gradient;
}

/** From one height to another. */
export const fade = (brush: Brush, top: number, bottom: number, ...colors: string[]): CanvasGradient =>
  ramp(brush.createLinearGradient(0, top, 0, bottom), ...colors);
