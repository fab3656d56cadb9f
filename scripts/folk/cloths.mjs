// Paints the square swatches, as shades about 1. A fourth value cuts holes. `v` runs down a garment, toward its free edge.
import { MathUtils } from 'three';
import { ImprovedNoise } from 'three/addons/math/ImprovedNoise.js';

const perlin = new ImprovedNoise();
const { smoothstep } = MathUtils;
const noise = (x, y, z = 0.5) => perlin.noise(x, y, z);
const fract = (value) => value - Math.floor(value);
const grey = (shade, alpha = 1) => [shade, shade, shade, alpha];

/** A height as the light from above and aside shows it, darker in its hollows. */
const relief = (height, depth) => (u, v) =>
  Math.exp(depth * (height(u, v) + (height(u + 0.004, v + 0.008) - height(u, v)) * 3.2));
const ridges = (x, y, z) => 0.3 - 1.6 * Math.hypot(noise(x, y, z), 0.04);
const weave = (u, v) => 1 + noise(u * 150, v * 150) * 0.12 + noise(u * 6, v * 7, 4.3) * 0.12;
const creases = relief((u, v) => {
  const slant = v * 7 + Math.abs(u - 0.45) * 3.5;
  return -ridges(u * 1.6, slant, 1.7) * (0.4 + noise(u * 2, v * 3, 8.1)) - 0.55 * ridges(u * 9, v * 1.6, 3.3);
}, 0.5);
const folds = relief((u, v) => -ridges(u * 13 + noise(u * 4, v * 2), v * 1.1, 5.2) * (1 - v * 0.45), 0.6);
const seams = (u) => 1 - 0.3 * (1 - smoothstep(Math.abs(u - 0.5), 0.002, 0.008));
const soft = (u, v) => creases(u, v) ** 0.6 * weave(u, v);

function strands(u, v, wave) {
  const across = u + noise(u * 5, v * 5 * wave) * 0.03 * wave;
  const lock = noise(across * 22, v * 2 * wave);
  const strand = noise(across * 110, v * 4 * wave, 2.2);
  const sheen = 0.5 * Math.exp(-(((v - 0.42 + lock * 0.2) / 0.13) ** 2));
  return grey(Math.exp(lock * 0.95 + strand * 0.9 + sheen - 0.15), v < 0.935 + lock * 0.05 + strand * 0.09 ? 1 : 0);
}

/** `v` is the distance from the middle of the pupil. */
function eye(u, v) {
  if (v > 0.5) return grey(0.4 + 0.9 * smoothstep(v, 0.5, 0.58) - 0.5 * smoothstep(v, 0.7, 1));
  return grey(smoothstep(v, 0.17, 0.23) * (1 + noise(u * 30, v * 3)) * (1 - 0.8 * smoothstep(v, 0.36, 0.5)));
}

export const CLOTHS = {
  plain: (u, v) => grey(1 + noise(u * 9, v * 9) * 0.14 + noise(u * 70, v * 70) * 0.06),
  creased: (u, v) => grey(creases(u, v) * weave(u, v) * seams(u)),
  draped: (u, v) => grey(folds(u, v) * weave(u, v)),
  striped: (u, v) => grey(soft(u, v) * (0.62 + 0.85 * smoothstep(Math.sin(u * Math.PI * 28), -0.2, 0.3))),
  brocade(u, v) {
    const [x, y] = [Math.abs(fract(u * 7) - 0.5), fract(v * 6 + (Math.floor(u * 7) % 2) / 2) - 0.5];
    const petals = Math.sin(Math.hypot(x, y) * 21 + Math.cos(Math.atan2(x, y) * 5) * 1.7);
    const gold = smoothstep(petals, 0.1, 0.5);
    return [0.75 + gold * 0.75, 0.75 + gold * 0.68, 0.75 + gold * 0.42].map((shade) => shade * folds(u, v) ** 0.7);
  },
  quilted: (u, v) =>
    grey(
      relief((x, y) => (Math.abs(Math.sin(y * 25) * Math.sin(x * 12.6)) + 0.01) ** 0.3 - 0.75, 0.8)(u, v) * soft(u, v),
    ),
  checked(u, v) {
    const bands = (t) => (fract(t) < 0.42 ? 0.66 : 1.12) * (Math.abs(fract(t) - 0.72) < 0.05 ? 1.35 : 1);
    return grey(bands(u * 7) * bands(v * 8) * soft(u, v) * 1.1);
  },
  lace(u, v) {
    const eyelet = Math.hypot(fract(u * 12) - 0.5, fract(v * 4) - 0.5);
    const scallop = v < 0.8 + 0.17 * Math.abs(Math.sin(u * Math.PI * 12));
    return grey(folds(u, v) ** 0.5 * (v > 0.45 && eyelet < 0.22 ? 0.55 : 1.05), scallop ? 1 : 0);
  },
  hair: (u, v) => strands(u, v, 1),
  curls: (u, v) => strands(u, v, 2.6),
  fur: (u, v) => grey(Math.exp(noise(u * 70, v * 45) * 0.3 + noise(u * 14, v * 20) * 0.22 + noise(u * 3, v * 6) * 0.3)),
  feathers(u, v) {
    const row = v * 17 + Math.abs(Math.sin(u * Math.PI * 9 + (Math.floor(v * 17) * Math.PI) / 2)) * -0.5;
    return grey((0.68 + 0.55 * fract(row)) * (1 + noise(u * 80, v * 14) * 0.3));
  },
  wicker(u, v) {
    const over = Math.sin(u * Math.PI * 14 + Math.floor(v * 22) * Math.PI);
    return grey((0.9 + 0.35 * over) * (0.55 + 0.65 * Math.sin(fract(v * 22) * Math.PI)) * weave(u, v));
  },
  slashed(u, v) {
    const slash = Math.abs(fract(u * 5) - 0.5) - 0.2 * Math.sin(fract(v * 3) * Math.PI) ** 2 + 0.03;
    return grey(soft(u, v) * (slash < 0 ? 1.8 : 0.3 + 0.5 * smoothstep(slash, 0, 0.08)));
  },
  knit: (u, v) => grey(soft(u, v) * (1 + 0.22 * Math.sin(u * Math.PI * 44) + 0.07 * Math.sin(v * 260))),
  eye,
};
