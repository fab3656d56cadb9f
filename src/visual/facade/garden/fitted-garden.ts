import { SIDES } from '../../../core/math.ts';
import { depthWithin, type Footprint } from '../footprint/footprint.ts';
import { canOversail } from '../footprint/walls.ts';
import type { House } from '../options.ts';
import type { FittedRoof } from '../roofs/fitted.ts';
import { edgeRoof, levelAt } from '../roofs/flat.ts';
import type { GardenFront } from './front.ts';
import { paintCover } from './trimmings.ts';

const TURF = 0.55;
/** How far a front that is built square may stray over a neighbour's lot. */
const TOLERANCE = 0.3;
const SHALLOWEST_SQUARE = 3;

/** How far back a house is as wide as its front, within the tolerance. */
function squareDepth({ width, depth }: House, footprint: Footprint): number {
  const isWithin = (z: number): boolean =>
    [...SIDES, 0].every((side) => depthWithin(footprint, [(side * width) / 2, -z]) > -TOLERANCE);
  let reached = 0;
  while (reached < depth && isWithin(reached + 0.25)) reached += 0.25;
  return Math.min(reached, depth);
}

/** Whether a footprint can take a front. One that shapes the whole house needs a level, square lot on one way. */
export function suits(front: GardenFront, house: House, footprint: Footprint): boolean {
  if (!front.square) return true;
  const [{ levels, width }, ...others] = footprint.outline;
  const setback = front.setback?.(house.stories - 1, house) ?? 0;
  return (
    !house.passage &&
    width >= SHALLOWEST_SQUARE &&
    Math.abs(levels[0] - levels[1]) < 0.2 &&
    others.every(({ role }) => role !== 'front') &&
    footprint.courts.length === 0 &&
    squareDepth(house, footprint) >= Math.max(SHALLOWEST_SQUARE, setback + 1.9) &&
    canOversail(footprint.outline, -setback)
  );
}

/** Turf or snow over the whole plan, and the front's own crown on it. */
export const fittedGarden = (front: GardenFront): FittedRoof => ({
  shape: () => levelAt(front.sketch ? 0.02 : TURF),
  paint: (b) => void paintCover(b),
  paintGable: (b, house) => void b.paint('glulam', house.timberColor),
  dress(b, plan, { top }) {
    const { house, faces, topStorey } = plan;
    if (!front.sketch)
      edgeRoof(paintCover(b), plan, [
        [0, 0.25],
        [0.14, 0.25],
        [0, TURF],
      ]);
    if (front.square) {
      const depth = squareDepth(house, house.footprint ?? top);
      b.at({ y: -house.height }, () => front.crown(b, { ...plan, house: { ...house, depth } }));
      return;
    }
    for (const [i, face] of faces.filter(({ storey, name }) => storey === topStorey && name === 'front').entries()) {
      const own = { ...face.house, dormer: house.dormer && i === 0 };
      b.at({ ...face.frame, y: -house.height }, () => front.crown(b, { ...plan, house: own }));
    }
  },
  sketch: (b, { house }, { top }) => front.sketch?.(b, { ...house, depth: squareDepth(house, top) }),
});
