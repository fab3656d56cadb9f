import {
  type ColorSpace,
  DataTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  LinearMipmapNearestFilter,
  NoColorSpace,
  RepeatWrapping,
  SRGBColorSpace,
  type Texture,
} from 'three';
import { PATTERNS, type PatternName, texelsOf } from './catalogue.ts';
import { PATTERN_SIZE, type PaintedPattern } from './pattern.ts';
import { paintStains, STAIN_SIZE } from './patterns/stains.ts';

export const ANISOTROPY = 16;
export const COLOR_SPACES: Record<keyof PaintedPattern, ColorSpace> = { color: SRGBColorSpace, relief: NoColorSpace };

export function tiling<T extends Texture>(texture: T, colorSpace: ColorSpace): T {
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.generateMipmaps = true;
  texture.anisotropy = ANISOTROPY;
  texture.colorSpace = colorSpace;
  texture.needsUpdate = true;
  return texture;
}

/** A texture that paints itself when it is first read, so that building geometry costs no painting. */
function paintedOnDemand(size: number, paint: () => Uint8Array): DataTexture {
  const texture = new DataTexture(null, size, size);
  Object.defineProperty(texture.image, 'data', { get: paint, enumerable: true });
  return texture;
}

/** One channel set of a pattern, scaled for UVs in metres. */
export function createPatternTexture(name: PatternName, channels: keyof PaintedPattern): DataTexture {
  const texture = paintedOnDemand(PATTERN_SIZE, () => texelsOf(name)[channels]);
  texture.name = `${name} ${channels}`;
  texture.repeat.setScalar(1 / PATTERNS[name].tile);
  return tiling(texture, COLOR_SPACES[channels]);
}

let stains: Uint8Array | undefined;

export function createStainTexture(): DataTexture {
  const texture = tiling(
    paintedOnDemand(STAIN_SIZE, () => (stains ??= paintStains())),
    NoColorSpace,
  );
  // Soft noise gains nothing from finer filtering, and it is read several times a pixel.
  texture.anisotropy = 1;
  texture.minFilter = LinearMipmapNearestFilter;
  return texture;
}
