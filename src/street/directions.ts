import { QUARTER_TURN } from '../core/math.ts';

/** The yaw of a prop that faces each way. North, the way of the walk, is 0. */
export const EAST = QUARTER_TURN;
export const WEST = -QUARTER_TURN;
export const SOUTH = Math.PI;
