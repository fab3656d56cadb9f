import type { Bounds } from '../core/colliders.ts';
import type { Vec2 } from '../core/math.ts';

/** A place on the ground and a heading. A yaw of 0 faces +z. */
export interface Pose {
  x: number;
  z: number;
  yaw: number;
}

export type Side = 'west' | 'east';

/** What a house says of where it stands. */
export interface Siting {
  side?: Side;
  x?: number;
  z?: number;
  width?: number;
  depth?: number;
}

/** The ground that a house stands on. */
export interface Lot {
  /** The middle of its front, facing the way. */
  frontage: Pose;
  /** The height of the house's foot. */
  level: number;
  /** Its corners, as [x, z]. */
  outline: Vec2[];
}

/**
 * What there is to know of a street's space before anything is built in it, about its own origin. Every question is
 * asked of a point or of a lot, so that whoever asks need not know which way the street runs, nor how wide it is.
 */
export interface Ground {
  /** Where the traveler and the camera may go, but for what stands there. */
  bounds: Bounds;
  /** The height of the road or of the pavement. */
  groundAt(x: number, z: number): number;
  /** Between the kerbs. */
  isRoad(x: number, z: number): boolean;
  /** How far a point lies beyond the open ground between the fronts; negative inside it. */
  distanceOutside(x: number, z: number): number;
  /** To the middle of the nearest way. */
  distanceToWay(x: number, z: number): number;
  /** How much of the walk is done, from 0 at the entrance to 1 at the last gate. */
  progressAt(x: number, z: number): number;
}

/** That of a straight street, whose houses are placed by their side. */
export interface Layout extends Ground {
  lotOf(house: Siting): Lot;
}
