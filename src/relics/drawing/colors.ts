import { lerp } from '../../core/math.ts';
import { ramp } from '../../visual/signs/pen.ts';
import type { Brush } from '../../visual/textures/drawn-texture.ts';

// A colour is written `#rrggbb`, as in a version's palette.

const hex = (byte: number): string => Math.round(byte).toString(16).padStart(2, '0');

export const tint = (color: string, alpha: number): string => `${color}${hex(alpha * 255)}`;

export function blend(from: string, to: string, share: number): string {
  const channel = (start: number): string => {
    const [a, b] = [from, to].map((color) => Number.parseInt(color.slice(start, start + 2), 16));
    return hex(lerp(a, b, share));
  };
  return `#${channel(1)}${channel(3)}${channel(5)}`;
}

export const outward = (brush: Brush, x: number, y: number, radius: number, ...colors: string[]): CanvasGradient =>
  ramp(brush.createRadialGradient(x, y, 0, x, y, radius), ...colors);
