import { fract } from '../../../core/math.ts';
import { hash } from '../../../core/random.ts';
import { panel } from '../../../visual/signs/pen.ts';
import { type Brush, setFont, type Typeface } from '../../../visual/textures/drawn-texture.ts';
import { HEIGHT, WIDTH } from './layout.ts';

export { fillPath as fill, panel, rays, ring, strokePath as stroke } from '../../../visual/signs/pen.ts';
export type { Brush };

/** The outline of all that stands in front of the scene. */
export const INK = '#15101c';

export const times = (length: number, path: (i: number) => string): string =>
  Array.from({ length }, (_, i) => path(i)).join('');

export const oval = (x: number, y: number, across: number, up: number): string =>
  `M${x - across} ${y}a${across} ${up} 0 1 0 ${2 * across} 0a${across} ${up} 0 1 0 ${-2 * across} 0Z`;

/** An opening with a round head, from the middle of its sill. */
export const arch = (x: number, sill: number, half: number, height: number): string =>
  `M${x - half} ${sill}v${half - height}a${half} ${half} 0 0 1 ${2 * half} 0V${sill}Z`;

interface Placing {
  x?: number;
  y?: number;
  turn?: number;
  size?: number;
  facing?: number;
  alpha?: number;
}

/** Draws in a frame of its own. */
export function placed(
  brush: Brush,
  { x = 0, y = 0, turn = 0, size = 1, facing = 1, alpha = 1 }: Placing,
  draw: () => void,
): void {
  brush.save();
  brush.translate(x, y);
  brush.scale(size * facing, size);
  brush.rotate(turn);
  brush.globalAlpha *= alpha;
  draw();
  brush.restore();
}

/** Draws the left half of the picture, then its mirror image. */
export function mirrored(brush: Brush, draw: () => void): void {
  draw();
  placed(brush, { x: WIDTH, facing: -1 }, draw);
}

export function within(brush: Brush, path: string, draw: () => void): void {
  placed(brush, {}, () => {
    brush.clip(new Path2D(path), 'evenodd');
    draw();
  });
}

/** Colours spread evenly from one height to another. */
export function fade(brush: Brush, top: number, bottom: number, ...colours: string[]): CanvasGradient {
  const gradient = brush.createLinearGradient(0, top, 0, bottom);
  for (const [i, colour] of colours.entries()) gradient.addColorStop(i / (colours.length - 1), colour);
  return gradient;
}

/** Fills the whole width between two heights. */
export function wash(brush: Brush, top: number, bottom: number, ...colours: string[]): void {
  brush.fillStyle = fade(brush, top, bottom, ...colours);
  brush.fill(new Path2D(panel(0, top, WIDTH, bottom - top)));
}

/** A soft light. Its colour is `#rrggbbaa`. */
export function glow(brush: Brush, x: number, y: number, radius: number, colour: string, squash = 1): void {
  const gradient = brush.createRadialGradient(0, 0, 0, 0, 0, radius);
  gradient.addColorStop(0, colour);
  gradient.addColorStop(1, `${colour.slice(0, 7)}00`);
  placed(brush, { x, y }, () => {
    brush.scale(1, squash);
    brush.fillStyle = gradient;
    brush.fillRect(-radius, -radius, 2 * radius, 2 * radius);
  });
}

/** Fills a shape over its outline. */
export function inked(brush: Brush, colour: string | CanvasGradient, path: string, width = 3.4, ink = INK): void {
  const shape = new Path2D(path);
  Object.assign(brush, { fillStyle: colour, strokeStyle: ink, lineWidth: width });
  brush.stroke(shape);
  brush.fill(shape);
}

interface Lettering {
  x?: number;
  y?: number;
  size: number;
  colour: string;
  face: Typeface;
  align?: CanvasTextAlign;
  outline?: boolean;
}

export function letter(
  brush: Brush,
  text: string,
  { x = 0, y = 0, size, colour, face, align = 'center', outline }: Lettering,
): void {
  setFont(brush, size, face);
  Object.assign(brush, {
    textAlign: align,
    textBaseline: 'middle',
    fillStyle: colour,
    strokeStyle: INK,
    lineWidth: size / 5,
  });
  if (outline) brush.strokeText(text, x, y);
  brush.fillText(text, x, y);
}

/** Specks that cross the picture for ever: embers, petals, leaves, snow. `wind` is in units a second. */
export function drift(
  brush: Brush,
  time: number,
  colour: string,
  count: number,
  size: number,
  wind: [number, number],
): void {
  brush.fillStyle = colour;
  for (let i = 0; i < count; i++) {
    const near = 0.5 + hash(i, 1);
    const x = fract(hash(i, 2) + (time * wind[0] * near + 14 * Math.sin(time + i)) / WIDTH) * WIDTH;
    const y = fract(hash(i, 3) + (time * wind[1] * near) / HEIGHT) * HEIGHT;
    brush.beginPath();
    brush.ellipse(x, y, size * near, size * near * 0.55, time * near + i, 0, 7);
    brush.fill();
  }
}
