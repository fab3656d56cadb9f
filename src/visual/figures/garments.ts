import { lerp, SIDES, spread, TURN, type Vec2, type Vec3 } from '../../core/math.ts';
import { sheet } from '../geometry/curved.ts';
import type { MeshBuilder } from '../geometry/mesh-builder.ts';

/** A body is wider than it is deep. */
export const OVAL = { scale: [1, 1, 0.72] } as const;

const FOLDS = 8;

/** A skirt about y, as oval as the body at its top. It falls in uneven folds, which are darker in their hollows. */
export function drawSkirt(b: MeshBuilder, profile: readonly Vec2[], fullness: number): void {
  const { shade } = b;
  const last = profile.length - 1;
  // A narrow skirt leaves room for the knees.
  const stride = profile[0][0] < 0.3 && profile[0][1] < -0.3 ? 1.2 : 0.92;
  const depths = spread(2 * FOLDS, 0, 1).map((_, i) => (i % 2 ? -1 : 1) * b.random.range(0.35, 1));
  const foldAt = (u: number, up: number): number =>
    depths[Math.round(u * 2 * FOLDS) % (2 * FOLDS)] * fullness * (1 - up * up * 0.9);
  const pointAt = (u: number, up: number): Vec3 => {
    const [radius, y] = profile[Math.round(up * last)];
    const reach = radius * (1 + 0.1 * foldAt(u, up));
    return [-Math.sin(u * TURN) * reach, y, -Math.cos(u * TURN) * reach * lerp(stride, 0.74, up * up)];
  };
  sheet(b, 2 * FOLDS, last, pointAt, {
    dress: (u, up) => b.set({ shade: shade * (0.95 + 0.42 * foldAt(u, up)) * lerp(0.8, 1, up) }),
  });
  b.shade = shade;
}

/** Cloth round part of a turn about y, seen from both sides: a cape, an apron, a veil. */
export function drape(b: MeshBuilder, profile: readonly Vec2[], centre: number, span: number, columns = 5): void {
  const { shade } = b;
  const foldAt = (u: number, up: number): number => (1 - up * 0.85) * Math.cos(u * columns * Math.PI);
  for (const side of SIDES) {
    sheet(
      b,
      columns,
      profile.length - 1,
      (u, up) => {
        const [radius, y] = profile[Math.round(up * (profile.length - 1))];
        const turn = centre + side * (u - 0.5) * span;
        const fold = radius * (1 + 0.07 * foldAt(u, up));
        return [Math.sin(turn) * fold, y, Math.cos(turn) * fold];
      },
      { dress: (u, up) => b.set({ shade: shade * (0.9 + 0.25 * foldAt(u, up)) }) },
    );
  }
  b.shade = shade;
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
    [0.2, -0.14],
    [0.185, 0],
    [0.166, 0.12],
  ],
  frock: [
    [0.225, -0.48],
    [0.198, -0.1],
    [0.166, 0.12],
  ],
  crinoline: [
    [0.56, -0.89],
    [0.48, -0.67],
    [0.5, -0.58],
    [0.4, -0.38],
    [0.42, -0.29],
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
