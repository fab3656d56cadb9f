import type { Random } from '../../../../core/random.ts';
import { type Brush, fill } from '../../../drawing/brush.ts';
import { WIDTH } from '../../../drawing/glass.ts';
import { oval, panel, repeat, ring } from '../../../drawing/paths.ts';
import { MIDDLE } from '../layout.ts';

/** The ground is drawn down to here, just under the edge of the footer. */
const NEAREST = 540;

/** What is behind the fighters. The ground begins near y = 440. */
export interface Scene {
  /** What stands still. */
  paint(brush: Brush, random: Random): void;
  /** What moves, drawn over it at each frame. */
  animate(brush: Brush, time: number): void;
}

export function paintStars(brush: Brush, random: Random, bottom: number): void {
  const star = (size: number): string => ring(random.range(0, WIDTH), random.range(0, bottom), random.range(0.4, size));
  fill(
    brush,
    '#ffffff70',
    repeat(140, () => star(0.9)),
  );
  fill(
    brush,
    '#ffffffd0',
    repeat(24, () => star(1.5)),
  );
}

/** Long, flat clouds between two heights. */
export function clouds(random: Random, count: number, top: number, bottom: number): string {
  return repeat(count, () => {
    const [x, y] = [random.range(0, WIDTH), random.range(top, bottom)];
    return repeat(5, () => oval(x + random.jitter(60), y + random.jitter(7), random.range(30, 70), random.range(3, 8)));
  });
}

/** A row of buildings that stand on `base`. `cap` gives the roof of each, from its top left corner. */
export function skyline(random: Random, base: number, tallest: number, cap: (width: number) => string): string {
  let path = '';
  for (let x = -10; x < WIDTH; ) {
    const [width, height] = [random.range(26, 58), random.range(0.4, 1) * tallest];
    path += `${panel(x, base - height, width + 1, height)}M${x} ${base - height + 1}${cap(width)}Z`;
    x += width;
  }
  return path;
}

/** Pebbles or scuffs, larger as they come nearer. */
export function grit(random: Random, count: number, top: number): string {
  return repeat(count, () => {
    const near = random.next();
    return oval(random.range(0, WIDTH), top + near * (NEAREST - top), random.range(1, 3) * (1 + 2 * near), 0.5 + near);
  });
}

/** Lines on the ground that run to a point in the middle, at the height `horizon`. */
export function vanishing(horizon: number, top: number, gap: number): string {
  const share = (top - horizon) / (NEAREST - horizon);
  return repeat(61, (i) => `M${MIDDLE + (i - 30) * gap * share} ${top}L${MIDDLE + (i - 30) * gap} ${NEAREST}`);
}
