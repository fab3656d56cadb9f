import { fract, lerp, smoothstep, TURN } from '../../../core/math.ts';
import { fractalNoise, noise } from '../../../core/noise.ts';
import type { Pattern, Texel } from '../pattern.ts';

function paintWeave(texel: Texel, u: number, v: number): void {
  const weave = (noise(u, v, 240, 40, 40) + noise(u, v, 40, 240, 41)) / 2;
  const fold = noise(u + noise(u, v, 3, 3, 42) * 0.08, v, 9, 2, 43);
  const soil = fractalNoise(u, v, 4, 4, 44);
  texel.height = fold * 0.9 + weave * 0.05;
  texel.tone(0.5 + weave * 0.24 + soil * 0.3 + fold * 0.08, (0.5 - soil) * 0.12);
}

export const cloth: Pattern = { tile: 1.2, depth: 0.03, paint: paintWeave };

/** What people wear: long folds down it and creases across, dark in their depths, which read even in flat light. */
export const worsted: Pattern = {
  tile: 0.9,
  depth: 0.035,
  paint(texel, u, v) {
    const wander = noise(u, v, 4, 3, 45) * 0.1;
    const fold = Math.abs(noise(u + wander, v, 13, 2, 46) * 2 - 1) ** 0.7;
    const crease = noise(u, v + wander * 2, 5, 16, 47);
    const weave = noise(u, v, 200, 200, 48);
    texel.height = fold * 0.7 + crease * 0.28 + weave * 0.02;
    texel.tone((0.42 + fold * 0.5) * (0.78 + crease * 0.26 + weave * 0.14), (fold - 0.6) * 0.1);
  },
};

export const stripedCloth: Pattern = {
  tile: 1.2,
  depth: 0.03,
  paint(texel, u, v) {
    paintWeave(texel, u, v);
    const across = Math.abs(fract(u * 3) - 0.5);
    texel.blend(
      0.2,
      0.17,
      0.16,
      0.8 * (smoothstep(0.17, 0.16, across) + smoothstep(0.025, 0.015, Math.abs(across - 0.25))),
    );
  },
};

export const leather: Pattern = {
  tile: 0.7,
  depth: 0.003,
  paint(texel, u, v) {
    const grain = noise(u, v, 140, 140, 45);
    const wear = fractalNoise(u, v, 5, 5, 46);
    const crease = smoothstep(0.02, 0, Math.abs(fractalNoise(u, v, 9, 14, 47) - 0.5));
    const stitch = smoothstep(0.006, 0.003, Math.abs(u - 0.5)) * (fract(v * 44) < 0.6 ? 1 : 0);
    texel.height = 0.4 + grain * 0.25 - crease * 0.3 + stitch * 0.35;
    texel.tone(lerp((0.45 + wear * 0.5 + grain * 0.1) * (1 - crease * 0.3), 1, stitch));
    texel.roughness = 0.75 + grain * 0.25;
  },
};

/** Hammer marks and tarnish. */
export const metal: Pattern = {
  tile: 0.8,
  depth: 0.005,
  paint(texel, u, v) {
    const dent = noise(u, v, 26, 26, 48);
    const tarnish = smoothstep(0.45, 0.75, fractalNoise(u, v, 6, 6, 49));
    texel.height = dent * 0.8 + tarnish * noise(u, v, 160, 160, 50) * 0.2;
    texel.tone(0.95 - tarnish * 0.4 - dent * 0.1, tarnish * 0.22);
    texel.roughness = 0.72 + tarnish * 0.28;
  },
};

/** A faint mottle, for fur, food and whatever has no pattern of its own. */
export const mottle: Pattern = {
  tile: 0.6,
  depth: 0.004,
  paint(texel, u, v) {
    texel.height = fractalNoise(u, v, 14, 8, 51);
    texel.tone(0.62 + texel.height * 0.42);
  },
};

/** Paint indoors, with the faint marks of its brush. */
export const brushed: Pattern = {
  tile: 1.7,
  depth: 0.001,
  paint(texel, u, v) {
    texel.height = 0.5 + noise(u, v, 120, 7, 56) * 0.4;
    texel.tone(0.84 + texel.height * 0.04 + noise(u, v, 4, 3, 57) * 0.08);
  },
};

export const ripples: Pattern = {
  tile: 1.4,
  depth: 0.03,
  paint(texel, u, v) {
    const swell = noise(u, v, 5, 5, 52);
    texel.height = 0.5 + Math.sin((swell * 2 + v * 6 + u * 2) * TURN) * 0.12 + (noise(u, v, 18, 18, 53) - 0.5) * 0.45;
    texel.tone(0.55 + texel.height * 0.5);
  },
};

/** One horn pane of a lantern, brightest before its flame. */
export const hornPane: Pattern = {
  tile: 1,
  depth: 0,
  paint(texel, u, v) {
    const heat = Math.exp(-(((u - 0.5) / 0.27) ** 2) - ((v - 0.42) / 0.3) ** 2);
    const veil = 0.8 + fractalNoise(u, v, 5, 3, 54) * 0.3;
    texel.red = lerp(0.3, 1, heat) * veil;
    texel.green = lerp(0.2, 1, heat) * veil;
    texel.blue = lerp(0.08, 1, heat * heat) * veil;
  },
};

/** Diamond panes with a warm gradient behind them: a window before merging gives it a room. */
export const leadedGlass: Pattern = {
  tile: 1,
  depth: 0.004,
  paint(texel, u, v) {
    const lead = smoothstep(
      0.43,
      0.47,
      Math.max(Math.abs(fract(u * 6 + v * 4) - 0.5), Math.abs(fract(u * 6 - v * 4) - 0.5)),
    );
    texel.tone((0.35 + 0.3 * Math.sin(v * Math.PI) + noise(u, v, 6, 4, 55) * 0.3) * (1 - lead * 0.95), 0.12);
    texel.height = lead;
  },
};
