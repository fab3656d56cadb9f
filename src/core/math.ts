export type Vec2 = readonly [number, number];
export type Vec3 = readonly [number, number, number];

export interface Point {
  x: number;
  y: number;
  z: number;
}

export const TURN = Math.PI * 2;
export const QUARTER_TURN = Math.PI / 2;
/** Near enough. What turns by it from one piece to the next never lines up, like the leaves round a stem. */
export const GOLDEN_ANGLE = 2.4;
/** Left and right, for whatever comes in pairs. */
export const SIDES = [-1, 1] as const;

export const clamp = (value: number, min = 0, max = 1): number => Math.max(min, Math.min(value, max));
export const lerp = (from: number, to: number, t: number): number => from + (to - from) * t;
/** `Math.hypot` allocates at each call, which a loop that runs every frame should not. */
export const planar = (x: number, z: number): number => Math.sqrt(x * x + z * z);
export const fract = (value: number): number => value - Math.floor(value);

export function smoothstep(from: number, to: number, value: number): number {
  const t = clamp((value - from) / (to - from));
  return t * t * (3 - 2 * t);
}

/** Eases toward `target` at a pace that does not depend on the size of the step. */
export const damp = (value: number, target: number, rate: number, dt: number): number =>
  lerp(target, value, Math.exp(-rate * dt));

/** The same angle, between -π and π. */
export const wrapAngle = (angle: number): number => angle - TURN * Math.round(angle / TURN);

/** The centres of `count` equal slots between two ends. */
export function spread(count: number, from: number, to: number): number[] {
  const values: number[] = [];
  for (let i = 0; i + 1 <= count; i++) values.push(lerp(from, to, (i + 0.5) / count));
  return values;
}

/** `count + 1` values from one end to the other, both included. */
export function divide(count: number, from: number, to: number): number[] {
  const values: number[] = [];
  for (let i = 0; i <= count; i++) values.push(lerp(from, to, i / count));
  return values;
}

export const add = (a: Vec3, b: Vec3): Vec3 => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
export const subtract = (a: Vec3, b: Vec3): Vec3 => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
export const scale = (a: Vec3, by: number): Vec3 => [a[0] * by, a[1] * by, a[2] * by];
const dot = (a: Vec3, b: Vec3): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const magnitude = (a: Vec3): number => Math.sqrt(dot(a, a));
export const mix = (a: Vec3, b: Vec3, t: number): Vec3 => add(a, scale(subtract(b, a), t));

export const cross = (a: Vec3, b: Vec3): Vec3 => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

/** A null vector gives "up": one NaN normal is enough for bloom to blacken a block of the frame. */
export function normalize(a: Vec3): Vec3 {
  const length = magnitude(a);
  return length > 1e-12 ? scale(a, 1 / length) : [0, 1, 0];
}

/** Rounded, to be pleasant to read in a file or a message. Adding 0 turns -0 into 0. */
export const hundredths = (value: number): number => Math.round(value * 100) / 100 + 0;
export const centimetres = hundredths;
