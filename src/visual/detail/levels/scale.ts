import { clamp } from '../../../core/math.ts';

// A level is an allowed error: half a millimetre at level 0, and twice as much every two levels.

const FINEST = 0.0005;
/** Nothing is drawn at this level, so every budget can be met. */
export const GONE = 47;

/** The level that allows an error, with its fraction. */
export const rankOf = (metres: number): number => 2 * Math.log2(metres / FINEST);

/** The level from which an error passes unseen. */
export const levelFor = (metres: number): number => clamp(Math.round(rankOf(metres)), 0, GONE);
