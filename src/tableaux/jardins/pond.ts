import * as v from 'valibot';
import { divide, GOLDEN_ANGLE, lerp, SIDES, smoothstep, spread, TURN, type Vec2, type Vec3 } from '../../core/math.ts';
import { noise } from '../../core/noise.ts';
import { measure } from '../../core/options.ts';
import { defineProp, length } from '../../visual/decor/define-prop.ts';
import { paintCover } from '../../visual/facade/garden/trimmings.ts';
import { emit, solidBox, sound } from '../../visual/geometry/declare.ts';
import { loft } from '../../visual/geometry/loft.ts';
import type { MeshBuilder } from '../../visual/geometry/mesh-builder.ts';
import { OPEN_WATER } from '../../visual/materials/glsl/weathering.ts';
import { BOARDWALK_WIDTH, type Course, drawBoardwalk } from './boardwalk.ts';
import { drawBoulder, drawReeds, drawWaterLamp, WATER_LEVEL } from './waterside.ts';

/** The snow that overhangs the water: how far back from the shore, and how high. */
const BANK: Vec2[] = [
  [0.06, 0.05],
  [-0.08, 0.17],
  [-0.02, 0.32],
  [0.24, 0.42],
  [0.65, 0.4],
  [1.1, 0.25],
  [1.6, -0.05],
];

/** A point of the shore, or `back` metres inland, for a share of the way round. */
type Shore = (round: number, back?: number) => Vec2;

function shoreOf(width: number, span: number, seed: number): Shore {
  const squared = (value: number): number => Math.sign(value) * Math.abs(value) ** 0.72;
  return (round, back = 0) => {
    const bay = noise(round, 0, 13, 1, seed) * 0.7 + noise(round, 0, 37, 1, seed) * 0.55 * smoothstep(1, 0, back);
    const out = back - bay;
    return [squared(Math.cos(round * TURN)) * (width / 2 + out), squared(Math.sin(round * TURN)) * (span / 2 + out)];
  };
}

function drawBanks(b: MeshBuilder, shore: Shore, stations: number[], clearAt: (point: Vec2) => number): void {
  const seed = b.random.integer(0, 99);
  const ring = ([back, y]: Vec2): Vec3[] =>
    stations.map((round) => {
      const [x, z] = shore(round, back);
      return [x, y * lerp(0.4, 1.45, noise(round, back / 4, 37, 6, seed)) * lerp(0.2, 1, clearAt([x, z])), z];
    });
  loft(paintCover(b).set({ wetness: 0.06 }), BANK.map(ring));
}

/** Keeps walkers out of the water, a row at a time, and off all of it but the boardwalk. */
function fence(b: MeshBuilder, width: number, span: number, course?: Course): void {
  const rows = Math.ceil(span / 0.8);
  for (const z of spread(rows, -span / 2, span / 2)) {
    const half = (width / 2 - 0.2) * (1 - Math.abs((2 * z) / span) ** 2.8) ** 0.36;
    for (const side of SIDES) {
      const inner = course ? course(z) + side * (BOARDWALK_WIDTH / 2 - 0.1) : 0;
      const across = half - side * inner;
      if (across > 0) solidBox(b, [across, 0.5, span / rows], [inner + (side * across) / 2, 0.25, z]);
    }
  }
}

/** Warm water along z that steams between banks of snow. A boardwalk may run down it, at `boardwalk` along x. */
export const makePond = defineProp(
  'pond',
  { length: length(8, 4, 30), width: length(4, 3, 14), boardwalk: v.optional(measure(-5, 5)) },
  (b, { length: span, width, boardwalk }) => {
    sound(b, 'water');
    const shore = shoreOf(width, span, b.random.integer(0, 99));
    const stations = divide(Math.ceil((span + width) * 4.5), 0, 1);
    const course: Course | undefined =
      boardwalk === undefined ? undefined : (z) => boardwalk - Math.sin((z / span + 0.3) * TURN * 0.8) * 0.45;
    const clearAt = ([x, z]: Vec2): number => (course ? smoothstep(1, 1.9, Math.abs(x - course(z))) : 1);

    b.paint('stillWater', 'blueWash', 0.2).wetness = OPEN_WATER;
    loft(b, [
      stations.map((round) => [shore(round, 0.2)[0], WATER_LEVEL, shore(round, 0.2)[1]] as const).reverse(),
      stations.map((): Vec3 => [0, WATER_LEVEL, 0]),
    ]);
    drawBanks(b, shore, stations, clearAt);
    for (const [i, round] of spread(Math.ceil((span + width) * 0.9), 0, 1).entries()) {
      const [x, z] = shore(round + b.random.jitter(0.015), i % 2 ? -b.random.range(0, 0.8) : 0);
      if (clearAt([x, z]) < 1) continue;
      b.at({ x, z, yaw: i }, () => (i % 2 ? drawBoulder(b, b.random.range(0.2, 0.5)) : drawReeds(b)));
      if (i % 3 === 0) emit(b, 'mist', [x * 0.8, 0.45, z * 0.9], 2, 'white', 1.2);
    }
    for (const [i, out] of spread(Math.round((span * width) / 16), 0.05, 0.72).entries()) {
      const [x, z] = shore((i * GOLDEN_ANGLE) / TURN).map((value) => value * Math.sqrt(out));
      if (clearAt([x, z]) > 0.5) b.at({ x, z }, () => drawWaterLamp(b));
    }
    if (course) drawBoardwalk(b, course, span + 1.6);
    fence(b, width, span, course);
  },
);
