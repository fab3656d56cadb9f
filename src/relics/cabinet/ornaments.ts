import { svgElement } from '../../core/svg-element.ts';
import { EMBLEMS, type EmblemName } from '../../visual/signs/emblems.ts';
import { type Figure, rays, ring } from '../../visual/signs/pen.ts';
import type { Era } from '../eras.ts';

/** The top left corner of each age's border, in a square of 100. The other three mirror it. */
const CORNERS: Record<Era, Figure> = {
  medieval: {
    stroke: 'M8 96V8H96M8 70Q12 44 34 34Q44 12 70 8',
    fill: `${ring(20, 20, 6)}${ring(46, 35, 6)}${ring(35, 46, 6)}${ring(47, 47, 6)}`,
  },
  renaissance: {
    stroke: 'M8 96V8H96M92 18C60 10 62 44 44 40C32 36 38 22 47 27M18 92C10 60 44 62 40 44C36 32 22 38 27 47',
    fill: 'M14 14Q34 16 32 32Q16 34 14 14Z',
  },
  grandSiecle: {
    stroke: 'M8 96V36A28 28 0 0 0 36 8H96M42 16L74 24M39 27L60 39M34 34L58 58M27 39L39 60M16 42L24 74',
    fill: ring(13, 13, 12),
  },
  industrial: {
    stroke: `M8 96V8H96M8 84A76 76 0 0 1 84 8${ring(22, 22, 9)}`,
    fill: `${ring(22, 22, 3)}${ring(32, 56, 3)}${ring(56, 32, 3)}${ring(22, 80, 3)}${ring(80, 22, 3)}`,
  },
  belleEpoque: {
    stroke: 'M8 96C8 56 44 52 36 24C30 2 2 10 10 28C20 48 56 8 96 8M20 66C28 52 44 56 46 44C48 34 54 26 68 20',
    fill: 'M48 46Q70 42 74 66Q50 68 48 46Z',
  },
  neon: { stroke: 'M8 96V28L28 8H96M20 76V33L33 20H76M32 58V38L38 32H58' },
  future: {
    stroke: 'M8 96V52A44 44 0 0 1 52 8H96M21 21L56 56',
    fill: `M34 34Q42 18 62 24Q52 40 34 34ZM34 34Q18 42 24 62Q40 52 34 34Z${ring(62, 62, 4)}`,
  },
};

const paths = (figure: Figure): SVGElement[] =>
  (['fill', 'stroke', 'cut'] as const).flatMap((part) =>
    figure[part] ? svgElement('path', { class: `crt-${part}`, d: figure[part] }) : [],
  );

const picture = (name: string, viewBox: string, ...children: SVGElement[]): SVGElement =>
  svgElement('svg', { class: name, viewBox, 'aria-hidden': 'true' }, ...children);

export const corners = (era: Era): SVGElement[] =>
  ['nw', 'ne', 'sw', 'se'].map((place) => picture(`crt-corner crt-${place}`, '0 0 100 100', ...paths(CORNERS[era])));

/** An emblem on the dial of a clock. */
export const medallion = (emblem: EmblemName): SVGElement =>
  picture(
    'crt-medallion',
    '-45 -45 190 190',
    svgElement('path', { class: 'crt-dial', d: ring(50, 50, 92) }),
    svgElement('path', {
      class: 'crt-minutes',
      d: `${ring(50, 50, 86)}${ring(50, 50, 72)}${rays(50, 50, 80, 86, 60)}`,
    }),
    svgElement('path', { class: 'crt-hours', d: rays(50, 50, 72, 86, 12) }),
    ...paths(EMBLEMS[emblem]),
  );
