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

/** Bars of a given half width, wherever `distance` says that one is near. */
const bars = (halfWidth: number, distance: (u: number, v: number) => number): Pattern => ({
  tile: 1,
  depth: halfWidth,
  paint(texel, u, v) {
    const away = distance(u, v) / halfWidth;
    texel.alpha = smoothstep(1.15, 0.85, away);
    texel.height = Math.sqrt(Math.max(0, 1 - away * away));
    texel.tone(0.9);
  },
});

/** From a value to the middle of its cell, where there are `cells` to a unit. */
const offCentre = (value: number, cells: number): number => Math.abs(fract(value * cells) - 0.5) / cells;

/** The web of a girder: flat bars crossed at right angles. */
export const lattice = bars(0.032, (u, v) =>
  Math.min(offCentre(u + v, 2), offCentre(u - v, 2), 0.5 - Math.abs(v - 0.5)),
);

export const glazingBars = bars(0.014, (u, v) => Math.min(offCentre(u, 3), offCentre(v, 1)));

/** A cast balcony: lyres and ovals between two friezes of rings. */
export const castRailing = bars(0.0125, (u, v) => {
  const [x, y] = [offCentre(u, 3), Math.abs(v - 0.5)];
  const rails = Math.min(Math.abs(y - 0.485), Math.abs(y - 0.33));
  if (y > 0.33) return Math.min(rails, Math.abs(Math.hypot(offCentre(u, 6), y - 0.41) - 0.062));
  const oval = Math.abs(Math.hypot(x, y * 0.42) - 0.125);
  const curl = Math.abs(Math.hypot(x - 0.05, y - 0.13) - 0.045);
  return Math.min(rails, oval, curl, 1 / 6 - x, Math.hypot(x, y) - 0.03);
});

/** Stems that rise from one root, swing out, and curl back. */
export const whiplash = bars(0.014, (u, v) => {
  const x = Math.abs(u - 0.5);
  const stem = (reach: number, top: number): number => {
    const t = v / top;
    return t > 1 ? 1 : Math.abs(x - reach * Math.sin(t ** 1.5 * Math.PI) ** 0.7) * (0.5 + 0.5 * Math.sin(t * Math.PI));
  };
  const [dx, dy] = [x - 0.39, v - 0.17];
  const radius = Math.hypot(dx, dy);
  const curl = radius < 0.13 ? offCentre(radius + Math.atan2(dy, dx) / TURN / 14, 14) : 1;
  const bud = Math.hypot(x - 0.5, (v - 0.84) * 0.6) - 0.04;
  return Math.min(stem(0.46, 0.98), stem(0.3, 0.9), stem(0.13, 0.72), curl, bud, v, 1 - v);
});
