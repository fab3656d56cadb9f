import { clamp, lerp, type Vec2 } from '../../../core/math.ts';

/** A function through points of [x, y], in order of x, which is level beyond them. */
export function through(...points: Vec2[]): (x: number) => number {
  return (x) => {
    let next = 1;
    while (next < points.length - 1 && points[next][0] < x) next++;
    const [[x0, y0], [x1, y1]] = [points[next - 1], points[next]];
    return lerp(y0, y1, clamp((x - x0) / (x1 - x0)));
  };
}

/** Reads a table written as `'0 1, 2 3'`, which the formatter leaves on its line. */
export const table = <Row extends readonly number[] = Vec2>(text: string): Row[] =>
  text.split(',').map((row) => row.trim().split(/\s+/).map(Number) as unknown as Row);

export const curve = (text: string): ((x: number) => number) => through(...table(text));

/** 1 at `centre`, and next to nothing beyond twice `width` from it. */
export const bump = (x: number, centre: number, width: number): number => Math.exp(-(((x - centre) / width) ** 2));
