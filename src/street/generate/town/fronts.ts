import type { Vec2 } from '../../../core/math.ts';
import { Buckets } from '../../../layout/buckets.ts';
import type { Pose } from '../../../layout/layout.ts';
import { boundsOf, distanceToSegment, edgesOf, gap, type Segment } from '../../../layout/polygon.ts';
import type { BuildingOptions } from '../../../visual/facade/options.ts';
import { type Openings, planOpenings } from '../../../visual/facade/plan-openings.ts';
import { ALL_STYLES } from '../../../visual/facade/styles/all-styles.ts';
import type { TownHouse } from '../../town/site.ts';
import { bandOver, type TownFloor } from './floor.ts';
import { facingOut, inFrame, pointOf } from './poses.ts';

/** What hangs before a front starts this high, and reaches so far from a plain one, or from one with jetties or signs. */
const OVERHANG = { bottom: 2.2, plain: 0.35, hung: 1 };
/** How far out the ground is kept clear before each sort of opening, and from what height. */
const BEFORE = { shop: { depth: 1.3, bottom: 0 }, window: { depth: 0.7, bottom: 1.25 } };
/** A plaque is read from along the front, and from beyond its ends. */
const READING_ROOM = { depth: 2.2, aside: 1.2 };
const HEAD = 2.6;
/** A point this near to a front is on it. */
const ON_THE_FRONT = 0.25;

export interface Front {
  house: TownHouse;
  /** What it will be built from. */
  options: BuildingOptions;
  openings: Openings;
  edge: Segment;
  /** Its middle, facing the way. */
  pose: Pose;
  length: number;
  /** It has the door. */
  isFirst: boolean;
}

/** The fronts of a town's houses, by their place. */
export class Fronts {
  readonly all: Front[] = [];
  private readonly around = new Buckets<Front>();

  add(house: TownHouse, options: BuildingOptions): Front[] {
    const openings = planOpenings(options, ALL_STYLES);
    const edges = edgesOf(house.outline);
    const fronts = house.fronts.map((index, rank) => {
      const edge = edges[index];
      return { house, options, openings, edge, pose: facingOut(edge), length: gap(...edge), isFirst: rank === 0 };
    });
    for (const front of fronts) this.around.add(front, boundsOf(front.edge, ON_THE_FRONT));
    this.all.push(...fronts);
    return fronts;
  }

  within(point: Vec2, reach: number): Front[] {
    return this.around.within(boundsOf([point], reach));
  }

  /** The one that a point is on, with so much wall to each side of it. */
  at(point: Vec2, beside = 0): Front | undefined {
    return this.around
      .at(...point)
      .find(
        ({ edge, pose, length }) =>
          distanceToSegment(...edge, ...point) < ON_THE_FRONT && gap(point, pointOf(pose)) <= length / 2 - beside,
      );
  }
}

/** A box on the ground before a wall. */
const before = (wall: Pose, width: number, depth: number, height: number, bottom = 0) =>
  bandOver([pointOf(wall), inFrame(wall, 0, depth)], width / 2, height, bottom);

/** Keeps clear what a house needs: the air before its fronts, its openings and its plaque. */
export function makeRoomFor({ house, openings, pose, length, isFirst }: Front, floor: TownFloor): void {
  const { style, jetty, balcony, awning, oriel, banner, trade, relic, passage } = house.entry;
  const isHung = style === 'medieval' || style === 'garden' || jetty || balcony || awning || oriel || banner || trade;
  const reach = isHung ? OVERHANG.hung : OVERHANG.plain;
  if (!passage) floor.overhangs.add([before(pose, length, reach, Infinity, OVERHANG.bottom)]);
  if (!isFirst) return;
  if (relic) floor.clear.add([before(pose, length + 2 * READING_ROOM.aside, READING_ROOM.depth, HEAD + 1, 0.9)]);
  for (const { kind, width, ...wall } of openings.openings)
    if (kind === 'door' || kind === 'passage') floor.clear.add([before(wall, width + 0.4, 1, HEAD)]);
    else floor.clear.add([before(wall, width, BEFORE[kind].depth, HEAD, BEFORE[kind].bottom)]);
}
