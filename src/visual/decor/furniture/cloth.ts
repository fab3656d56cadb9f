import { lerp, spread, TURN, type Vec3 } from '../../../core/math.ts';
import { sheet } from '../../geometry/curved.ts';
import { plate } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { arc } from '../../geometry/outlines.ts';
import type { Tint } from '../../palette.ts';
import type { UvRect } from '../../textures/sign-atlas.ts';

interface Canopy {
  width: number;
  /** How far it runs along +z from its high edge, which lies on the x axis. */
  reach: number;
  drop: number;
  color: Tint;
  striped?: boolean;
}

const STRIPE = 0.3;

/** A sagging canvas in strips, plain or striped, with a scalloped edge. */
export function drawCanopy(b: MeshBuilder, { width, reach, drop, color, striped = true }: Canopy): void {
  const stripes = Math.round(width / STRIPE / 2) * 2 + 1;
  const stripe = width / stripes;
  for (const [i, middle] of spread(stripes, -width / 2, width / 2).entries()) {
    b.paint('cloth', i % 2 && striped ? 'burlap' : color, b.random.range(0.75, 1.15));
    const pointAt = (u: number, v: number): Vec3 => {
      const x = middle + (u - 0.5) * stripe;
      const slack = Math.sin(v * Math.PI) * (0.02 + (0.13 + 0.025 * Math.sin(x * 9)) * Math.cos((x / width) * Math.PI));
      return [x, (v - 1) * drop - slack, (1 - v) * reach];
    };
    sheet(b, 1, 3, pointAt, { dress: (_, v) => b.set({ sway: Math.sin(v * Math.PI) * 0.015 }) });
    b.sway = 0;
    const hem = b.random.range(0.06, 0.13);
    const scallop = arc(stripe / 2, Math.PI, TURN, 3).map(([x, y]) => [middle + x, y * 0.7 - drop - hem] as const);
    plate(b, [[middle + stripe / 2, -drop], [middle - stripe / 2, -drop], ...scallop], reach);
  }
}

interface Hanging {
  width: number;
  height: number;
  /** Stretched over the cloth, from the sign atlas. */
  picture?: UvRect;
  /** How far the middle of the hem is cut up, as a share of the height; a negative one makes a point. */
  notch?: number;
  /** The cloth's width at a share of its height, for a garment. */
  cut?(up: number): number;
}

/** Cloth that hangs from the x axis in soft folds, and moves more the lower it is. */
export function drawHanging(b: MeshBuilder, { width, height, picture, notch = 0, cut }: Hanging): void {
  const phase = b.random.range(0, 9);
  const raised = (u: number, v: number): number => lerp(notch * (1 - Math.abs(2 * u - 1)), 1, v);
  const pointAt = (u: number, v: number): Vec3 => [
    (u - 0.5) * width * (cut?.(v) ?? 1),
    (raised(u, v) - 1) * height,
    Math.sin(u * 8 + phase + v) * 0.06 * width * (1 - v * v),
  ];
  sheet(b, 4, 4, pointAt, {
    dress: (_, v) => b.set({ sway: (1 - v) * height * 0.06 }),
    uv:
      picture &&
      ((u, v) => [lerp(picture.left, picture.right, u), lerp(picture.bottom, picture.top, Math.max(0, raised(u, v)))]),
  });
  b.sway = 0;
}
