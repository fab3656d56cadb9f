import { SIDES, spread, type Vec2 } from '../../../core/math.ts';
import { bandAlong, sidesOf, without } from '../../../layout/convex.ts';
import { boundsOf, gap, middleOf, type Polygon } from '../../../layout/polygon.ts';
import { halfRoadOf, hasKerbs } from '../../../layout/town/open-ground.ts';
import { rampAt } from '../../../layout/town/slope.ts';
import { steadyLight } from '../../geometry/declare.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { GAUGE, type GroundPlan } from '../ground-plan.ts';
import { cutSpan, holds, laySlabs, type PatchFrame, type PieceOfGround } from './piece-of-ground.ts';

// What is painted on a way, or let into it.

const CROSSING = { length: 2.6, stripe: 0.5, clear: 1.2 };
const DASH = { length: 1.8, every: 4, width: 0.13 };
const LONGEST_SLAB = 4;
/** Snow lies this far over each side of a warmed path. */
const SNOWY_EDGE = 0.25;

function layOver(b: MeshBuilder, frame: PatchFrame, outlines: readonly Polygon[], lift: number): void {
  const corner = (point: Vec2) => {
    const [forward, left] = frame.measure(point);
    return { y: rampAt(frame.patch.slope, forward) + lift, normal: [0, 1, 0] as const, uv: [-left, -forward] as const };
  };
  laySlabs(
    b,
    outlines.map((outline) => ({ outline, corner })),
  );
}

/** A band of the builder's paint, a little above the road and only on it. */
function layBand(
  { b, area, layout }: PieceOfGround,
  frame: PatchFrame,
  along: Vec2,
  aside: number,
  width: number,
  lift: number,
): void {
  const { slope } = frame.patch;
  const isOwn = ([from, to]: Vec2): boolean => {
    const middle = frame.pointAt((from + to) / 2, aside);
    return holds(area, middle) && layout.open.depthInRoad(...middle) > 0;
  };
  const outlines = cutSpan(along, [slope.start, slope.end], LONGEST_SLAB)
    .filter(isOwn)
    .flatMap((row) => frame.shown(row, [aside - width / 2, aside + width / 2]));
  layOver(b, frame, outlines, lift);
}

/** Each rail is a bright head beside a dark groove. */
function layRails(ground: PieceOfGround, frame: PatchFrame): void {
  const { b } = ground;
  for (const side of SIDES) {
    b.paint('polished', 'steel', 1.3);
    layBand(ground, frame, frame.along, (side * GAUGE) / 2, 0.055, 0.012);
    b.paint('matte', 'soot');
    layBand(ground, frame, frame.along, side * (GAUGE / 2 - 0.075), 0.095, 0.007);
  }
}

/** A crossing by each junction, and a broken line between them. */
function paintLines(ground: PieceOfGround, frame: PatchFrame, width: number, length: number): void {
  const { b, plan, layout } = ground;
  const half = halfRoadOf(width);
  const isJunction = (along: number): boolean =>
    SIDES.some((side) => layout.open.depthInRoad(...frame.pointAt(along, side * (half + 1))) > -0.9);
  const stops = spread(Math.ceil(length), 0, length).filter((along) => !isJunction(along));
  const ends = [stops[0], stops[stops.length - 1]];
  const crossings = [
    ...(isJunction(0) ? [ends[0] + CROSSING.clear] : []),
    ...(isJunction(length) ? [ends[1] - CROSSING.clear] : []),
  ].filter((_, i) => ends[1] - ends[0] > CROSSING.length * (1 + 2 * i));
  const paint = (along: number, long: number, aside: number, wide: number): void => {
    b.paint(plan.road, 'limewash', b.random.range(0.65, 1)).wetness = 0.15;
    layBand(ground, frame, [along - long / 2, along + long / 2], aside, wide, 0.006);
  };
  for (const along of crossings)
    for (const aside of spread(Math.floor(half * 2), -half, half))
      paint(along, CROSSING.length, aside, CROSSING.stripe);
  for (const along of spread(Math.round((ends[1] - ends[0]) / DASH.every), ends[0], ends[1]))
    if (crossings.every((at) => Math.abs(at - along) > CROSSING.length)) paint(along, DASH.length, 0, DASH.width);
}

/** Bands of stone that square the paving. */
function layInlay(ground: PieceOfGround, frame: PatchFrame, { color, every }: NonNullable<GroundPlan['inlay']>): void {
  const width = Math.min(0.34, every * 0.14);
  const linesIn = ([least, most]: Vec2): number[] => {
    const [first, last] = [Math.round(least / every), Math.round(most / every)];
    return spread(last - first, first * every, last * every);
  };
  ground.b.paint('paving', color).set({ wetness: 0.1, grime: ground.plan.earth * 0.24 });
  for (const aside of linesIn(frame.aside)) layBand(ground, frame, frame.along, aside, width, 0.011);
  for (const along of linesIn(frame.along))
    for (const [right, left] of cutSpan(frame.aside, [], 1))
      layBand(ground, frame, [along - width / 2, along + width / 2], (right + left) / 2, left - right, 0.006);
}

/** The two lines of light along a warmed path. */
function lightPath(ground: PieceOfGround, frame: PatchFrame, width: number, length: number): void {
  const { b, area } = ground;
  const { accent } = b.mats.theme;
  b.paint('lamp', accent, 2);
  for (const side of SIDES) layBand(ground, frame, frame.along, side * (width / 2 - SNOWY_EDGE), 0.03, 0.012);
  for (const along of spread(Math.round(length / 2), 0, length)) {
    const [x, z] = frame.pointAt(along, 0);
    if (holds(area, [x, z])) steadyLight(b, [x, rampAt(frame.patch.slope, along) + 0.45, z], accent, 0.8);
  }
}

export const pathWidthIn = (wayWidth: number, usual: number): number => Math.min(usual, wayWidth * 0.6);

/** Carries the paths of lesser ways over this one, as far as its own. */
function joinPaths({ b, area, layout, plan }: PieceOfGround, frame: PatchFrame, width: number): void {
  const { patch } = frame;
  const outlines = layout.open.around.within(boundsOf(patch.paved)).flatMap(({ rank, origin, run }) => {
    if (!run || rank <= patch.rank) return [];
    const band = bandAlong(origin, run.end, pathWidthIn(run.way.width, width) / 2 - SNOWY_EDGE);
    const own =
      patch.run && bandAlong(patch.origin, patch.run.end, pathWidthIn(patch.run.way.width, width) / 2 - SNOWY_EDGE);
    return frame.shownOf(band).flatMap((part) => (own ? without(part, sidesOf(own)) : [part]));
  });
  b.paint('solarPaving', plan.pavementColor).wetness = 1.15;
  layOver(
    b,
    frame,
    outlines.filter((outline) => holds(area, middleOf(outline))),
    0.008,
  );
}

export function markPaving(ground: PieceOfGround, frame: PatchFrame): void {
  const { plan, layout } = ground;
  const { patch } = frame;
  const { run, slope, origin, square } = patch;
  if (slope.steps > 0) return;
  const kerbed = hasKerbs(patch, layout.open.section);
  if (plan.inlay && (square || kerbed)) layInlay(ground, frame, plan.inlay);
  if (plan.path) joinPaths(ground, frame, plan.path.width);
  if (!run) return;
  const length = gap(origin, run.end);
  if (run.way.rails) layRails(ground, frame);
  if (plan.markings && kerbed) paintLines(ground, frame, run.way.width, length);
  if (plan.path) lightPath(ground, frame, pathWidthIn(run.way.width, plan.path.width), length);
}
