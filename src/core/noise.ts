import { hash } from './random.ts';

const SIZE = 256;
const LATTICE = Float32Array.from({ length: SIZE * SIZE }, (_, i) => hash(i, 7));

/** Value noise in [0, 1] that repeats when `u` or `v` grows by one, with whole numbers of cells each way. */
export function noise(u: number, v: number, cellsU: number, cellsV = cellsU, seed = 0): number {
  const x = (u - Math.floor(u)) * cellsU;
  const y = (v - Math.floor(v)) * cellsV;
  const i = x | 0;
  const j = y | 0;
  const fx = x - i;
  const fy = y - j;
  const sx = fx * fx * (3 - 2 * fx);
  const left = (i + seed * 37) & (SIZE - 1);
  const right = ((i + 1 === cellsU ? 0 : i + 1) + seed * 37) & (SIZE - 1);
  const low = ((j + seed * 101) & (SIZE - 1)) * SIZE;
  const high = (((j + 1 === cellsV ? 0 : j + 1) + seed * 101) & (SIZE - 1)) * SIZE;
  const below = LATTICE[low + left] + (LATTICE[low + right] - LATTICE[low + left]) * sx;
  const above = LATTICE[high + left] + (LATTICE[high + right] - LATTICE[high + left]) * sx;
  return below + (above - below) * fy * fy * (3 - 2 * fy);
}

/** Four octaves of `noise`. */
export function fractalNoise(u: number, v: number, cellsU: number, cellsV = cellsU, seed = 0): number {
  return (
    noise(u, v, cellsU, cellsV, seed) * 0.48 +
    noise(u + 0.37, v + 0.11, cellsU * 2, cellsV * 2, seed + 1) * 0.27 +
    noise(u + 0.19, v + 0.73, cellsU * 4, cellsV * 4, seed + 2) * 0.16 +
    noise(u, v, cellsU * 8, cellsV * 8, seed + 3) * 0.09
  );
}
