import { clamp, type Vec2 } from '../../../core/math.ts';
import { remember } from '../../../core/remember.ts';
import type { Pose } from '../../../layout/layout.ts';
import {
  between,
  edgesOf,
  gap,
  heading,
  middleOf,
  moved,
  nearestShare,
  type Polygon,
  type Segment,
} from '../../../layout/polygon.ts';
import { segmentOf } from '../../../layout/town/graph.ts';
import { thicknessOf } from '../../../layout/town/outlines.ts';
import type { TownLayout } from '../../../layout/town/town-layout.ts';
import { post } from '../prop-shapes.ts';
import { bandOver, type TownFloor } from './floor.ts';
import { facingOut, inFrame, pointOf } from './poses.ts';

/** To each side of the middle of a way, with room for the camera above. */
export const CORRIDOR = { halfWidth: 1.05, height: 3.6 };
/** The path from a door: half its width, and how far out it starts. */
const DOOR_PATH = { halfWidth: 0.7, start: 0.7, height: 2.2 };
/** The walk round a square is this far from its sides at most, and this share of the way to its middle. */
const WALK = { most: 3.7, share: 0.45 };
/** Kept free at the head and the foot of steps. */
const LANDING = 0.4;

export const insetOfWalk = (square: Polygon): number => clamp(thicknessOf(square) * WALK.share, 1, WALK.most);

/** The lines that are kept clear for walking: along each way, round each square, and from its ways to its middle. */
export class Corridors {
  /** By the path of their way or square. */
  private readonly lines = new Map<string, Segment[]>();
  private readonly layout: TownLayout;
  private readonly floor: TownFloor;

  constructor(layout: TownLayout, floor: TownFloor) {
    [this.layout, this.floor] = [layout, floor];
    for (const link of layout.graph.links) this.add(link.path, segmentOf(link));
    for (const { at, place, links } of layout.graph.nodes) {
      if (links.length > 0) floor.clear.add([post({ x: at[0], z: at[1] }, CORRIDOR.halfWidth, CORRIDOR.height)]);
      if (place && links.length > 0) floor.clear.add([this.bandOf([at, middleOf(place.outline)])]);
    }
    for (const { path, outline } of layout.graph.places) {
      const inset = insetOfWalk(outline);
      for (const [from, to] of edgesOf(outline)) {
        const [side, half] = [facingOut([to, from]), gap(from, to) / 2];
        this.add(path, [inFrame(side, -half, inset), inFrame(side, half, inset)]);
      }
    }
    for (const { run, origin, slope } of layout.open.patches) {
      if (!run || slope.steps === 0) continue;
      const [foot, head] = [slope.start - LANDING, slope.end + LANDING].map((by) =>
        moved(origin, heading(origin, run.end), by),
      );
      floor.clear.add([bandOver([foot, head], run.way.width / 2, 1)]);
    }
  }

  private bandOf(line: Segment) {
    return bandOver(line, CORRIDOR.halfWidth, CORRIDOR.height);
  }

  private add(path: string, line: Segment): void {
    remember(this.lines, path, () => []).push(line);
    this.floor.clear.add([this.bandOf(line)]);
  }

  /** Keeps a path clear from a door or a gate to the nearest line of the way or the square that it opens on. */
  join(door: Pose, halfWidth = DOOR_PATH.halfWidth): void {
    const start = inFrame(door, 0, DOOR_PATH.start);
    const { path = '' } = this.layout.open.patchAt(...start, 2) ?? {};
    const [nearest] = (this.lines.get(path) ?? [])
      .map((line): Vec2 => between(...line, nearestShare(...line, ...start)))
      .sort((a, b) => gap(a, start) - gap(b, start));
    const legs: Segment[] = [
      [pointOf(door), inFrame(door, 0, DOOR_PATH.start + halfWidth)],
      [start, nearest ?? start],
    ];
    this.floor.clear.add(legs.map((leg) => bandOver(leg, halfWidth, DOOR_PATH.height)));
  }
}
