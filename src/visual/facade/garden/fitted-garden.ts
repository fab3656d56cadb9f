import { SIDES, spread } from '../../../core/math.ts';
import { box } from '../../geometry/boxes.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { LAID } from '../elements/sketches.ts';
import { drawGlass } from '../elements/windows.ts';
import { depthWithin, type Footprint } from '../footprint/footprint.ts';
import { canOversail } from '../footprint/walls.ts';
import type { House } from '../options.ts';
import type { Face } from '../plan.ts';
import type { FittedRoof } from '../roofs/fitted.ts';
import { edgeRoof, levelAt } from '../roofs/flat.ts';
import type { GardenFront } from './front.ts';
import { paintCover, someHome } from './trimmings.ts';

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
  shape: () => levelAt(front.sketchCrown ? 0.02 : TURF),
  paint: (b) => void paintCover(b),
  paintGable: (b, house) => void b.paint('glulam', house.timberColor),
  dress(b, plan, { top }) {
    const { house, faces, topStorey } = plan;
    if (!front.sketchCrown)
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
  sketch: (b, { house }, { top }) => front.sketchCrown?.(b, { ...house, depth: squareDepth(house, top) }),
});

/** A storey of glass from afar, with the terrace at its foot and, on the last, the one over it. */
export function sketchTerrace(b: MeshBuilder, { house, width, storey: { index, height } }: Face): void {
  const REACH = 1.5;
  const rooms = Math.ceil(width / 3);
  const pane = { x: 0, y: 0, width: (width - 0.3) / rooms, height: height - 0.4, rise: 0, reveal: -2 * LAID.glass };
  for (const x of spread(rooms, 0.15 - width / 2, width / 2 - 0.15)) b.at({ x }, () => drawGlass(b, pane, someHome(b)));
  for (const y of index === house.stories - 1 ? [0, height] : [0]) {
    const size = [width - 0.3, 0.3, REACH] as const;
    box(b.paint('glulam', house.timberColor), size, [0, y - 0.05, REACH / 2], { omit: ['back', 'top'], upright: true });
    box(paintCover(b), size, [0, y + 0.25, REACH / 2], { omit: ['back', 'bottom'], upright: true });
  }
}
