import { centimetres, divide, type Vec2 } from '../../core/math.ts';
import type { Random } from '../../core/random.ts';
import { bandAlong, convexParts, shrunk, withoutRepeats } from '../convex.ts';
import {
  between,
  depthInside,
  distanceToSegment,
  edgesOf,
  gap,
  heading,
  leftOf,
  moved,
  type Polygon,
  type Segment,
} from '../polygon.ts';
import { deepenLots } from './deepen-lots.ts';
import { appealOf } from './forecourts.ts';
import { type Frontage, frontagesAlong, NARROWEST_FRONT } from './frontages.ts';
import { thicknessOf } from './outlines.ts';
import type { Patch } from './patches.ts';
import type { TownLayout } from './town-layout.ts';

/** Twice the area over the way round. That of a lot 3 m square. */
const THINNEST_LOT = 1.5;
/** The building lines are straightened by up to this much, and so may cut the corner of a way. */
const LEEWAY = 0.06;
/** In widths of its front. */
const LONGEST_LOT = 2;
const SHORTEST_EDGE = 0.15;
/** The most of a passage that one house covers. */
const LONGEST_COVER = 13;

/** How an era divides its land, in metres. */
export interface Parcelling {
  front: number;
  depth: Vec2;
}

export interface CutLot {
  /** Convex, with its inside to the left. */
  outline: Vec2[];
  /** Its edges on the open ground, the best first. */
  fronts: number[];
  /** What its best front faces. */
  faces: Patch;
  /** It stands over a way. */
  passage?: true;
}

const rounded = (polygon: Polygon): Vec2[] =>
  withoutRepeats(polygon, SHORTEST_EDGE).map(([x, z]) => [centimetres(x), centimetres(z)]);

/** The open ground before an edge that has its land to the left. */
function patchBefore({ open }: TownLayout, [from, to]: Segment): Patch | undefined {
  return open.patchAt(...moved(between(from, to, 0.5), leftOf(heading(from, to)), -0.3), 1);
}

function lotOf(layout: TownLayout, { points }: Frontage, polygon: Polygon): CutLot[] {
  const outline = rounded(polygon);
  if (outline.length < 3 || thicknessOf(outline) < THINNEST_LOT) return [];
  const isOnLine = (point: Vec2): boolean =>
    points.slice(1).some((to, i) => distanceToSegment(points[i], to, ...point) < LEEWAY);
  const fronts = edgesOf(outline)
    .flatMap((edge, index) => {
      const faces = isOnLine(between(...edge, 0.5)) && patchBefore(layout, edge);
      return faces ? { index, faces, length: gap(...edge), appeal: appealOf(edge, faces) } : [];
    })
    .sort((a, b) => b.appeal - a.appeal);
  const [best] = fronts;
  if (!best || best.length < NARROWEST_FRONT || best.faces.walled) return [];
  const seen = fronts.filter((front) => front === best || !front.faces.run?.way.passage);
  return [{ outline, fronts: seen.map(({ index }) => index), faces: best.faces }];
}

/** The houses over a passage, between the ways that it joins. */
function coversOf(layout: TownLayout, faces: Patch): CutLot[] {
  const { run, origin, direction } = faces;
  if (!run?.way.passage) return [];
  const isOwn = (along: number): boolean =>
    bandAlong(moved(origin, direction, along), moved(origin, direction, along + LEEWAY), run.way.width / 2).every(
      (corner) =>
        layout.open.around
          .at(...corner)
          .every((other) => other.run?.way.passage || depthInside(other.outline, ...corner) < 0),
    );
  const length = gap(origin, run.end);
  const own = divide(Math.ceil(length / 0.1), 0, length).filter(isOwn);
  const [start, end] = [own[0], own[own.length - 1]];
  if (!(end - start > NARROWEST_FRONT)) return [];
  const stops = divide(Math.ceil((end - start) / LONGEST_COVER), start, end).map((along) =>
    moved(origin, direction, along),
  );
  return stops.slice(1).map((to, i) => {
    const [right, farRight, farLeft, left] = bandAlong(stops[i], to, run.way.width / 2 - 0.01);
    const fronts = [...(i === 0 ? [0] : []), ...(i === stops.length - 2 ? [2] : [])];
    return { outline: rounded([left, right, farRight, farLeft]), fronts, faces, passage: true };
  });
}

/** Cuts lots along every building line, clear of the ground that is `taken`. Where there is no room for one, none. */
export function cutLots(
  layout: TownLayout,
  { front, depth }: Parcelling,
  taken: readonly Polygon[],
  random: Random,
): CutLot[] {
  const { patches } = layout.open;
  // Seeded by its place, so that a change to one block leaves the others as they were.
  const randomAt = ([x, z]: Vec2): Random => random.fork(`${Math.round(x)} ${Math.round(z)}`);
  const frontages = layout.buildingLines.flatMap((line) => frontagesAlong(line, front, randomAt));
  const outlines = deepenLots(
    frontages,
    frontages.map(({ points }) =>
      Math.min(randomAt(points[0]).range(...depth), gap(points[0], points[points.length - 1]) * LONGEST_LOT),
    ),
    [...patches.map(({ outline }) => shrunk(outline, LEEWAY)), ...taken.flatMap(convexParts)],
  );
  return [
    ...frontages.flatMap((frontage, i) => lotOf(layout, frontage, outlines[i])),
    ...patches.flatMap((patch) => coversOf(layout, patch)),
  ];
}
