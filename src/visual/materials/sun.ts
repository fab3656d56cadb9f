import { Color } from 'three';
import { clamp, lerp } from '../../core/math.ts';
import { isUsable } from '../../core/usable.ts';

// A theme's values hold at the start of its street, and its `later` ones, where it has any, at the end.

const end = new Color();

export const blendColor = (target: Color, first: number, later: number | undefined, progress: number): Color =>
  target.set(first).lerp(end.set(later ?? first), progress);

export const blendAmount = (first: number, later: number | undefined, progress: number): number =>
  lerp(first, later ?? first, progress);

/** Makes an `updateSun`, which gives `move` nothing but a share from 0 to 1. */
export const followSun =
  (move: (share: number) => void) =>
  (progress: number): void => {
    if (isUsable('updateSun: progress', progress)) move(clamp(progress));
  };
