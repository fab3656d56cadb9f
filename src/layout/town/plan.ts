import { centimetres } from '../../core/math.ts';

/** [x, z], or [x, z, level]. */
export type PlanPoint = readonly number[];

/** A street, a lane or a flight of steps. Ways that share a point meet there. */
export interface Way {
  name?: string;
  /** Between the fronts. */
  width: number;
  points: readonly PlanPoint[];
  /** It runs under houses. */
  passage?: boolean;
  /** Garden walls line it, and no fronts. */
  walled?: boolean;
  /** A track runs down its middle. */
  rails?: boolean;
}

/** Open ground of any shape, at one level. */
export interface Square {
  name?: string;
  /** Default: that of the ways that reach it. */
  level?: number;
  outline: readonly PlanPoint[];
  walled?: boolean;
}

/** The open ground of a town. */
export interface Network {
  ways: readonly Way[];
  squares: readonly Square[];
}

/** In metres, but for the points. */
export const PLAN_LIMITS = { across: 1200, length: 60_000, points: 20_000, level: 500 };

/** A way that climbs by more than this for each metre has steps. */
export const STEEPEST_RAMP = 0.14;
/** And no steps climb by more than this. */
export const STEEPEST_STEPS = 0.7;

/** A plan that cannot be mended. */
export class PlanError extends RangeError {
  /** In its file, such as `plan.ways.2.points.3`. */
  readonly path: string;

  constructor(path: string, message: string) {
    super(message);
    this.path = path;
  }
}

export const placeOf = ([x, z]: PlanPoint): string => `x ${centimetres(x)}, z ${centimetres(z)}`;
