import { lerp } from '../core/math.ts';

/** The shape of the ground across a way. */
export interface CrossSection {
  /** From the axis to each kerb. */
  halfWidth: number;
  kerbs: boolean;
  gutter: boolean;
}

export const USUAL_SECTION: CrossSection = { halfWidth: 5.7, kerbs: true, gutter: true };
export const PAVEMENT_HEIGHT = 0.11;
export const GUTTER = { halfWidth: 0.36, depth: 0.055 };
const CAMBER = 0.035;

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
