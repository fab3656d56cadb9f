import type { Vec2 } from '../core/math.ts';
import { areaOf, between, edgesOf, gap, heading, leftOf, moved, type Polygon, reachAlong } from './polygon.ts';

/** What lies on the side of a line that `inward` points to. */
export interface HalfPlane {
  origin: Vec2;
  inward: Vec2;
}

/** In square metres: anything smaller is the dust of rounding. */
const NOTHING = 1e-5;

export const leftSide = (from: Vec2, to: Vec2): HalfPlane => ({ origin: from, inward: leftOf(heading(from, to)) });
export const opposite = ({ origin, inward }: HalfPlane): HalfPlane => ({ origin, inward: [-inward[0], -inward[1]] });
export const sidesOf = (convex: Polygon): HalfPlane[] => edgesOf(convex).map(([from, to]) => leftSide(from, to));
export const depthIn = ({ origin, inward }: HalfPlane, point: Vec2): number =>
  reachAlong(origin, inward, point[0], point[1]);

/** The part of a convex polygon where a value, given at its corners and straight between them, is positive. */
export function partWhere(convex: Polygon, values: readonly number[]): Polygon {
  if (values.every((value) => value >= 0)) return convex;
  const part: Vec2[] = [];
  for (let i = 0; i < convex.length; i++) {
    const next = (i + 1) % convex.length;
    if (values[i] >= 0) part.push(convex[i]);
    if (values[i] * values[next] < 0)
      part.push(between(convex[i], convex[next], values[i] / (values[i] - values[next])));
  }
  return areaOf(part) > NOTHING ? part : [];
}

export const cut = (convex: Polygon, plane: HalfPlane): Polygon =>
  partWhere(
    convex,
    convex.map((corner) => depthIn(plane, corner)),
  );

export const cutAll = (convex: Polygon, planes: readonly HalfPlane[]): Polygon => planes.reduce(cut, convex);

/** What one convex polygon leaves of another, in convex parts. */
export function without(convex: Polygon, sides: readonly HalfPlane[]): Polygon[] {
  if (cutAll(convex, sides).length === 0) return [convex];
  const parts: Polygon[] = [];
  let rest = convex;
  for (const side of sides) {
    parts.push(cut(rest, opposite(side)));
    rest = cut(rest, side);
  }
  return parts.filter((part) => part.length > 0);
}

/** With each side moved out by so much, and its sharp corners blunted. */
export function grown(convex: Polygon, by: number): Polygon {
  const sides = sidesOf(convex);
  return convex.flatMap((corner, i): Vec2[] => {
    const [before, after] = [(sides.at(i - 1) as HalfPlane).inward, sides[i].inward];
    const agreement = 1 + before[0] * after[0] + before[1] * after[1];
    if (agreement < 0.3) return [moved(corner, before, -by), moved(corner, after, -by)];
    return [moved(moved(corner, before, -by / agreement), after, -by / agreement)];
  });
}

export const insetSidesOf = (convex: Polygon, by: number): HalfPlane[] =>
  sidesOf(convex).map(({ origin, inward }) => ({ origin: moved(origin, inward, by), inward }));

export const shrunk = (convex: Polygon, by: number): Polygon => cutAll(convex, insetSidesOf(convex, by));

const turnsLeft = (a: Vec2, b: Vec2, c: Vec2): boolean => areaOf([a, b, c]) > NOTHING;

export function hullOf(points: readonly Vec2[]): Polygon {
  const sorted = points.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
  return [sorted, sorted.toReversed()].flatMap((run) => {
    const chain: Vec2[] = [];
    for (const point of run) {
      while (chain.length > 1 && !turnsLeft(chain[chain.length - 2], chain[chain.length - 1], point)) chain.pop();
      chain.push(point);
    }
    return chain.slice(0, -1);
  });
}

/** A polygon in convex parts: itself, or what is left as its ears are clipped. */
export function convexParts(polygon: Polygon): Polygon[] {
  const earAt = (i: number): Polygon => [-1, 0, 1].map((step) => polygon.at((i + step) % polygon.length) as Vec2);
  if (polygon.every((_, i) => areaOf(earAt(i)) > -NOTHING)) return [polygon];
  const clipped = polygon.findIndex((_, i) => {
    const ear = earAt(i);
    const holds = (point: Vec2): boolean =>
      !ear.includes(point) && sidesOf(ear).every((side) => depthIn(side, point) >= 0);
    return areaOf(ear) > NOTHING && !polygon.some(holds);
  });
  return clipped < 0 ? [] : [earAt(clipped), ...convexParts(polygon.toSpliced(clipped, 1))];
}

/** The rectangle about a segment, so far to each side. */
export function bandAlong(from: Vec2, to: Vec2, halfWidth: number): Polygon {
  const left = leftOf(heading(from, to));
  return [
    moved(from, left, -halfWidth),
    moved(to, left, -halfWidth),
    moved(to, left, halfWidth),
    moved(from, left, halfWidth),
  ];
}

/** Without the corners that all but repeat the one before. */
export const withoutRepeats = <Corner extends Vec2>(polygon: readonly Corner[], within: number): Corner[] =>
  polygon.filter((corner, i) => gap(corner, polygon.at(i - 1) as Corner) > within);
