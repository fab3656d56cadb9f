import * as v from 'valibot';
import {
  clamp,
  divide,
  GOLDEN_ANGLE,
  lerp,
  SIDES,
  smoothstep,
  spread,
  TURN,
  type Vec2,
  type Vec3,
} from '../../core/math.ts';
import { noise } from '../../core/noise.ts';
import { flag, measure } from '../../core/options.ts';
import { defineProp, length } from '../../visual/decor/define-prop.ts';
import { paintCover } from '../../visual/facade/garden/trimmings.ts';
import { lump, stitch } from '../../visual/geometry/curved.ts';
import { emit, solidBox, sound } from '../../visual/geometry/declare.ts';
import { loft } from '../../visual/geometry/loft.ts';
import type { MeshBuilder } from '../../visual/geometry/mesh-builder.ts';
import { OPEN_WATER } from '../../visual/materials/glsl/weathering.ts';
import { BOARDWALK_WIDTH, type Course, drawBoardwalk } from './boardwalk.ts';
import { WINTER_PLANTS } from './border.ts';
import { BOXINESS, boxy } from './boxy.ts';
import { drawReeds, drawWaterLamp, WATER_LEVEL } from './waterside.ts';

/** The snow behind the quay: how far back from the shore, and how high. */
const BANK: Vec2[] = [
  [-0.04, 0.3],
  [-0.02, 0.38],
  [0.12, 0.44],
  [0.5, 0.42],
  [0.9, 0.26],
  [1.4, -0.05],
];

const QUAY: Vec2[] = [
  [-0.06, 0],
  [0.03, 0.34],
];

/** From the shore inward: how far back from it, how wet, and how pale. */
const SHALLOWS: Vec3[] = [
  [0.2, 0.3, 1.5],
  [-0.35, 0.9, 1.5],
  [-0.7, OPEN_WATER * 0.7, 1.8],
];

/** A point of the shore, or `back` metres inland, for a share of the way round. */
type Shore = (round: number, back?: number) => Vec2;

function shoreOf(width: number, span: number, seed: number): Shore {
  return (round, back = 0) => {
    const bay = noise(round, 0, 13, 1, seed) * 0.7 + 0.2;
    const out = back - bay;
    return [boxy(Math.cos(round * TURN)) * (width / 2 + out), boxy(Math.sin(round * TURN)) * (span / 2 + out)];
  };
}

/** Snow lies on the ice at its edge, and thins toward the open water. */
function drawShallows(b: MeshBuilder, shore: Shore, stations: number[]): void {
  const first = b.paint('stillWater', 'dove').vertexCount;
  for (const [back, wetness, shade] of SHALLOWS) {
    b.set({ wetness, shade });
    for (const round of stations) {
      const [x, z] = shore(1 - round, back);
      b.put(x, WATER_LEVEL, z, 0, 1, 0, x, z);
    }
  }
  stitch(b, first, stations.length - 1, SHALLOWS.length - 1);
  const middle = b.set({ wetness: OPEN_WATER, shade: 2.6 }).put(0, WATER_LEVEL, 0, 0, 1, 0, 0, 0);
  for (let at = middle - stations.length; at < middle - 1; at++) b.triangle(at, at + 1, middle);
}

/** A ragged shelf of ice, white at the shore and clear at its edge. */
function drawIce(b: MeshBuilder, shore: Shore, stations: number[]): void {
  const seed = b.random.integer(0, 99);
  const reaches = stations.map(
    (round) => 0.35 + noise(round, 0, 17, 1, seed) ** 2 * 1.1 + (round % 1 ? b.random.jitter(0.1) : 0),
  );
  const first = b.paint('stillWater', 'glacier').vertexCount;
  for (const [out, wetness, shade] of [
    [0, 0.06, 3],
    [0.6, 0.45, 3],
    [1, 0.9, 5],
  ])
    for (const [i, round] of stations.entries()) {
      const [x, z] = shore(1 - round, -out * reaches[i]);
      b.set({ wetness, shade }).put(x, WATER_LEVEL + 0.015, z, 0, 1, 0, x, z);
    }
  stitch(b, first, stations.length - 1, 2);
}

/** A shore of boulders, and behind it a planted bank under snow. */
function drawBanks(b: MeshBuilder, shore: Shore, stations: number[], clearAt: (point: Vec2) => number): void {
  const seed = b.random.integer(0, 99);
  const ring = ([back, y]: Vec2): Vec3[] =>
    stations.map((round) => {
      const [x, z] = shore(round, back + (noise(round, 0, stations.length >> 2, 1, seed + 1) - 0.6) * 0.4);
      return [
        x,
        y *
          lerp(0.6, 1.4, noise(round, Math.max(back - 0.12, 0) / 4, 23, 6, seed)) *
          lerp(0.1, 1, clearAt(shore(round))),
        z,
      ];
    });
  loft(paintCover(b).set({ wetness: 0.06 }), BANK.map(ring));
  loft(b.paint('stone', 'dove'), QUAY.map(ring));
  for (const round of stations) {
    const [x, z] = shore(round, b.random.range(-0.42, -0.08));
    if (clearAt([x, z]) < 0.9 || noise(round, 0, 19, 1, seed + 2) < 0.36) continue;
    const size = 0.13 + b.random.next() ** 2.5 * 0.42;
    b.at({ x, y: 0.06, z, yaw: round * 99, roll: b.random.jitter(0.4) }, () =>
      lump(b.paint('stoneLight', 'granite', b.random.range(0.6, 1.1)), [size, size * 0.75, size * 0.8], [0, 0, 0], 6),
    );
  }
  for (const round of stations) {
    const [x, z] = shore(round, 0.6);
    if (clearAt([x, z]) < 1 || noise(round, 0, 29, 1, seed) < 0.45) continue;
    b.at({ x, y: 0.35, z, yaw: round * 99 }, () => b.random.pick(WINTER_PLANTS)(b));
  }
}

/** Keeps walkers out of the water, a row at a time, and off all of it but the boardwalk. */
function fence(b: MeshBuilder, width: number, span: number, course?: Course): void {
  const rows = Math.ceil(span / 0.8);
  for (const z of spread(rows, -span / 2, span / 2)) {
    const half = (width / 2 + 0.1) * (1 - Math.abs((2 * z) / span) ** (2 / BOXINESS)) ** (BOXINESS / 2);
    for (const side of SIDES) {
      const inner = course ? clamp(course(z) + side * (BOARDWALK_WIDTH / 2 - 0.1), -half, half) : 0;
      const across = half - side * inner;
      if (across > 0) solidBox(b, [across, 0.5, span / rows], [inner + (side * across) / 2, 0.25, z]);
    }
  }
}

/** Warm water along z that steams between banks of snow. A boardwalk may run down it, at `boardwalk` along x. */
export const makePond = defineProp(
  'pond',
  {
    length: length(8, 4, 30),
    width: length(4, 3, 14),
    boardwalk: v.optional(measure(-5, 5)),
    ice: v.optional(flag, false),
  },
  (b, { length: span, width, boardwalk, ice }) => {
    sound(b, 'water');
    const shore = shoreOf(width, span, b.random.integer(0, 99));
    const stations = divide(Math.ceil((span + width) * 4), 0, 1);
    const course: Course | undefined =
      boardwalk === undefined ? undefined : (z) => boardwalk - Math.sin((z / span + 0.3) * TURN * 0.8) * 0.45;
    const clearAt = ([x, z]: Vec2): number => (course ? smoothstep(1.8, 2.6, Math.abs(x - course(z))) : 1);

    drawShallows(b, shore, stations);
    drawBanks(b, shore, stations, clearAt);
    if (ice) drawIce(b, shore, stations);
    for (const [i, round] of spread(Math.ceil((span + width) * 0.4), 0, 1).entries()) {
      const [x, z] = shore(round + b.random.jitter(0.02), -0.35);
      if (clearAt([x, z]) < 1) continue;
      b.at({ x, z, yaw: i }, () => drawReeds(b));
      if (i % 2) emit(b, 'mist', [x * 0.7, 0.45, z * 0.9], 2, 'fluorescent', 0.6);
    }
    for (const [i, out] of spread(Math.round((span * width) / 13), 0.05, 0.55).entries()) {
      const [x, z] = shore((i * GOLDEN_ANGLE) / TURN).map((value) => value * Math.sqrt(out));
      if (clearAt([x, z]) > 0.5) b.at({ x, z }, () => drawWaterLamp(b));
    }
    if (course) drawBoardwalk(b, course, span + 1.6, ice);
    fence(b, width, span, course);
  },
);
