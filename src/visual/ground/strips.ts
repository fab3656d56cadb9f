import { lerp, smoothstep, type Vec2 } from '../../core/math.ts';
import { noise } from '../../core/noise.ts';
import { sheet } from '../geometry/curved.ts';
import type { MeshBuilder } from '../geometry/mesh-builder.ts';
import { type GroundPlan, groundHeight } from './ground-plan.ts';

/** Metres between the vertices of the road. */
export const CELL = 0.75;

/** From 1 inside any of the patches to 0 around them. */
const cover = (patches: GroundPlan['puddles'], x: number, z: number): number =>
  Math.max(
    0,
    ...patches.map((each) =>
      smoothstep(each.radius * 1.35, each.radius * 0.45, Math.hypot(x - each.x, (z - each.z) * 0.75)),
    ),
  );

/** Wheels and feet wear a winding track, which is darker and holds the rain. */
export function wear(plan: GroundPlan, x: number, z: number): { shade: number; wetness: number; grime: number } {
  const track = Math.abs(x - Math.sin(z * 0.21) * 0.9);
  const rut = smoothstep(0.6, 0.1, Math.abs(track - 1.15));
  const edge = smoothstep(0.9, 0, Math.abs(Math.abs(x) - plan.halfWidth + 0.1));
  const puddle = cover(plan.puddles, x, z);
  const patch = noise(x / 64, z / 64, 26, 20, 3);
  return {
    shade: lerp(0.72, 1.2, patch) * (1 - rut * 0.26 - edge * 0.25),
    wetness: 0.1 + rut * 0.22 + edge * 0.15 + puddle * 0.95,
    grime: plan.earth * (0.24 + rut * 0.36 + edge * 0.45 + cover(plan.straw, x, z) * 0.5) * (1 - puddle * 0.7),
  };
}

export function layStrip(
  b: MeshBuilder,
  plan: GroundPlan,
  [left, right]: Vec2,
  span: number,
  columns: number,
  dress: (x: number, z: number) => void,
): void {
  // Just inside its own edges, so that a strip never takes the height of the next.
  const at = (u: number, v: number): Vec2 => [lerp(left, right, u), lerp(span / 2, -span / 2, v)];
  const heightAt = (u: number): number => groundHeight(plan, lerp(left, right, lerp(1e-6, 1 - 1e-6, u)));
  sheet(
    b,
    columns,
    Math.ceil(span / (columns > 2 ? CELL : CELL * 3)),
    (u, v) => [at(u, v)[0], heightAt(u), at(u, v)[1]],
    {
      uv: (u, v) => [at(u, v)[0], -at(u, v)[1]],
      dress: (u, v) => dress(...at(u, v)),
    },
  );
}
