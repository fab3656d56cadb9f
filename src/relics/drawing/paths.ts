import { TURN } from '../../core/math.ts';

export { panel, rays, ring } from '../../visual/signs/pen.ts';

// Each of these gives SVG path data.

/** Joins the path data that `each` gives for the numbers from 0 to `count - 1`. */
export const repeat = (count: number, each: (i: number) => string): string =>
  Array.from({ length: count }, (_, i) => each(i)).join('');

export const oval = (x: number, y: number, across: number, down: number): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0Z`;

export const rounded = (x: number, y: number, width: number, height: number, r: number): string =>
  `M${x + r} ${y}h${width - 2 * r}q${r} 0 ${r} ${r}v${height - 2 * r}q0 ${r} ${-r} ${r}h${2 * r - width}q${-r} 0 ${-r} ${-r}v${2 * r - height}q0 ${-r} ${r} ${-r}Z`;

/** A point about another, clockwise from noon. */
export const polar = (radius: number, angle: number, x = 0, y = 0): string =>
  `${x + Math.sin(angle) * radius} ${y - Math.cos(angle) * radius}`;

/** A polygon whose corners take the given radii in turn, `times` over. */
export function radial(x: number, y: number, times: number, ...radii: number[]): string {
  const corners = times * radii.length;
  const corner = (i: number): string => polar(radii[i % radii.length], (i * TURN) / corners, x, y);
  return `${repeat(corners, (i) => `${i ? 'L' : 'M'}${corner(i)}`)}Z`;
}

export const gear = (x: number, y: number, radius: number, teeth: number): string =>
  radial(x, y, teeth, radius, radius, radius * 0.8, radius * 0.8);

/** A disc with a scalloped edge: foliage, a cloud, a flower. */
export function scalloped(x: number, y: number, across: number, down: number, lobes: number): string {
  const corner = (i: number): string =>
    `${x + Math.sin((i * TURN) / lobes) * across} ${y - Math.cos((i * TURN) / lobes) * down}`;
  return `M${corner(0)}${repeat(lobes, (i) => `A1 1 0 0 1 ${corner(i + 1)}`)}Z`;
}
