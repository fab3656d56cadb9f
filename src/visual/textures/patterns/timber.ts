import { fract, lerp, smoothstep } from '../../../core/math.ts';
import { fractalNoise, noise } from '../../../core/noise.ts';
import { hash } from '../../../core/random.ts';
import type { Pattern, Texel } from '../pattern.ts';

/** Weathered oak, with its grain along v. */
function paintGrain(texel: Texel, u: number, v: number): void {
  const knot = smoothstep(0.84, 0.97, noise(u, v, 9, 5, 30));
  const bent = u + (noise(u, v, 6, 3, 31) - 0.5) * 0.035 + knot * 0.015;
  const rings = fractalNoise(bent, v, 22, 1, 32);
  const fibre = noise(bent, v, 190, 6, 33);
  const check = smoothstep(0.83, 0.93, noise(bent, v, 100, 2, 34));
  const adze = noise(u, v, 7, 9, 35);
  texel.height = 0.2 + rings * 0.25 + fibre * 0.12 + adze * 0.4 - check * 0.3;
  texel.tone((0.44 + rings * 0.62 + fibre * 0.24) * (1 - check * 0.68) * (1 - knot * 0.5), (adze - 0.5) * 0.16);
  texel.roughness = 0.78 + fibre * 0.22;
}

/** Returns how deep the point lies in the gap between two boards. */
function paintBoards(texel: Texel, u: number, v: number, boards: number): number {
  const board = Math.floor(u * boards);
  const gap = smoothstep(0.42, 0.49, Math.abs(fract(u * boards) - 0.5));
  paintGrain(texel, u + hash(board, 1), v + hash(board, 2));
  texel.blend(0, 0, 0, lerp(hash(board, 3) * 0.35, 0.88, gap));
  texel.height = (texel.height * 0.5 + 0.3 + hash(board, 4) * 0.2) * (1 - gap);
  return gap;
}

export const wood: Pattern = { tile: 1.5, depth: 0.012, paint: paintGrain };

export const planks: Pattern = { tile: 1.6, depth: 0.018, paint: (texel, u, v) => void paintBoards(texel, u, v, 9) };

const DOOR_BOARDS = 5;

/** Five boards, crossed by a strap and studded with nails. */
export const door: Pattern = {
  tile: 1.25,
  depth: 0.022,
  paint(texel, u, v) {
    paintBoards(texel, u, v, DOOR_BOARDS);
    const strap = smoothstep(0.03, 0.025, Math.abs(v - 0.375));
    const nail = smoothstep(
      0.016,
      0.006,
      Math.hypot((fract(u * DOOR_BOARDS) - 0.5) / DOOR_BOARDS, (fract(v * 4) - 0.5) / 4),
    );
    const iron = Math.max(strap, Math.min(1, nail * 3));
    const rust = fractalNoise(u, v, 20, 20, 36);
    texel.blend(0.08 + rust * 0.14 + nail * 0.1, 0.14 + rust * 0.08 + nail * 0.2, 0.24 + nail * 0.4, iron);
    texel.height = lerp(texel.height * 0.75, 0.68 + nail * 0.32, iron);
    texel.roughness = lerp(texel.roughness, 0.55, iron);
  },
};
