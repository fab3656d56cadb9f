import { lerp } from '../../core/math.ts';
import type { Brush } from '../../visual/textures/drawn-texture.ts';

// A colour is written `#rrggbb`, as in a version's palette.

const hex = (byte: number): string => Math.round(byte).toString(16).padStart(2, '0');

export const tint = (colour: string, alpha: number): string => `${colour}${hex(alpha * 255)}`;

export function blend(from: string, to: string, share: number): string {
  const channel = (start: number): string => {
    const [a, b] = [from, to].map((colour) => Number.parseInt(colour.slice(start, start + 2), 16));
    return hex(lerp(a, b, share));
  };
  return `#${channel(1)}${channel(3)}${channel(5)}`;
}

/** Spreads colours evenly along a gradient. */
export function ramp(gradient: CanvasGradient, ...colours: string[]): CanvasGradient {
  for (const [i, colour] of colours.entries()) gradient.addColorStop(i / (colours.length - 1), colour);
  return gradient;
}

/** From one height to another. */
export const fade = (brush: Brush, top: number, bottom: number, ...colours: string[]): CanvasGradient =>
  ramp(brush.createLinearGradient(0, top, 0, bottom), ...colours);

export const outward = (brush: Brush, x: number, y: number, radius: number, ...colours: string[]): CanvasGradient =>
  ramp(brush.createRadialGradient(x, y, 0, x, y, radius), ...colours);
