import { centimetres, clamp, lerp } from '../core/math.ts';

/** The shape of the ground across a way. */
export interface CrossSection {
  /** From the axis to each kerb. */
  halfWidth: number;
  kerbs: boolean;
  gutter: boolean;
}

/** Between the fronts: in each of the seven streets, and the least and the most that a file may ask for. */
export const USUAL_WIDTH = 16;
export const STREET_WIDTH = { least: 2, most: 40 };
/** Narrower than this, a way is a lane, paved from wall to wall. */
const LANE_BELOW = 8;
/** Up to this width, nothing can stand away from a wall. */
const NO_ROOM = 4;

export const USUAL_SECTION: CrossSection = { halfWidth: 5.7, kerbs: true, gutter: true };
export const PAVEMENT_HEIGHT = 0.11;
export const GUTTER = { halfWidth: 0.36, depth: 0.055 };
const CAMBER = 0.035;

export const isLane = (width: number): boolean => width < LANE_BELOW;

/** What a width leaves of the room that the usual street has along its walls, from 0 to 1. */
export const roominess = (width: number): number => clamp((width - NO_ROOM) / (USUAL_WIDTH - NO_ROOM));

/** What changes in a section of the usual street, at another width. Its pavements shrink, but never grow. */
export function sectionFor(width: number, halfWidth = USUAL_SECTION.halfWidth): Partial<CrossSection> {
  if (width === USUAL_WIDTH) return {};
  if (isLane(width)) return { halfWidth: width / 2, kerbs: false };
  return { halfWidth: centimetres(width / 2 - (USUAL_WIDTH / 2 - halfWidth) * roominess(width)) };
}

/** The level on which the houses stand. */
export const pavementHeight = ({ kerbs }: CrossSection): number => (kerbs ? PAVEMENT_HEIGHT : -CAMBER / 2);

/** The height of the road or the pavement, at a distance `x` from the axis. */
export function groundHeight(section: CrossSection, x: number): number {
  const { halfWidth, gutter } = section;
  const across = Math.abs(x);
  if (across >= halfWidth) return pavementHeight(section);
  const edge = gutter ? GUTTER.halfWidth : -halfWidth;
  if (across < edge) return lerp(-GUTTER.depth, 0, across / edge) - CAMBER / 2;
  return CAMBER * (Math.sin(((across - edge) / (halfWidth - edge)) * Math.PI) - 0.5);
}
