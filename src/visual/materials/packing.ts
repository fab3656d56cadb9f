import { BufferAttribute, type BufferGeometry, type Color, type TypedArray, type Vector4 } from 'three';
import { clamp } from '../../core/math.ts';
import type { Family } from './surfaces.ts';

// How a merged vertex is held in 36 bytes: what writes it, and what reads it in a script and in a shader.

/** Every attribute is a whole number of words, or Metal would copy it at each upload. */
const SHARED = {
  position: [Float32Array, 3],
  normal: [Int8Array, 4],
  uv: [Float32Array, 2],
  color: [Uint8Array, 4],
} as const;
const OF_A_SURFACE = { ...SHARED, trait: [Int8Array, 4], finish: [Int8Array, 4] } as const;
/** A window has no finish, and needs the room for its size. */
const OF_A_WINDOW = { ...SHARED, trait: [Int16Array, 4] } as const;

export const BYTE = 127;
const SHORT = 32_767;
const BRIGHTEST = 16;
/** A trait and a glow are stored as square roots, which keeps small values apart. These are the roots of 1. */
const ONE = { trait: 64, glow: 32 };
/** The greatest width, height, seed and room of a window. */
const WINDOW_RANGE = [128, 128, 1, 64];

export function packedAttributes(family: Family, vertices: number): Record<string, BufferAttribute> {
  const layout = Object.entries(family === 'window' ? OF_A_WINDOW : OF_A_SURFACE);
  return Object.fromEntries(
    layout.map(([name, [Numbers, size]]) => [
      name,
      new BufferAttribute(new Numbers(vertices * size), size, Numbers !== Float32Array),
    ]),
  );
}

/** `Math.round` is several times slower, and a typed array drops the fraction anyway. */
export const rounded = (value: number): number => (value < 0 ? value - 0.5 : value + 0.5) | 0;

const packRoot = (value: number, one: number): number =>
  value === 0 ? 0 : rounded(Math.sign(value) * Math.min(Math.sqrt(Math.abs(value)) * one, BYTE));
const unpackRoot = (root: number, one: number): number => (root * Math.abs(root)) / (one * one);

export const packTrait = (value: number): number => packRoot(value, ONE.trait);
export const unpackTrait = (packed: number): number => unpackRoot(packed, ONE.trait);
export const packWindowTrait = (value: number, k: number): number =>
  rounded(clamp(value / WINDOW_RANGE[k], -1, 1) * SHORT);

/** The roots of the three channels, over a shared scale: a tint may be very dark, or brighter than white. */
export function packColor(colors: TypedArray, vertex: number, r: number, g: number, b: number): void {
  const scale = Math.ceil(clamp((Math.max(r, g, b) * 255) / BRIGHTEST, 1, 255));
  const share = 255 / (scale * BRIGHTEST);
  colors[vertex * 4] = Math.sqrt(clamp(r * share)) * 255 + 0.5;
  colors[vertex * 4 + 1] = Math.sqrt(clamp(g * share)) * 255 + 0.5;
  colors[vertex * 4 + 2] = Math.sqrt(clamp(b * share)) * 255 + 0.5;
  colors[vertex * 4 + 3] = scale;
}

export const unpackChannel = (colors: TypedArray, vertex: number, k: number): number =>
  (colors[vertex * 4 + k] ** 2 * colors[vertex * 4 + 3] * BRIGHTEST) / 255 ** 3;

/** A pattern's layer (-1 for the sign atlas), roughness, metalness, and glow (negative if it follows the lamps). */
export type PackedFinish = [layer: number, roughness: number, metalness: number, glow: number];

export const packFinish = (layer: number, roughness: number, metalness: number, glow: number): PackedFinish => [
  layer,
  rounded(clamp(roughness) * BYTE),
  rounded(clamp(metalness) * BYTE),
  packRoot(glow, ONE.glow),
];

export const unpackGlow = (packed: number): number => unpackRoot(packed, ONE.glow);

const isPacked = ({ attributes: { trait } }: BufferGeometry): boolean => trait?.normalized === true;

/** The colour of a vertex, merged or not. White if it has none. */
export function readColor(geometry: BufferGeometry, vertex: number, target: Color): Color {
  const { color } = geometry.attributes;
  if (!color) return target.setScalar(1);
  if (!isPacked(geometry)) return target.fromBufferAttribute(color, vertex);
  const channel = (k: number): number => unpackChannel(color.array, vertex, k);
  return target.setRGB(channel(0), channel(1), channel(2));
}

/** The trait of a vertex, merged or not. Zero if it has none. */
export function readTrait(geometry: BufferGeometry, vertex: number, target: Vector4): Vector4 {
  const { trait, finish } = geometry.attributes;
  for (let k = 0; k < 4; k++) {
    const value = trait?.getComponent(vertex, k) ?? 0;
    target.setComponent(k, !isPacked(geometry) ? value : finish ? unpackTrait(value * BYTE) : value * WINDOW_RANGE[k]);
  }
  return target;
}

const squared = (root: string, one: number): string => `${root} * abs(${root}) * ${((BYTE / one) ** 2).toFixed(6)}`;

/** GLSL expressions, over the attributes. */
export const UNPACKED = {
  color: `vec4(color.rgb * color.rgb * (color.a * ${BRIGHTEST}.0), 1.0)`,
  trait: squared('trait', ONE.trait),
  finish: `vec4(round(finish.x * ${BYTE}.0), finish.yz, ${squared('finish.w', ONE.glow)})`,
  windowTrait: `trait * vec4(${WINDOW_RANGE.join(', ')})`,
};
