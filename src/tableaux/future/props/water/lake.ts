import { CatmullRomCurve3, Vector3 } from 'three';
import * as v from 'valibot';
import { divide, fract, GOLDEN_ANGLE, lerp, spread, type Vec2 } from '../../../../core/math.ts';
import { flag } from '../../../../core/options.ts';
import { defineProp } from '../../../../visual/decor/define-prop.ts';
import { emit, solidBox, sound } from '../../../../visual/geometry/declare.ts';
import type { MeshBuilder } from '../../../../visual/geometry/mesh-builder.ts';
import { drawHandrail } from './handrail.ts';
import { drawIce, drawWindrow } from './rink.ts';
import { BARE, drawBanks, drawWaters, type Shore } from './shore.ts';
import { drawReeds, drawWaterLamp, WATER_LEVEL } from './waterside.ts';

/** In [x, z]. The points crowd along the near side, and so do the shore's stations. */
const OUTLINE: Vec2[] = [
  [22, -2],
  [21, 12],
  [13, 14],
  [8, 12.2],
  [3.6, 9.6],
  [2.3, 5.4],
  [1.9, 1],
  [1.3, -3.4],
  [1.4, -7.6],
  [1.9, -11.6],
  [2, -14.8],
  [3.6, -16],
  [5.4, -14.2],
  [6.4, -11.2],
  [10.5, -9.8],
  [19, -9.6],
];
const CURVE = new CatmullRomCurve3(
  OUTLINE.map(([x, z]) => new Vector3(x, 0, z)),
  true,
);
/** The depth along z of each box that keeps walkers off the water, or carries them on the ice. */
const ROW = 0.6;

const shore: Shore = (round, back = 0) => {
  const [point, heading] = [CURVE.getPoint(fract(round)), CURVE.getTangent(fract(round))];
  return [point.x + heading.z * back, point.z - heading.x * back];
};

/** Covers the lake with rows, each from where it enters the water to where it leaves. */
function forEachRow(stations: number[], cover: (x: number, z: number, width: number) => void): void {
  const edge = stations.map((round) => shore(round, 0.1));
  const [near, far] = [Math.min, Math.max].map((most) => most(...edge.map(([, z]) => z)));
  for (const z of spread(Math.ceil((far - near) / ROW), near, far)) {
    const crossings = edge
      .slice(1)
      .flatMap(([toX, toZ], i) => {
        const [fromX, fromZ] = edge[i];
        return fromZ < z === toZ < z ? [] : lerp(fromX, toX, (z - fromZ) / (toZ - fromZ));
      })
      .sort((a, b) => a - b);
    for (let i = 1; i < crossings.length; i += 2)
      cover((crossings[i] + crossings[i - 1]) / 2, z, crossings[i] - crossings[i - 1]);
  }
}

/** Warm water, with lamps afloat. Its near shore is railed. */
function drawOpenWater(b: MeshBuilder, stations: number[]): void {
  sound(b, 'water', [4, 0, -3]);
  drawWaters(b, shore, stations);
  // Boulders would look crude beside the path, and be lost on the far shore.
  drawBanks(b, shore, stations, ([x]) => (x < 3.7 || x > 10 ? BARE : 1), 0.4);
  for (const round of [0.21, 0.26, 0.3, 0.36, 0.62]) {
    const [x, z] = shore(round, -0.4);
    b.at({ x, z, yaw: round * 99 }, () => drawReeds(b));
  }
  for (const [i, out] of spread(9, 0, 1).entries()) {
    const [x, z] = [3 + fract(i / GOLDEN_ANGLE) * (3.6 + out * 2.6), -9.6 + out * 16];
    b.at({ x, z }, () => drawWaterLamp(b));
    if (i % 3 === 2) emit(b, 'mist', [x, 0.6, z + 3], 3 + out * 2, 'fluorescent', 0.9);
  }
  drawHandrail(b, shore, 4 / OUTLINE.length, 10.2 / OUTLINE.length, 9);
  forEachRow(stations, (x, z, width) => solidBox(b, [width, 0.5, ROW], [x, 0.25, z]));
}

/**
 * Water that lies toward +x, from 1.3 m beside the origin. A `frozen` one has been swept for skating, and can be walked on.
 * It lies at the level of the road, so its street must have no kerbs and no gutter.
 */
export const makeLake = defineProp('lake', { frozen: v.optional(flag, false) }, (b, { frozen }) => {
  const stations = divide(OUTLINE.length * 6, 0, 1);
  if (!frozen) return drawOpenWater(b, stations);
  drawIce(b, shore, stations);
  forEachRow(stations, (x, z, width) => {
    const ice = [{ kind: 'box', x, z, halfX: width / 2, halfZ: ROW * 0.51, height: WATER_LEVEL } as const];
    b.declare({ floors: ice, hazards: ice });
  });
  drawWindrow(b, shore, 3.4 / OUTLINE.length, 14.4 / OUTLINE.length);
});
