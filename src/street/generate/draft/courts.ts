import type { Position } from '../../../core/push-out.ts';
import type { Pose } from '../../../layout/layout.ts';
import { ahead, apart } from '../../../layout/positions.ts';
import { shuffled } from '../deck.ts';
import type { Drafting } from './drafting.ts';
import type { Mouth } from './heart.ts';
import { cutBlock, mouthAt, type Outset, outsetsOf, proposeWay } from './lanes.ts';
import { bearing, propAt, rectangleAt, sidesOf } from './plane.ts';
import { drawPlot, plotBehind, sizeOf, WALK } from './plots.ts';
import { placeFits, routeFits } from './rules.ts';
import { placeOf } from './sketch.ts';
import type { Court, Monument } from './town-recipe.ts';

/** A lesser square to be found room for, with the monument that stands behind it. */
export interface Wish {
  court: Court;
  monument?: Monument;
  /** It is reached under a house. */
  passage?: boolean;
}

/** From the middle of the way that it is reached from. */
const SETBACK = [17, 27] as const;
const UNDER_HOUSE = 9;
const PARVIS_DEPTH = 13;
const SPACING = 14;
/** The room that a second way out of a court needs. */
const WAY_OUT = 11;
/** Two monuments stand at least this far apart. */
const PARISH = 110;
const MOST_TRIES = 80;

/** The square before a church or a hall. */
export const parvisOf = (monument: Monument): Wish => ({
  monument,
  court: { title: 'Place', size: [monument.width + 2 * WALK + 3, PARVIS_DEPTH], rank: 'street', props: [] },
});

function drawCourt(drafting: Drafting, start: Mouth, wish: Wish, allows: (at: Position) => boolean): boolean {
  const { sketch, town, random } = drafting;
  const { court, monument, passage = false } = wish;
  const { title, size, rank, props, walled } = court;
  const entry = ahead(start, start.yaw, random.range(...SETBACK) + (passage ? UNDER_HOUSE : 0));
  if (!sketch.hasRoom(ahead(entry, start.yaw, size[1] / 2), Math.min(...size))) return false;
  const way = proposeWay(drafting, start, entry, { rank, swing: town.swing * 1.3, passage });
  const yaw = bearing(way.points[way.builds.length - 1], entry);
  const middle: Pose = { ...ahead(entry, yaw, size[1] / 2), yaw: yaw + Math.PI };
  const place = placeOf(rectangleAt(middle, ...size), { title, walled });
  const plot = monument && plotBehind(place, sidesOf(place.corners)[1], monument, sizeOf(monument));
  const places = plot ? [place, plot.place] : [place];
  if (!places.every((each) => each.corners.every(allows) && placeFits(sketch, each))) return false;
  if (!routeFits(sketch, way)) return false;
  sketch.addPlace(place);
  sketch.addRoute({ ...way, points: [...way.points.slice(0, -1), { ...entry, place }] });
  sketch.props.push(...props.map((prop) => propAt(middle, prop)));
  if (plot) drawPlot(drafting, plot);
  // What stands in a court may lie across any other way in.
  place.closed = props.length > 1;
  for (const outset of outsetsOf(place, Infinity)) {
    const mouth = mouthAt(drafting, outset);
    if (mouth) cutBlock(drafting, mouth, WAY_OUT, 'lane');
  }
  return true;
}

/** Finds room for each wish off the ways that are drawn, wherever `allows`. Gives how many found it. */
export function drawCourts(drafting: Drafting, wishes: Wish[], allows: (at: Position) => boolean): number {
  const { sketch, random } = drafting;
  const outsets = shuffled(
    sketch.legs.flatMap((leg) => outsetsOf(leg, SPACING)),
    random,
  );
  const parishes: Outset[] = [];
  // Each search goes on from where the last one stopped, and gives up in good time.
  let next = 0;
  return wishes.filter((wish) => {
    for (let tries = Math.min(outsets.length, MOST_TRIES); tries > 0; tries--) {
      const outset = outsets[next++ % outsets.length];
      if (wish.monument && parishes.some((other) => apart(other, outset) < PARISH)) continue;
      const mouth = mouthAt(drafting, outset);
      if (!mouth || !drawCourt(drafting, mouth, wish, allows)) continue;
      if (wish.monument) parishes.push(outset);
      return true;
    }
    return false;
  }).length;
}
