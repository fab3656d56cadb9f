import { lerp, planar, smoothstep, type Vec2, type Vec3 } from '../../core/math.ts';
import { noise } from '../../core/noise.ts';
import { groundHeight } from '../../layout/cross-section.ts';
import { sheet } from '../geometry/curved.ts';
import type { MeshBuilder } from '../geometry/mesh-builder.ts';
import type { GroundPlan } from './ground-plan.ts';

/** Metres between the vertices of the road. */
export const CELL = 0.75;

/** From 1 inside any of the patches to 0 around them. */
export function cover(patches: GroundPlan['puddles'], x: number, z: number): number {
  let most = 0;
  for (const each of patches)
    most = Math.max(most, smoothstep(each.radius * 1.35, each.radius * 0.45, planar(x - each.x, (z - each.z) * 0.75)));
  return most;
}

interface Wear {
  shade: number;
  wetness: number;
  grime: number;
}

/** Wheels and feet wear two ruts, which are darker and hold the rain. `track` is measured from between them. */
export function wearAt(
  plan: GroundPlan,
  [x, z]: Vec2,
  { track, toKerb, puddle }: Record<'track' | 'toKerb' | 'puddle', number>,
): Wear {
  const rut = smoothstep(0.6, 0.1, Math.abs(Math.abs(track) - 1.15));
  const edge = smoothstep(0.9, 0, Math.abs(0.1 - toKerb));
  const patch = noise(x / 64, z / 64, 26, 20, 3);
  return {
    shade: lerp(0.72, 1.2, patch) * (1 - rut * 0.26 - edge * 0.25),
    wetness: 0.1 + rut * 0.22 + edge * 0.15 + puddle * 0.95,
    grime: plan.earth * (0.24 + rut * 0.36 + edge * 0.45 + cover(plan.straw, x, z) * 0.5) * (1 - puddle * 0.7),
  };
}

/** In a straight street, where the ruts wind about the axis. */
export const wear = (plan: GroundPlan, x: number, z: number): Wear =>
  wearAt(plan, [x, z], {
    track: x - Math.sin(z * 0.21) * 0.9,
    toKerb: plan.halfWidth - Math.abs(x),
    puddle: cover(plan.puddles, x, z),
  });

interface Ribbon {
  /** Its middle, as [x, z], for a `v` that runs from 0 to 1 toward -z. */
  line(v: number): Vec2;
  width: number;
  /** How far above the ground its edges lie. */
  lift: number;
  /** How far its middle rises above its edges. */
  crown?: number;
  columns: number;
  rows: number;
  /** Shows the road's pattern where the road would, so that only its shade tells it apart. */
  matched?: boolean;
  dress?(u: number, v: number, x: number, z: number): void;
}

/** A narrow band that follows a line down the street, and the camber under it. */
export function layRibbon(b: MeshBuilder, plan: GroundPlan, ribbon: Ribbon): void {
  const { line, width, lift, crown = 0, columns, rows, matched, dress } = ribbon;
  const pointAt = (u: number, v: number): Vec3 => {
    const [middle, z] = line(v);
    const x = middle + (u - 0.5) * width;
    return [x, groundHeight(plan, x) + lift + crown * Math.sin(u * Math.PI), z];
  };
  sheet(b, columns, rows, pointAt, {
    uv: matched ? (u, v) => [pointAt(u, v)[0], -line(v)[1]] : undefined,
    dress: (u, v) => dress?.(u, v, pointAt(u, v)[0], line(v)[1]),
  });
}

export function layStrip(
  b: MeshBuilder,
  plan: GroundPlan,
  [left, right]: Vec2,
  span: number,
  columns: number,
  dress: (x: number, z: number) => void,
): void {
  const xAt = (u: number): number => lerp(left, right, u);
  const zAt = (v: number): number => lerp(span / 2, -span / 2, v);
  // Just inside its own edges, so that a strip never takes the height of the next.
  const heightAt = (u: number): number => groundHeight(plan, lerp(left, right, lerp(1e-6, 1 - 1e-6, u)));
  sheet(b, columns, Math.ceil(span / (columns > 2 ? CELL : CELL * 3)), (u, v) => [xAt(u), heightAt(u), zAt(v)], {
    uv: (u, v) => [xAt(u), -zAt(v)],
    dress: (u, v) => dress(xAt(u), zAt(v)),
  });
}
