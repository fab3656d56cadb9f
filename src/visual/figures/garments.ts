import { SIDES, type Vec2 } from '../../core/math.ts';
import { sheet } from '../geometry/curved.ts';
import type { MeshBuilder } from '../geometry/mesh-builder.ts';

export const pleats = {
  swell: (turn: number, y: number): number => 1 + Math.min(0.09, Math.abs(y) * 0.2) * Math.sin(turn * 6),
};

/** Cloth round part of a turn about y, seen from both sides: a cape, an apron, a veil. */
export function drape(b: MeshBuilder, profile: readonly Vec2[], centre: number, spread: number, columns = 5): void {
  for (const side of SIDES) {
    sheet(b, columns, profile.length - 1, (u, up) => {
      const [radius, y] = profile[Math.round(up * (profile.length - 1))];
      const turn = centre + side * (u - 0.5) * spread;
      const fold = radius * (1 + (1 - up) * 0.07 * Math.cos(u * columns * Math.PI));
      return [Math.sin(turn) * fold, y, Math.cos(turn) * fold];
    });
  }
}

/** Profiles in the frame of the hips. */
export const SKIRTS = {
  tunic: [
    [0.27, -0.4],
    [0.22, -0.1],
    [0.165, 0.12],
  ],
  gown: [
    [0.39, -0.88],
    [0.31, -0.45],
    [0.225, -0.06],
    [0.16, 0.14],
  ],
  doublet: [
    [0.2, -0.24],
    [0.245, -0.08],
    [0.165, 0.12],
  ],
  coat: [
    [0.26, -0.44],
    [0.215, -0.12],
    [0.165, 0.12],
  ],
  court: [
    [0.5, -0.89],
    [0.43, -0.45],
    [0.33, -0.04],
    [0.15, 0.13],
  ],
  jacket: [
    [0.205, -0.16],
    [0.195, -0.02],
    [0.165, 0.12],
  ],
  frock: [
    [0.22, -0.48],
    [0.195, -0.1],
    [0.155, 0.12],
  ],
  crinoline: [
    [0.56, -0.89],
    [0.47, -0.6],
    [0.52, -0.61],
    [0.38, -0.3],
    [0.43, -0.31],
    [0.3, -0.02],
    [0.14, 0.13],
  ],
  bell: [
    [0.42, -0.9],
    [0.26, -0.55],
    [0.215, -0.08],
    [0.145, 0.14],
  ],
} satisfies Record<string, Vec2[]>;

/** The cuts that are worn without a belt and a purse. */
export const TAILORED: readonly (keyof typeof SKIRTS)[] = ['jacket', 'frock', 'crinoline', 'bell'];
