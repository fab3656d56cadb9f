import { fractalNoise } from '../../../core/noise.ts';

export const STAIN_SIZE = 256;

/** Four unrelated fields of soft noise. Shaders read them at many scales, for stains, clouds and smoke. */
export function paintStains(): Uint8Array {
  const texels = new Uint8ClampedArray(STAIN_SIZE * STAIN_SIZE * 4);
  const CELLS = [5, 7, 12, 24];
  const CONTRAST = 1.6;
  for (let i = 0; i < texels.length; i++) {
    const channel = i % 4;
    const u = ((i >> 2) % STAIN_SIZE) / STAIN_SIZE;
    const v = Math.floor((i >> 2) / STAIN_SIZE) / STAIN_SIZE;
    texels[i] = 255 * (0.5 + (fractalNoise(u, v, CELLS[channel], CELLS[channel], 70 + channel * 5) - 0.5) * CONTRAST);
  }
  return new Uint8Array(texels.buffer);
}
