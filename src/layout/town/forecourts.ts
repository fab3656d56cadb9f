import { divide, type Vec2 } from '../../core/math.ts';
import { hullOf } from '../convex.ts';
import { between, depthInside, edgesOf, gap, heading, leftOf, moved, type Polygon, type Segment } from '../polygon.ts';
import { NARROWEST_FRONT } from './frontages.ts';
import type { OpenGround } from './open-ground.ts';
import { type Patch, patchOf } from './patches.ts';

/** A house fronts on open ground that is at most this far before it. */
const DEEPEST = 10;
const STRIDE = 0.25;
/** A front that is this near the building line stands on it. */
const ON_THE_LINE = 0.1;

/** A house on the ground, with its inside to the left, and which of its edges are fronts. */
export interface Footprint {
  outline: Polygon;
  fronts: readonly number[];
}

/** The first way or square that is met by going straight out from a point of an edge, unless something `blocks` it. */
export function outlookOf(
  [from, to]: Segment,
  share: number,
  open: OpenGround,
  blocks: (point: Vec2) => boolean = () => false,
): { patch: Patch; distance: number; at: Vec2 } | undefined {
  const [start, inward] = [between(from, to, share), leftOf(heading(from, to))];
  for (const distance of divide(DEEPEST / STRIDE, ON_THE_LINE, DEEPEST)) {
    const at = moved(start, inward, -distance);
    const patch = open.around
      .at(...at)
      .find(({ run, square, outline }) => (run || square) && depthInside(outline, ...at) > 0);
    if (patch) return { patch, distance, at };
    if (blocks(at)) return undefined;
  }
  return undefined;
}

/** The paving between each front of a house and the way that it stands back from. */
export function forecourtsOf({ outline, fronts }: Footprint, open: OpenGround): Patch[] {
  const edges = edgesOf(outline);
  return fronts.flatMap((front, i) => {
    const seen = [0.5, 0.02, 0.98].flatMap((share) => outlookOf(edges[front], share, open) ?? []);
    // At a bend, the way may lie aside of an end of a front that stands on it.
    if (seen.length === 0 || seen[0].distance === ON_THE_LINE) return [];
    const inward = leftOf(heading(...edges[front]));
    const depth = Math.max(...seen.map(({ distance }) => distance)) + STRIDE;
    const corners = edges[front].flatMap((corner) => [corner, moved(corner, inward, -depth)]);
    const { path, name, origin, direction, slope } = seen[0].patch;
    return patchOf(
      { path, name, origin, direction, slope, walled: true, outline: hullOf(corners) },
      open.patches.length + i,
    );
  });
}

/** A door is best on a square, then on a wide way, and never on steps or in a passage if there is a choice. */
export function appealOf(edge: Segment, { run, slope, walled }: Patch): number {
  const length = gap(...edge);
  const drawback =
    (length < NARROWEST_FRONT ? 1000 : 0) + (walled || run?.way.passage ? 100 : 0) + (slope.steps ? 20 : 0);
  return (run?.way.width ?? 20) + length / 4 - drawback;
}
