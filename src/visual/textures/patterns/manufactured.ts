import { clamp, lerp, smoothstep } from '../../../core/math.ts';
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
