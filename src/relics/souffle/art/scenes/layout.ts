import type { Random } from '../../../../core/random.ts';
import { HEIGHT, WIDTH } from '../../../drawing/glass.ts';
import { panel } from '../../../drawing/paths.ts';
import { type Mark, placed } from '../marks.ts';

export const PAGE = panel(0, 0, WIDTH, HEIGHT);

export const inset = (margin: number): string => panel(margin, margin, WIDTH - 2 * margin, HEIGHT - 2 * margin);

/** The page with a hole in it: the band of a frame. */
export const border = (margin: number): string =>
  `${PAGE}M${margin} ${margin}V${HEIGHT - margin}H${WIDTH - margin}V${margin}Z`;

/** The page around a clockwise outline. */
export const outside = (outline: string): string => `M0 0V${HEIGHT}H${WIDTH}V0Z${outline}`;

export const several = (count: number, each: (i: number) => Mark): Mark =>
  Array.from({ length: count }, (_, i) => each(i));

/** Copies of what is drawn about the origin, strewn between two heights. */
export const strewn = (random: Random, count: number, [top, bottom]: [number, number], ...marks: Mark[]): Mark =>
  several(count, () =>
    placed({ x: random.range(10, WIDTH - 10), y: random.range(top, bottom), scale: random.range(0.6, 1.2) }, marks),
  );
