import { fract, smoothstep, TURN } from '../../../core/math.ts';
import type { Pattern } from '../pattern.ts';

// Cut-outs that repeat along u and stand one tile high, where modelling each bar would cost thousands of triangles.

export const balusters: Pattern = {
  tile: 1,
  depth: 0.07,
  paint(texel, u, v) {
    const across = Math.abs(fract(u * 3) - 0.5);
    const belly = 0.12 + 0.2 * Math.exp(-(((v - 0.3) / 0.19) ** 2)) + 0.07 * Math.exp(-(((v - 0.8) / 0.03) ** 2));
    const radius = v < 0.08 || v > 0.92 ? 0.3 : belly;
    texel.alpha = smoothstep(radius + 0.01, radius - 0.01, across);
    texel.height = Math.sqrt(Math.max(0, radius * radius - across * across)) * 3;
    texel.tone(0.55 + Math.min(texel.height, 0.5) * 0.6);
  },
};

/** Wrought scrolls, back to back between uprights. */
export const scrollwork: Pattern = {
  tile: 1,
  depth: 0.004,
  paint(texel, u, v) {
    const [x, y] = [Math.abs(fract(u * 2) - 0.5) / 2 - 0.125, Math.abs(v - 0.5) - 0.27];
    const radius = Math.hypot(x, y * 0.62);
    const spiral = radius < 0.125 ? Math.abs(fract(radius * 15 - Math.atan2(y, x) / TURN) - 0.5) / 15 : 1;
    const ring = Math.abs(Math.hypot(x + 0.125, v - 0.5) - 0.085);
    const nearest = Math.min(spiral, ring, 0.125 - x, Math.abs(Math.abs(v - 0.5) - 0.485));
    texel.alpha = smoothstep(0.013, 0.009, nearest);
    texel.height = texel.alpha;
    texel.tone(0.9);
  },
};
