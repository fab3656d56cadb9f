import { clamp, fract, lerp, smoothstep } from '../../../core/math.ts';
import { fractalNoise, noise } from '../../../core/noise.ts';
import { hash } from '../../../core/random.ts';
import type { Pattern } from '../pattern.ts';

/** From a value to the nearest whole number. */
const toSeam = (value: number): number => Math.abs(value - Math.round(value));

/** Lapped plates with a row of rivets along each edge, and rust that runs from them. */
export const rivetedPlates: Pattern = {
  tile: 1.6,
  depth: 0.012,
  paint(texel, u, v) {
    const [across, up] = [toSeam(u * 2) / 2, toSeam(v * 2) / 2];
    const head = (fromSeam: number, along: number): number => Math.hypot(fromSeam - 0.022, toSeam(along * 20) / 20);
    const rivet = Math.sqrt(clamp(1 - (Math.min(head(across, v), head(up, u)) / 0.011) ** 2));
    const seam = smoothstep(0.005, 0.001, Math.min(across, up));
    const rust = smoothstep(0.5, 0.8, fractalNoise(u, v, 14, 3, 80) + smoothstep(0.06, 0, Math.min(across, up)) * 0.14);
    texel.height = 0.3 + rivet * 0.6 - seam * 0.25 + noise(u, v, 6, 6, 81) * 0.1;
    texel.tone((0.72 + rivet * 0.25) * (1 - seam * 0.6));
    texel.blend(0.9, 0.42, 0.22, rust * 0.55);
    texel.roughness = 0.7 + rust * 0.3;
  },
};

/** Sheets of zinc between battens that run down the slope. */
export const standingSeams: Pattern = {
  tile: 2.4,
  depth: 0.04,
  paint(texel, u, v) {
    const bay = Math.floor(u * 5);
    const along = v * 2 + (bay % 2) * 0.5;
    const batten = smoothstep(0.075, 0.035, toSeam(u * 5));
    const lap = smoothstep(0.012, 0.004, toSeam(along));
    const bloom = fractalNoise(u, v, 16, 3, 82);
    texel.height = 0.2 + batten * 0.7 + noise(u, v, 10, 5, 83) * 0.08;
    const gutter = smoothstep(0.16, 0.07, toSeam(u * 5)) * (1 - batten);
    texel.tone(
      lerp(0.7, 0.95, hash(bay, Math.floor(along) % 2)) * (0.75 + bloom * 0.45) * (1 - lap * 0.5 - gutter * 0.4),
    );
    texel.roughness = 0.7 + bloom * 0.3;
  },
};

/** Concrete that keeps the marks of its boards, its lifts and its tie holes. */
export const boardMarked: Pattern = {
  tile: 2.4,
  depth: 0.014,
  paint(texel, u, v) {
    const board = Math.floor(v * 16);
    const grain = fractalNoise(u + hash(board, 1), v, 4, 48, 84);
    const joint = smoothstep(0.005, 0.001, Math.min(toSeam(u), toSeam(v * 2) / 2));
    const tie = smoothstep(0.011, 0.007, Math.hypot(toSeam(u * 3 + 0.5) / 3, toSeam(v * 4 + 0.5) / 4));
    texel.height = 0.45 + hash(board, 2) * 0.2 + grain * 0.25 - Math.max(joint, tie) * 0.45;
    texel.tone(
      (0.52 + hash(board, 3) * 0.12 + grain * 0.2 + fractalNoise(u, v, 6, 4, 85) * 0.25) *
        (1 - Math.max(joint, tie) * 0.55),
    );
  },
};

/** Small glazed tiles of several firings. A few have fallen. */
export const mosaic: Pattern = {
  tile: 1.6,
  depth: 0.004,
  paint(texel, u, v) {
    const id = Math.floor(u * 20) * 32 + Math.floor(v * 20);
    const glaze = hash(id, 1) < 0.015 ? 0 : smoothstep(0.04, 0.1, Math.min(toSeam(u * 20), toSeam(v * 20)));
    texel.height = glaze * (0.7 + (fract(u * 20) - 0.5) * (hash(id, 2) - 0.5) * 0.5);
    texel.tone(lerp(0.35, lerp(0.58, 1, hash(id, 3)), glaze), (hash(id, 4) - 0.5) * 0.2);
    texel.roughness = lerp(1, 0.7, glaze);
  },
};

/** Level slats: a roller shutter, a louvre, a grille. */
export const slats: Pattern = {
  tile: 1.2,
  depth: 0.02,
  paint(texel, u, v) {
    const round = Math.sqrt(Math.sin(fract(v * 15) * Math.PI));
    texel.height = round * 0.8 + noise(u, v, 5, 5, 86) * 0.15;
    texel.tone(lerp(0.2, 0.95, round) * (0.75 + fractalNoise(u, v, 8, 3, 87) * 0.4));
  },
};

/** Thin boards glued side by side along v, with their finger joints. */
export const laminations: Pattern = {
  tile: 1.6,
  depth: 0.003,
  paint(texel, u, v) {
    const ply = Math.floor(u * 28);
    const board = ply * 4 + (Math.floor(v * 2 + hash(ply, 1)) % 2);
    const grain = fractalNoise(u, v + hash(board, 2), 32, 2, 88);
    const glue = smoothstep(0.07, 0.02, toSeam(u * 28));
    texel.height = 0.3 + grain * 0.5 - glue * 0.3;
    texel.tone(lerp(0.66, 1, hash(board, 3)) * (0.68 + grain * 0.5) * (1 - glue * 0.35), (hash(board, 4) - 0.5) * 0.14);
  },
};

/** Six-sided cells on a pale cloth. */
export const solarCells: Pattern = {
  tile: 1.3,
  depth: 0.007,
  paint(texel, u, v) {
    const toEdge = (shift: number): number => {
      const [x, y] = [toSeam(u * 5 + shift), toSeam(v * 3 + shift) * Math.sqrt(3)];
      return 0.5 - Math.max(x, x / 2 + (y * Math.sqrt(3)) / 2);
    };
    const cell = smoothstep(0.03, 0.05, Math.max(toEdge(0), toEdge(0.5)));
    texel.height = cell;
    texel.tone(1);
    const sheen = 0.3 + noise(u, v, 5, 6, 89) * 0.3;
    texel.blend(sheen * 0.9, sheen, sheen * 1.15, cell);
    texel.roughness = lerp(1, 0.6, cell);
  },
};

/** Moulded panels, almost without a flaw, between fine joints. */
export const panels: Pattern = {
  tile: 2.4,
  depth: 0.003,
  paint(texel, u, v) {
    const joint = smoothstep(0.006, 0.002, toSeam(v * 2));
    texel.height = 0.4 - joint * 0.3;
    texel.tone((0.86 + hash(Math.floor(v * 2), 4) * 0.05 + noise(u, v, 180, 180, 93) * 0.06) * (1 - joint * 0.5));
  },
};

/** The floors of a far tower, for a surface that glows: dim glass, and runs of lit rooms. */
export const floors: Pattern = {
  tile: 30,
  depth: 0.1,
  paint(texel, u, v) {
    const [bay, floor] = [Math.floor(u * 48), Math.floor(v * 24)];
    const glazed = fract(v * 24) > 0.45 && fract(u * 48) > 0.2;
    const lit = glazed && hash(bay >> 2, floor) > 0.7 && hash(bay, floor, 1) > 0.25;
    texel.tone(fract(v * 24) < 0.3 ? 0.06 : 0.004, -0.6);
    if (lit) texel.blend(1, 0.5, 0.16, 0.2 + hash(bay, floor, 2) * 0.8);
  },
};

/** The floors of a far tower of gardens, for a surface that glows: snow on each balcony, shrubs, and a few lit rooms. */
export const gardenFloors: Pattern = {
  tile: 24,
  depth: 0.1,
  paint(texel, u, v) {
    const [bay, floor, up] = [Math.floor(u * 40), Math.floor(v * 12), fract(v * 12)];
    texel.tone(0.03 + hash(bay, floor) * 0.012, -0.7);
    if (hash(bay >> 1, floor, 1) > 0.72 && fract(u * 40) > 0.15 && up < 0.9)
      texel.blend(1, 0.46, 0.12, 0.15 + hash(bay >> 1, floor, 2) ** 2 * 0.85);
    if (up < 0.24) texel.tone(0.09, -0.5);
    const shrubs = noise(u, floor / 12, 22, 12, 93) * 0.9 + noise(u, v, 130, 130, 94) * 0.3 - 0.72;
    if (Math.abs(up - 0.36) < shrubs * 1.3) texel.blend(0.015, 0.04, 0.025, 1);
  },
};
