import { type ColorSpace, DataTexture, NoColorSpace, SRGBColorSpace } from 'three';
import { lerp, smoothstep } from '../../core/math.ts';
import { type PatternName, texelsOf } from '../textures/catalogue.ts';
import { tiling } from '../textures/data-textures.ts';
import { PATTERN_SIZE } from '../textures/pattern.ts';

/** A canvas forgets the colour of what is fully clear, and filtering would then give each leaf a black edge. */
const LEAST_ALPHA = 24;

/** Converts each texel, turning the rows over: a pattern starts at the bottom, and an image at the top. */
function convert(
  name: string,
  colorSpace: ColorSpace,
  source: Uint8Array,
  write: (target: Uint8ClampedArray, to: number, from: number) => void,
): DataTexture {
  const target = new Uint8ClampedArray(source.length).fill(255);
  const row = PATTERN_SIZE * 4;
  for (let start = 0; start < source.length; start += row)
    for (let x = 0; x < row; x += 4) write(target, source.length - row - start + x, start + x);
  const texture = tiling(new DataTexture(target, PATTERN_SIZE, PATTERN_SIZE), colorSpace);
  const opaque = target.every((byte, i) => i % 4 < 3 || byte === 255);
  return Object.assign(texture, { name, userData: { mimeType: opaque ? 'image/jpeg' : 'image/png' } });
}

export function colorMap(pattern: PatternName): DataTexture {
  const { color } = texelsOf(pattern);
  return convert(`${pattern} color`, SRGBColorSpace, color, (target, to, from) => {
    for (let k = 0; k < 3; k++) target[to + k] = color[from + k];
    target[to + 3] = Math.max(color[from + 3], LEAST_ALPHA);
  });
}

export function normalMap(pattern: PatternName): DataTexture {
  const { relief } = texelsOf(pattern);
  return convert(`${pattern} normal`, NoColorSpace, relief, (target, to, from) => {
    const [x, y] = [relief[from + 2] / 127.5 - 1, relief[from + 3] / 127.5 - 1];
    target[to] = relief[from + 2];
    target[to + 1] = relief[from + 3];
    target[to + 2] = 127.5 * (1 + Math.sqrt(Math.max(1 - x * x - y * y, 0)));
  });
}

/** Occlusion in red, from the depth of the joints, and roughness in green. Blue leaves metalness to its factor. */
export function roughnessMap(pattern: PatternName): DataTexture {
  const { relief } = texelsOf(pattern);
  return convert(`${pattern} roughness`, NoColorSpace, relief, (target, to, from) => {
    target[to] = 255 * lerp(0.55, 1, smoothstep(0, 0.4, relief[from] / 255));
    target[to + 1] = relief[from + 1];
  });
}
