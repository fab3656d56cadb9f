import type { Vec3 } from '../../core/math.ts';

export interface Lamp {
  position: Vec3;
  /** Linear colour times intensity: the irradiance at one metre. */
  color: Vec3;
  /** Nothing this close casts a shadow, so a lantern's own cage does not. */
  radius: number;
  /** Given, the lamp shines forward only, as a window does. */
  normal?: Vec3;
  flickers?: boolean;
}

export interface Grid {
  /** The first probe. */
  origin: Vec3;
  counts: Vec3;
  spacing: number;
}

export interface Occluders {
  /** Nine numbers a triangle. */
  corners: Float32Array;
  /** Three numbers a triangle. */
  albedos: Float32Array;
}

/** All that `bakeLight` needs, as plain data. A street holds its own as `bakeInput`. */
export interface BakeInput extends Occluders {
  grid: Grid;
  lamps: Lamp[];
  /** Any point out of doors. What cannot be reached from it is taken for the inside of a house. */
  openAir: Vec3;
  /** More such points, where the open air is in several parts. */
  alsoOpen?: Vec3[];
  /** So many probes round its sides only light the others, and take no light from the sky themselves. */
  margin?: number;
  /** The bounce of the key light and the sky is taken so many times, for the later bounces that are not traced. */
  echo?: number;
  key: { direction: Vec3; color: Vec3 };
  skyColor: Vec3;
}

/**
 * Four RGBA blocks, one above the other, since a long street needs all of a texture's depth:
 * - `lamps`: lamplight from all directions, bounce included, and the share of it that flickers;
 * - `flow`: the mean direction that it comes from, which is short where lamps stand all round; and the sky's share
 *   again, which spares coarse shaders the next block;
 * - `sky`: the mean of the directions that see the sky, and their share;
 * - `bounce`: the light of the key and of the sky after one bounce.
 */
export const SLABS = ['lamps', 'flow', 'sky', 'bounce'] as const;

/** Baked light, as the texels of a 3D texture. */
export interface LightVolume {
  grid: Grid;
  /** Bytes, which filter several times faster than half floats where there is no GPU. See `BRIGHTEST`. */
  texels: Uint8Array;
}

/** A byte holds the cube root of a light's share of this, so that dim light keeps its shades. 128 is a direction's 0. */
export const BRIGHTEST = { lamps: 40, bounce: 8 };

/** A surface reads the volume this many cells out along its normal, which keeps the far side of a wall out. */
export const SURFACE_OFFSET = 0.8;

/** Softens the inverse square near a lamp, where probes are too far apart to follow it. */
export const LAMP_SOFTNESS = 0.45;

export const luminance = (red: number, green: number, blue: number): number =>
  0.2126 * red + 0.7152 * green + 0.0722 * blue;
