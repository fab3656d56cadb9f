// Paints parts into one texture: each texel is told where on the body it lies, and a painter gives its colour.
import { Vector3 } from 'three';
import { trianglesOf } from './surface.mjs';

export const ATLAS_SIZE = 2048;
/** Left, top and side, in pixels. */
const REGIONS = {
  suit: [0, 0, 1280],
  skin: [1280, 0, 768],
  shoes: [1280, 768, 512],
  eyes: [1792, 768, 256],
  pack: [0, 1288, 512],
};
const BLEED = 10;

export const toAtlas = (name, [u, v]) =>
  [u, v].map((value, axis) => (REGIONS[name][axis] + value * REGIONS[name][2]) / ATLAS_SIZE);

/** For each texel that a part covers in a picture `size` wide, its triangle and its weights in it. The last wins. */
export function rasterise(triangles, size, pixelOf) {
  const covered = new Map();
  for (const corners of triangles) {
    const [[ax, ay], [bx, by], [cx, cy]] = corners.map((corner) => pixelOf(corner).map((value) => value - 0.5));
    const area = (bx - ax) * (cy - ay) - (cx - ax) * (by - ay);
    for (let y = Math.ceil(Math.min(ay, by, cy)); y <= Math.max(ay, by, cy); y++) {
      for (let x = Math.ceil(Math.min(ax, bx, cx)); x <= Math.max(ax, bx, cx); x++) {
        const [s, t] = [
          ((x - ax) * (cy - ay) - (cx - ax) * (y - ay)) / area,
          ((bx - ax) * (y - ay) - (x - ax) * (by - ay)) / area,
        ];
        if (s >= -1e-6 && t >= -1e-6 && s + t <= 1 + 1e-6)
          covered.set(y * size + x, { corners, weights: [1 - s - t, s, t] });
      }
    }
  }
  return covered;
}

const NEIGHBOURS = [1, -1, ATLAS_SIZE, -ATLAS_SIZE];

/** Spreads each island's edge outward, or filtering would pull the background into its seams. */
function bleed(pixels, painted) {
  let edge = [...painted];
  for (let round = 0; round < BLEED; round++) {
    const next = [];
    for (const texel of edge) {
      for (const step of NEIGHBOURS) {
        if (texel + step < 0 || painted.has(texel + step)) continue;
        pixels.copyWithin((texel + step) * 3, texel * 3, texel * 3 + 3);
        painted.add(texel + step);
        next.push(texel + step);
      }
    }
    edge = next;
  }
}

/** RGB pixels. A painter takes { position, normal, uv, open, island, onSeam } and returns [red, green, blue]. */
export function paintAtlas(parts, painters) {
  const pixels = new Uint8ClampedArray(ATLAS_SIZE * ATLAS_SIZE * 3).fill(40);
  const painted = new Set();
  for (const [name, paint] of Object.entries(painters)) {
    const covered = rasterise(trianglesOf(parts[name]), ATLAS_SIZE, ({ uv }) =>
      toAtlas(name, uv).map((value) => value * ATLAS_SIZE),
    );
    for (const [texel, { corners, weights }] of covered) {
      const mean = (read) => corners.reduce((sum, corner, i) => sum + read(corner) * weights[i], 0);
      const vector = (key) => new Vector3(...['x', 'y', 'z'].map((axis) => mean((corner) => corner[key][axis])));
      const onSeam = NEIGHBOURS.some((step) => !covered.has(texel + step * 2));
      const uv = [0, 1].map((axis) => mean((corner) => corner.uv[axis]));
      pixels.set(
        paint({
          position: vector('position'),
          normal: vector('normal'),
          uv,
          open: mean(({ open = 1 }) => open),
          island: corners[0].island,
          onSeam,
        }),
        texel * 3,
      );
      painted.add(texel);
    }
  }
  bleed(pixels, painted);
  return pixels;
}
