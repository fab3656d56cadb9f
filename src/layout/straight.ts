import type { Bounds } from '../core/colliders.ts';
import { clamp, QUARTER_TURN, type Vec2 } from '../core/math.ts';
import { type CrossSection, groundHeight, pavementHeight, USUAL_SECTION } from './cross-section.ts';
import type { Layout, Lot, Pose, Side, Siting } from './layout.ts';

/** From the axis to the building line. */
export const STREET_HALF_WIDTH = 8;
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
/** The x of a house's front. */
export const frontOf = (house: Siting): number => house.x ?? signOf(house) * STREET_HALF_WIDTH;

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
  /** Between which values of z one may walk. */
  ends?: Vec2;
  ground?: Partial<CrossSection>;
}

/** One level way along z, between two rows of lots. */
export function straightStreet({ length, ends = [-length / 2, length / 2], ground = {} }: StraightPlan): Layout {
  const { halfWidth = USUAL_SECTION.halfWidth, kerbs = USUAL_SECTION.kerbs, gutter = USUAL_SECTION.gutter } = ground;
  const section = { halfWidth, kerbs, gutter };
  const reach = STREET_HALF_WIDTH - CAMERA_MARGIN;
  const [start, end] = [length / 2 - WALK_MARGIN.start, length / 2 - WALK_MARGIN.end];
  return {
    bounds: { minX: -reach, maxX: reach, minZ: ends[0], maxZ: ends[1] },
    lotOf(house): Lot {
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
    distanceOutside: (x, z) => Math.max(Math.abs(x) - STREET_HALF_WIDTH, Math.abs(z) - length / 2),
    distanceToWay: (x) => Math.abs(x),
    progressAt: (_, z) => clamp((z + start) / (start + end)),
  };
}
