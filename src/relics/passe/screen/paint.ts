import { fract, TURN } from '../../../core/math.ts';
import { hash } from '../../../core/random.ts';
import { fade } from '../../../visual/signs/pen.ts';
import { at, type Brush, fill } from '../../drawing/brush.ts';
import { outward } from '../../drawing/colors.ts';
import { HEIGHT, WIDTH } from '../../drawing/glass.ts';
import { panel } from '../../drawing/paths.ts';

/** The outline of all that stands in front of the scene. */
export const INK = '#15101c';
/** What is written or outlined on the dark. */
export const CHALK = '#fff4e0';

/** An opening with a round head, from the middle of its sill. */
export const arch = (x: number, sill: number, half: number, height: number): string =>
  `M${x - half} ${sill}v${half - height}a${half} ${half} 0 0 1 ${2 * half} 0V${sill}Z`;

/** Draws the left half of the picture, then its mirror image. */
export function mirrored(brush: Brush, draw: () => void): void {
  draw();
  at(brush, { x: WIDTH, facing: -1 }, draw);
}

/** Fills the whole width between two heights. */
export function wash(brush: Brush, top: number, bottom: number, ...colors: string[]): void {
  fill(brush, fade(brush, top, bottom, ...colors), panel(0, top, WIDTH, bottom - top));
}

/** A soft light. Its colour is `#rrggbbaa`. */
export function glow(brush: Brush, x: number, y: number, radius: number, color: string, squash = 1): void {
  at(brush, { x, y, scale: [1, squash] }, () => {
    brush.fillStyle = outward(brush, 0, 0, radius, color, `${color.slice(0, 7)}00`);
    brush.fillRect(-radius, -radius, 2 * radius, 2 * radius);
  });
}

/** Fills a shape over its outline. */
export function inked(brush: Brush, color: string | CanvasGradient, path: string, width = 3.4, ink = INK): void {
  const shape = new Path2D(path);
  Object.assign(brush, { fillStyle: color, strokeStyle: ink, lineWidth: width });
  brush.stroke(shape);
  brush.fill(shape);
}

/** Specks that cross the picture for ever: embers, petals, leaves, snow. `wind` is in units a second. */
export function drift(
  brush: Brush,
  time: number,
  color: string,
  count: number,
  size: number,
  wind: [number, number],
): void {
  brush.fillStyle = color;
  for (let i = 0; i < count; i++) {
    const near = 0.5 + hash(i, 1);
    const x = fract(hash(i, 2) + (time * wind[0] * near + 14 * Math.sin(time + i)) / WIDTH) * WIDTH;
    const y = fract(hash(i, 3) + (time * wind[1] * near) / HEIGHT) * HEIGHT;
    brush.beginPath();
    brush.ellipse(x, y, size * near, size * near * 0.55, time * near + i, 0, TURN);
    brush.fill();
  }
}
