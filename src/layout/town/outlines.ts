import type { Vec2 } from '../../core/math.ts';
import { withoutRepeats } from '../convex.ts';
import { areaOf, crossesItself, edgesOf, gap, type Polygon, wound } from '../polygon.ts';
import { PlanError, type PlanPoint } from './plan.ts';

/** Corners nearer than this are one, as the first and the last of a closed ring are. */
const SAME_CORNER = 0.02;
/** In metres: twice the area over the way round, which is the width of a strip. */
const THINNEST = 0.6;

export const flat = (points: readonly PlanPoint[]): Vec2[] => points.map(([x, z]) => [x, z]);

export const thicknessOf = (polygon: Polygon): number =>
  (2 * Math.abs(areaOf(polygon))) / (edgesOf(polygon).reduce((sum, edge) => sum + gap(...edge), 0) || 1);

/** An outline as someone wrote it, with no repeated corner and its inside to the left. */
export function mendedOutline(points: readonly PlanPoint[], path: string): Polygon {
  const corners = withoutRepeats(flat(points), SAME_CORNER);
  if (crossesItself(corners))
    throw new PlanError(path, 'this outline crosses itself. List its corners in order, going round it once.');
  if (thicknessOf(corners) < THINNEST)
    throw new PlanError(path, `this outline is a sliver: it must be more than a metre across.`);
  return wound(corners);
}
