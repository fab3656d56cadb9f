import { divide, planar, QUARTER_TURN, SIDES, spread, TURN, type Vec2, type Vec3 } from '../../../core/math.ts';
import { noise } from '../../../core/noise.ts';
import { defineProp, length } from '../../../visual/decor/define-prop.ts';
import { box } from '../../../visual/geometry/boxes.ts';
import { solidBox } from '../../../visual/geometry/declare.ts';
import { card } from '../../../visual/geometry/faces.ts';
import { loft } from '../../../visual/geometry/loft.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';
import type { Tint } from '../../../visual/palette.ts';

const SOIL = 0.05;
const BOX = { half: 0.13, height: 0.36 };
/** From the left foot of a hedge to its right, in shares of its size. */
const SECTION: Vec2[] = [
  [-0.9, 0],
  [-1, 0.7],
  [-0.5, 1],
  [0.5, 1],
  [1, 0.7],
  [0.9, 0],
];
/** About the length of one loop of the knot, in metres. */
const LOOP = 2.4;
const CLUMPS_APART = 0.27;
const IN_LOOPS = ['rose', 'madder', 'cream'] as const;

/** A rounded hedge along a path, in a fur of loose leaves. */
function drawRoundedHedge(b: MeshBuilder, path: readonly Vec2[]): void {
  const stations = path.map(([x, z], i) => {
    const [before, after] = [path[i - 1] ?? path[i], path[i + 1] ?? path[i]];
    return {
      x,
      z,
      yaw: Math.atan2(after[0] - before[0], after[1] - before[1]),
      run: planar(after[0] - before[0], after[1] - before[1]) / 2,
    };
  });
  const line = ([aside, up]: Vec2): Vec3[] =>
    stations.map(({ x, z, yaw }) => [
      x + Math.cos(yaw) * aside * BOX.half,
      up * BOX.height * (0.85 + noise(x / 16, z / 16, 30) * 0.3),
      z - Math.sin(yaw) * aside * BOX.half,
    ]);
  loft(b.paint('hedge', 'leaf', 0.8), SECTION.map(line));
  for (const { x, z, yaw, run } of stations)
    for (const along of spread(Math.ceil(run / 0.1), -run / 2, run / 2))
      for (const side of SIDES) {
        b.paint('boxLeaves', 'boxwood', b.random.range(0.8, 1.7));
        b.at({ x, y: BOX.height * 0.5, z, yaw: yaw + side * QUARTER_TURN }, () =>
          b.at({ x: along, pitch: -b.random.range(0.3, 1.5), yaw: b.random.jitter(1.2) }, () =>
            b.at({ z: BOX.half * 1.2, roll: b.random.range(0, TURN) }, () => card(b, 0.3, 0.3)),
          ),
        );
      }
}

function drawTulips(b: MeshBuilder, color: Tint, height: number): void {
  const tall = height * b.random.range(0.85, 1.15);
  b.paint('tulips', color, b.random.range(0.7, 1.3)).sway = 0.008;
  for (const yaw of [0, QUARTER_TURN]) b.at({ y: tall / 2, yaw }, () => card(b, tall * 0.8, tall, [0, 0.6, 1]));
}

/** Two hedges of box that plait along z inside a third. Tulips fill their loops, and low flowers the bays between. */
export const makeKnotGarden = defineProp(
  'knotGarden',
  { width: length(3, 2, 6), length: length(6, 3, 14) },
  (b, { width, length: span }) => {
    const [right, far] = [width / 2 - BOX.half, span / 2 - BOX.half];
    const loops = Math.max(1, Math.round(span / LOOP));
    const loopAt = (z: number): number => ((z + far) / (2 * far)) * loops;
    const swing = (z: number): number => Math.sin(loopAt(z) * Math.PI) * (right - 0.42);
    box(b.paint('turf', 'forest'), [2 * right, 0.1, 2 * far], [0, SOIL - 0.05, 0], { omit: ['bottom'], upright: true });
    for (const side of SIDES) {
      drawRoundedHedge(
        b,
        divide(loops * 10, -far, far).map((z) => [side * swing(z), z]),
      );
      drawRoundedHedge(
        b,
        divide(Math.ceil(span), -span / 2, span / 2).map((z) => [side * right, z]),
      );
      drawRoundedHedge(
        b,
        divide(Math.ceil(width), -right, right).map((x) => [x, side * far]),
      );
    }
    for (const z of spread(Math.round(span / CLUMPS_APART), 0.2 - far, far - 0.2))
      for (const x of spread(Math.round(width / CLUMPS_APART) - 2, 0.2 - right, right - 0.2)) {
        const outside = Math.abs(x) - Math.abs(swing(z));
        const place = {
          x: x + b.random.jitter(0.08),
          y: SOIL,
          z: z + b.random.jitter(0.08),
          yaw: b.random.range(0, TURN),
        };
        if (outside < -0.3)
          b.at(place, () =>
            drawTulips(b, b.random.chance(0.04) ? 'white' : IN_LOOPS[Math.floor(loopAt(z)) % IN_LOOPS.length], 0.54),
          );
        else if (outside > 0.25) b.at(place, () => drawTulips(b, 'lavender', 0.38));
      }
    solidBox(b, [width, 0.4, span]);
  },
);
