import { lerp, QUARTER_TURN, type Vec2, type Vec3 } from '../../../../core/math.ts';
import { noise } from '../../../../core/noise.ts';
import { paintCover } from '../../../../visual/facade/garden/trimmings.ts';
import { lump, stitch } from '../../../../visual/geometry/curved.ts';
import { plate } from '../../../../visual/geometry/faces.ts';
import { loft } from '../../../../visual/geometry/loft.ts';
import type { MeshBuilder } from '../../../../visual/geometry/mesh-builder.ts';
import { OPEN_WATER } from '../../../../visual/materials/glsl/weathering.ts';
import { WINTER_PLANTS } from '../plants/border.ts';
import { WATER_LEVEL } from './waterside.ts';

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

/** A line round a sheet of water or ice: how far back from the shore it runs, and how wet and pale the sheet is there. */
export interface Contour {
  back: number;
  wetness?: number;
  shade?: number;
}

/** From the shore inward. Snow lies on the ice at the edge, and thins toward the open water. */
const ICY_SHALLOWS: Contour[] = [
  { back: 0.2, wetness: 0.3, shade: 1.5 },
  { back: -0.35, wetness: 0.9, shade: 1.5 },
  { back: -0.7, wetness: OPEN_WATER, shade: 2.6 },
];
const PLAIN_SHALLOWS: Contour[] = ICY_SHALLOWS.map(({ back }) => ({ back }));

/** A point of the shore, or `back` metres inland, for a share of the way round. */
export type Shore = (round: number, back?: number) => Vec2;

/** Lays a sheet in the present paint, from the shore inward. Between its contours, its texture's v is z times `vSign`. */
export function laySheet(b: MeshBuilder, shore: Shore, stations: number[], contours: Contour[], vSign = 1): void {
  const first = b.vertexCount;
  for (const { back, ...finish } of contours) {
    b.set(finish);
    for (const round of stations) {
      const [x, z] = shore(1 - round, back);
      b.put(x, WATER_LEVEL, z, 0, 1, 0, x, z * vSign);
    }
  }
  stitch(b, first, stations.length - 1, contours.length - 1);
  const inmost = contours[contours.length - 1].back;
  const open = stations.slice(1).map((round): Vec2 => {
    const [x, z] = shore(1 - round, inmost);
    return [x, -z];
  });
  b.at({ y: WATER_LEVEL, pitch: -QUARTER_TURN }, () => plate(b, open));
}

export function drawWaters(b: MeshBuilder, shore: Shore, stations: number[]): void {
  if (b.mats.theme.weather.wetness > 0) {
    laySheet(b.paint('stillWater', 'dove'), shore, stations, ICY_SHALLOWS);
    return;
  }
  // In a dry theme the ground mirrors nothing, so the water is a fountain's, over a bed that hides the road.
  b.at({ y: -0.01 }, () => laySheet(b.paint('matte', 'mud'), shore, stations, PLAIN_SHALLOWS));
  laySheet(b.paint('water'), shore, stations, PLAIN_SHALLOWS);
}

/** A bank that stands at no more than this share of its height has no boulders and no plants. */
export const BARE = 0.9;

/** A shore of boulders, and behind it a planted bank under snow. `standingAt` lowers it in places; `size` shrinks it all. */
export function drawBanks(
  b: MeshBuilder,
  shore: Shore,
  stations: number[],
  standingAt: (point: Vec2) => number,
  size = 1,
): void {
  const seed = b.random.integer(0, 99);
  const ring = ([back, y]: Vec2): Vec3[] =>
    stations.map((round) => {
      const [x, z] = shore(round, (back + (noise(round, 0, stations.length >> 2, 1, seed + 1) - 0.6) * 0.4) * size);
      return [
        x,
        y *
          Math.sqrt(size) *
          lerp(0.6, 1.4, noise(round, Math.max(back - 0.12, 0) / 4, 23, 6, seed)) *
          lerp(0.1, 1, standingAt(shore(round))),
        z,
      ];
    });
  loft(paintCover(b).set({ wetness: 0.06 }), BANK.map(ring));
  loft(b.paint('stone', 'dove'), QUAY.map(ring));
  for (const round of stations) {
    const [x, z] = shore(round, b.random.range(-0.42, -0.08));
    if (standingAt([x, z]) <= BARE || noise(round, 0, 19, 1, seed + 2) < 0.36) continue;
    const girth = 0.13 + b.random.next() ** 2.5 * 0.42 * size;
    b.at({ x, y: 0.06, z, yaw: round * 99, roll: b.random.jitter(0.4) }, () =>
      lump(
        b.paint('stoneLight', 'granite', b.random.range(0.6, 1.1)),
        [girth, girth * 0.75, girth * 0.8],
        [0, 0, 0],
        6,
      ),
    );
  }
  for (const round of stations) {
    const [x, z] = shore(round, 0.6 * size);
    if (standingAt([x, z]) < 1 || noise(round, 0, 29, 1, seed) < 0.45) continue;
    b.at({ x, y: 0.35 * Math.sqrt(size), z, yaw: round * 99 }, () => b.random.pick(WINTER_PLANTS)(b));
  }
}
