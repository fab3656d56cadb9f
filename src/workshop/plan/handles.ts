import type { MapFrame } from '../../app/ui/map/map-frame.ts';
import type { Vec2 } from '../../core/math.ts';
import { between, distanceToSegment, gap, heading, leftOf, middleOf, moved } from '../../layout/polygon.ts';
import { type Drawing, type Part, partsOf, placesOf, segmentsOf, shapeAt, widthOf } from './drawing.ts';

/** Something to drag. Its place is in the frame's pixels. */
export type Handle = { at: Vec2 } & (
  | { kind: 'point' | 'add'; part: Required<Part> }
  | { kind: 'width'; part: Part; outward: Vec2 }
  | { kind: 'level'; part: Part }
);

/** In pixels for a metre. From further off, only the selection shows its points. */
export const LEAST_SCALE_FOR_POINTS = 1.5;
/** In pixels: the shortest segment that offers a new point, and from the edge of a way to its width's handle. */
const SHORTEST_TO_ADD = 44;
const WIDTH_OFFSET = 28;
/** From a point to the handle of its level, and from a square's middle, where its name is. */
const LEVEL_OFFSET: Vec2 = [0, -30];

/** By the segment that is nearest to the middle of the view, and off its middle, where a point is offered. */
function widthHandle(drawing: Drawing, { list, index }: Part, frame: MapFrame): Handle {
  const way = drawing.ways[index];
  const [[from, to]] = segmentsOf(way).sort(
    (a, b) => distanceToSegment(...a, ...frame.centre) - distanceToSegment(...b, ...frame.centre),
  );
  const side = leftOf(heading(from, to));
  // Southward, away from the level's.
  const outward = moved([0, 0], side, side[1] < 0 ? -1 : 1);
  const offset = (widthOf(way) / 2) * frame.scale + WIDTH_OFFSET;
  return {
    kind: 'width',
    part: { list, index },
    outward,
    at: moved(frame.toScreen(between(from, to, 0.3)), outward, offset),
  };
}

function pointHandles(drawing: Drawing, part: Part, frame: MapFrame): Handle[] {
  return placesOf(shapeAt(drawing, part)).map((place, point) => ({
    kind: 'point',
    part: { ...part, point },
    at: frame.toScreen(place),
  }));
}

function handlesOfSelection(drawing: Drawing, part: Part, frame: MapFrame): Handle[] {
  const shape = shapeAt(drawing, part);
  const places = placesOf(shape);
  const levelled = part.list === 'squares' ? middleOf(places) : places[part.point ?? -1];
  const additions = segmentsOf(shape).flatMap((ends, point): Handle[] =>
    gap(...ends) * frame.scale < SHORTEST_TO_ADD
      ? []
      : [{ kind: 'add', part: { ...part, point }, at: frame.toScreen(between(...ends, 0.5)) }],
  );
  const level: Handle[] = levelled
    ? [{ kind: 'level', part, at: moved(frame.toScreen(levelled), LEVEL_OFFSET, 1) }]
    : [];
  const width = part.list === 'ways' ? [widthHandle(drawing, part, frame)] : [];
  return [...level, ...width, ...pointHandles(drawing, part, frame), ...additions];
}

/** Those that are in the frame, the selection's first. */
export function handlesOf(drawing: Drawing, selected: Part | undefined, frame: MapFrame): Handle[] {
  const others = frame.scale < LEAST_SCALE_FOR_POINTS ? [] : partsOf(drawing);
  return [
    ...(selected ? handlesOfSelection(drawing, selected, frame) : []),
    ...others.flatMap((part) => pointHandles(drawing, part, frame)),
  ].filter(({ at }) => frame.shows(at));
}

export const handleNear = (handles: Handle[], at: Vec2, reach: number): Handle | undefined =>
  handles.filter((handle) => gap(handle.at, at) < reach).sort((a, b) => gap(a.at, at) - gap(b.at, at))[0];
