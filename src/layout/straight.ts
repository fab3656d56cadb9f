import type { Bounds } from '../core/colliders.ts';
import { clamp, QUARTER_TURN, type Vec2 } from '../core/math.ts';
import { type CrossSection, groundHeight, pavementHeight, USUAL_SECTION, USUAL_WIDTH } from './cross-section.ts';
import type { Layout, Lot, Pose, Side, Siting } from './layout.ts';

/** From the axis to the building line, in a street of the usual width. */
export const STREET_HALF_WIDTH = USUAL_WIDTH / 2;
/** A front that stands this far behind the building line opens a forecourt, which one may walk into. */
export const FORECOURT = { least: 1, most: 6 };
export const STREET_SIDES: readonly Side[] = ['west', 'east'];
/** Where a house that says nothing stands. */
export const USUAL_SITING: Required<Omit<Siting, 'x'>> = { side: 'west', z: 0, width: 6, depth: 8 };

/** The camera keeps this far from the building line. */
const CAMERA_MARGIN = 0.3;
/** The walk starts and ends this far inside the street's two ends. */
const WALK_MARGIN = { start: 1.2, end: 1.6 };
/** The street's own ground runs on under the gates. */
const GROUND_MARGIN = 3;

export const groundSpan = (length: number): number => length + 2 * GROUND_MARGIN;

export const sideOf = ({ side = USUAL_SITING.side }: Siting): Side => side;
/** The sign of x on a house's side. */
export const signOf = (house: Siting): number => (sideOf(house) === 'east' ? 1 : -1);
/** A house with its `x`, which by default is on the building line of its street. */
export const onItsLine = <House extends Siting>(
  house: House,
  { width = USUAL_WIDTH }: { width?: number },
): House & { x: number } => ({ ...house, x: house.x ?? (signOf(house) * width) / 2 });
/** The x of a house's front. In a street of another width than the usual, put it `onItsLine` first. */
export const frontOf = (house: Siting): number => onItsLine(house, {}).x;

export const frontageOf = (house: Siting): Pose => ({
  x: frontOf(house),
  z: house.z ?? USUAL_SITING.z,
  yaw: -signOf(house) * QUARTER_TURN,
});

export function lotBounds(house: Siting): Bounds {
  const { width = USUAL_SITING.width, depth = USUAL_SITING.depth } = house;
  const { x: front, z } = frontageOf(house);
  const back = front + signOf(house) * depth;
  return { minX: Math.min(front, back), maxX: Math.max(front, back), minZ: z - width / 2, maxZ: z + width / 2 };
}

export interface StraightPlan {
  length: number;
  /** Between the two building lines. */
  width?: number;
  /** Between which values of z one may walk. */
  ends?: Vec2;
  ground?: Partial<CrossSection>;
  buildings?: readonly Siting[];
}

/** From the axis to the building line of one side, or to the back of its deepest forecourt. */
function openGroundOn(side: Side, width: number, buildings: readonly Siting[]): number {
  const fronts = buildings.filter((house) => sideOf(house) === side).map((house) => signOf(house) * (house.x ?? 0));
  const opensForecourt = (front: number): boolean =>
    front >= width / 2 + FORECOURT.least && front <= width / 2 + FORECOURT.most;
  return Math.max(width / 2, ...fronts.filter(opensForecourt));
}

/** One level way along z, between two rows of lots. */
export function straightStreet(plan: StraightPlan): Layout {
  const { length, width = USUAL_WIDTH, ends = [-length / 2, length / 2], ground = {}, buildings = [] } = plan;
  const { halfWidth = USUAL_SECTION.halfWidth, kerbs = USUAL_SECTION.kerbs, gutter = USUAL_SECTION.gutter } = ground;
  const section = { halfWidth, kerbs, gutter };
  const [west, east] = STREET_SIDES.map((side) => openGroundOn(side, width, buildings));
  const [start, end] = [length / 2 - WALK_MARGIN.start, length / 2 - WALK_MARGIN.end];
  return {
    bounds: { minX: CAMERA_MARGIN - west, maxX: east - CAMERA_MARGIN, minZ: ends[0], maxZ: ends[1] },
    lotOf(siting): Lot {
      const house = onItsLine(siting, plan);
      const { minX, maxX, minZ, maxZ } = lotBounds(house);
      const outline: Vec2[] = [
        [minX, minZ],
        [maxX, minZ],
        [maxX, maxZ],
        [minX, maxZ],
      ];
      return { frontage: frontageOf(house), level: pavementHeight(section), outline };
    },
    groundAt: (x) => groundHeight(section, x),
    isRoad: (x) => Math.abs(x) < halfWidth,
    distanceOutside: (x, z) => Math.max(-x - west, x - east, Math.abs(z) - length / 2),
    distanceToWay: (x) => Math.abs(x),
    progressAt: (_, z) => clamp((z + start) / (start + end)),
  };
}
