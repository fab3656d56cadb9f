import type { Brush } from '../textures/drawn-texture.ts';

export function createBrush(width: number, height: number): Brush {
  const brush =
    typeof document !== 'undefined' &&
    Object.assign(document.createElement('canvas'), { width, height }).getContext('2d', { willReadFrequently: true });
  if (!brush) throw new Error('exportGlb: there is no canvas to write the textures with. Call it in a browser page.');
  return brush;
}

/** Some browsers disturb the lowest bits of what they read back, which no eye sees. */
const HARMLESS_NOISE = 4;

/** Every texture is read back from a canvas, and a browser that resists fingerprinting answers with nonsense. */
export function checkCanvas(): void {
  const brush = createBrush(4, 4);
  const rgba = [40, 120, 200, 255];
  brush.fillStyle = `rgb(${rgba.slice(0, 3)})`;
  brush.fillRect(0, 0, 4, 4);
  if (brush.getImageData(0, 0, 4, 4).data.some((byte, i) => Math.abs(byte - rgba[i % 4]) > HARMLESS_NOISE))
    throw new Error('exportGlb: this browser hides what a canvas holds. Allow this page to read canvas data.');
}
