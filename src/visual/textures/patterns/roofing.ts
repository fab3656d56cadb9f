import { fract, lerp, smoothstep } from '../../../core/math.ts';
import { fractalNoise } from '../../../core/noise.ts';
import { hash } from '../../../core/random.ts';
import type { Pattern } from '../pattern.ts';

const TILE_ROWS = 6;
const TILE_FILES = 10;

/** Half-round tiles, in files down the slope. */
export const romanTiles: Pattern = {
  tile: 2.3,
  depth: 0.09,
  paint(texel, u, v) {
    const file = Math.floor(u * TILE_FILES);
    const along = v * TILE_ROWS + hash(file, 1) * 0.25;
    const id = file * 16 + (Math.floor(along) % TILE_ROWS);
    const round = Math.sqrt(Math.max(0, 1 - ((fract(u * TILE_FILES) - 0.5) / 0.38) ** 2));
    const lichen = fractalNoise(u, v, 16, 16, 24);
    texel.height = round * (0.9 - fract(along) * 0.25) + 0.05;
    texel.tone(
      lerp(0.55, 1, hash(id, 2)) *
        lerp(0.25, 1, round) *
        (0.7 + lichen * 0.5) *
        lerp(1, 0.5, smoothstep(0.85, 1, fract(along))),
      (hash(id, 3) - 0.5) * 0.3,
    );
  },
};

const SLATE_COURSES = 12;
const SLATES_PER_COURSE = 10;

/** Round-nosed slates, each course lapping the one below. */
export const slates: Pattern = {
  tile: 2.4,
  depth: 0.035,
  paint(texel, u, v) {
    const rows = v * SLATE_COURSES;
    const slateAt = (course: number) => {
      const along = u * SLATES_PER_COURSE + (course & 1) * 0.5;
      const id = ((course + SLATE_COURSES) % SLATE_COURSES) * 32 + (Math.floor(along) % SLATES_PER_COURSE);
      const across = Math.abs(fract(along) - 0.5) * 2;
      return { id, across, up: rows - course - across ** 3 * 0.42 - hash(id, 1) * 0.14 };
    };
    const upper = slateAt(Math.floor(rows));
    const slate = upper.up >= 0 ? upper : slateAt(Math.floor(rows) - 1);
    const flake = fractalNoise(u + hash(slate.id, 2), v, 20, 12, 22);
    const underLap = upper.up >= 0 ? smoothstep(0.7, 1.25, slate.up) : lerp(0.3, 1, smoothstep(-0.3, 0, upper.up));
    const gap = smoothstep(0.9, 0.99, slate.across);
    texel.height = 0.85 - slate.up * 0.5 - gap * 0.2 + flake * 0.12 + (hash(slate.id, 3) - 0.5) * 0.15;
    texel.tone(
      lerp(0.5, 1, hash(slate.id, 4)) * (0.7 + flake * 0.5) * (1 - underLap * 0.65) * (1 - gap * 0.6),
      (hash(slate.id, 5) - 0.5) * 0.2,
    );
    texel.roughness = lerp(0.55, 0.95, hash(slate.id, 6));
  },
};
