import { centimetres, type Vec2 } from '../../core/math.ts';
import { between, distanceToSegment, gap, moved } from '../../layout/polygon.ts';
import { SAME_POINT } from '../../layout/town/graph.ts';
import { withOptions } from '../draft/options.ts';
import {
  type Drawing,
  FEWEST_POINTS,
  type Part,
  placesOf,
  pointsOf,
  type Shape,
  segmentsOf,
  shapeAt,
} from './drawing.ts';

// What an edit leaves alone stays the same object, which is how a file's text keeps its comments.

type PointOf = Required<Part>;

/** A point that was snapped to the middle of a way lies this near it, once rounded. */
const ON_THE_LINE = 0.02;

export const isAt = ([x, z]: readonly number[], place: Vec2): boolean => gap([x, z], place) < SAME_POINT;

const pointAt = ([x, z]: readonly number[], level?: number): number[] =>
  (level === undefined ? [x, z] : [x, z, level]).map(centimetres);

const withPoints = <Kind extends Shape>(shape: Kind, points: number[][]): Kind => ({
  ...shape,
  ['points' in shape ? 'points' : 'outline']: points,
});

function withShape(drawing: Drawing, { list, index }: Part, shape: Shape | undefined): Drawing {
  const shapes: Shape[] = drawing[list];
  return { ...drawing, [list]: shapes.toSpliced(index, 1, ...(shape ? [shape] : [])) };
}

/** Changes every point of some shapes that is at one of some places. */
function changedAt<Kind extends Shape>(shapes: Kind[], places: Vec2[], change: (point: number[]) => number[]): Kind[] {
  const isThere = (point: number[]): boolean => places.some((place) => isAt(point, place));
  return shapes.map((shape) => {
    const points = pointsOf(shape);
    if (!points.some(isThere)) return shape;
    return withPoints(
      shape,
      points.map((point) => (isThere(point) ? change(point) : point)),
    );
  });
}

const changedEverywhere = (drawing: Drawing, places: Vec2[], change: (point: number[]) => number[]): Drawing => ({
  ways: changedAt(drawing.ways, places, change),
  squares: changedAt(drawing.squares, places, change),
});

export const placeOfPoint = (drawing: Drawing, part: PointOf): Vec2 => placesOf(shapeAt(drawing, part))[part.point];

/** The level that any way gives a place. */
export const givenLevelAt = ({ ways }: Drawing, place: Vec2): number | undefined =>
  ways.flatMap(({ points }) => points).find((point) => point.length > 2 && isAt(point, place))?.[2];

/** Sets a name, a width or the like. What is `undefined` is left out. */
export const withPartOptions = (drawing: Drawing, part: Part, changes: object): Drawing =>
  withShape(drawing, part, withOptions(shapeAt(drawing, part), changes));

/** Gives a point there to each way that runs through a place, so that it follows when that point is dragged. */
function joinedAt(drawing: Drawing, place: Vec2): Drawing {
  const ways = drawing.ways.map((way) => {
    const rank = segmentsOf(way).findIndex((segment) => distanceToSegment(...segment, ...place) < ON_THE_LINE);
    if (rank < 0 || way.points.some((point) => isAt(point, place))) return way;
    return withPoints(way, way.points.toSpliced(rank + 1, 0, pointAt(place)));
  });
  return { ...drawing, ways };
}

/** Adds a way or a square at the end of its list. */
export function withNewPart(drawing: Drawing, list: Part['list'], places: Vec2[], width: number): Drawing {
  const points = places.map((place) => pointAt(place));
  if (list === 'squares') return { ...drawing, squares: [...drawing.squares, { outline: points }] };
  const joined = places.reduce(joinedAt, drawing);
  return { ...joined, ways: [...joined.ways, { width, points }] };
}

/** All that share the point follow. On another point, it takes that one's level. */
export function withPointMoved(drawing: Drawing, part: PointOf, to: Vec2): Drawing {
  const from = placeOfPoint(drawing, part);
  const level = isAt(from, to) ? undefined : givenLevelAt(drawing, to);
  const shifted = changedEverywhere(drawing, [from], ([, , own]) =>
    pointAt(to, own === undefined ? own : (level ?? own)),
  );
  return part.list === 'ways' ? joinedAt(shifted, to) : shifted;
}

/** Moves the point of a part if it names one, and otherwise all of them. */
export function withPartMoved(drawing: Drawing, part: Part, by: Vec2): Drawing {
  const places = placesOf(shapeAt(drawing, part)).filter((_, rank) => rank === (part.point ?? rank));
  return changedEverywhere(drawing, places, ([x, z, level]) => pointAt(moved([x, z], by, 1), level));
}

/** Adds a point halfway along the segment that begins at this one. It has no level, and so lies on the slope. */
export function withPointAfter(drawing: Drawing, part: PointOf): Drawing {
  const shape = shapeAt(drawing, part);
  const middle = pointAt(between(...segmentsOf(shape)[part.point], 0.5));
  return withShape(drawing, part, withPoints(shape, pointsOf(shape).toSpliced(part.point + 1, 0, middle)));
}

/** Sets the level of a square, or of a way's point in all the ways that share it. */
export function withLevel(drawing: Drawing, part: Part, level: number | undefined): Drawing {
  if (part.list === 'squares') return withPartOptions(drawing, part, { level });
  const place = placeOfPoint(drawing, { point: 0, ...part });
  return { ...drawing, ways: changedAt(drawing.ways, [place], (point) => pointAt(point, level)) };
}

/** Removes the point of a part if it names one, and the part itself if too few would be left. */
export function without(drawing: Drawing, part: Part): Drawing {
  const shape = shapeAt(drawing, part);
  const points = part.point === undefined ? [] : pointsOf(shape).toSpliced(part.point, 1);
  return withShape(drawing, part, points.length < FEWEST_POINTS[part.list] ? undefined : withPoints(shape, points));
}
