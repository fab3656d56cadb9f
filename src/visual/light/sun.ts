import { Color } from 'three';
import { clamp, lerp } from '../../core/math.ts';

// A theme's values hold at the start of its street, and its `later` ones, where it has any, at the end.

const end = new Color();

export const blendColor = (target: Color, first: number, later: number | undefined, progress: number): Color =>
  target.set(first).lerp(end.set(later ?? first), progress);

export const blendAmount = (first: number, later: number | undefined, progress: number): number =>
  lerp(first, later ?? first, progress);

export function checkProgress(progress: number): number {
  if (Number.isNaN(progress) || typeof progress !== 'number')
    throw new RangeError(`updateSun: expected a number from 0 to 1; got ${progress}.`);
  return clamp(progress);
}
