import { ring } from '../../../drawing/paths.ts';
import { around, limb, line, type Mark, type Pigment, shape, swing, wash } from '../marks.ts';

export const eye = (x: number, y: number, radius: number, white: Pigment = 'pale'): Mark => [
  wash('dark', ring(x, y, radius + 1.2)),
  wash(white, ring(x, y, radius)),
  wash('dark', ring(x + radius * 0.3, y, radius * 0.55)),
];

/** A pair in mid-stride, under the hips of someone who stands at the middle of the square. */
export const legs = (hose: Pigment, boots: Pigment): Mark =>
  [45, 55].map((x, i) =>
    swing(x, 68, i ? 24 : -24, limb(hose, 7, `M${x} 68V86`), shape(boots, `M${x - 5} 82h9v5q8 1 8 7h-17Z`)),
  );

export const wheel = (x: number, y: number, radius: number, pigment: Pigment): Mark => [
  shape('dark', ring(x, y, radius)),
  line(pigment, radius / 4, ring(x, y, radius * 0.85)),
  around(x, y, 8, line(pigment, radius / 8, `M0 0V${radius * 0.8}`)),
  wash('gold', ring(x, y, radius / 4)),
];
