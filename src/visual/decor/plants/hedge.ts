import { divide, lerp, planar, spread, TURN, type Vec2, type Vec3 } from '../../../core/math.ts';
import { noise } from '../../../core/noise.ts';
import { lump, sheet } from '../../geometry/curved.ts';
import { solidBox } from '../../geometry/declare.ts';
import { card } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { defineProp, length } from '../define-prop.ts';

const HEDGE_SECTION: Vec2[] = [
  [-0.5, -0.1],
  [-0.51, 0.9],
  [-0.44, 1],
  [0.44, 1],
  [0.51, 0.9],
  [0.5, -0.1],
];

/** A hedge of a given section along a path on the ground. */
export function drawHedge(b: MeshBuilder, path: readonly Vec2[], width: number, height: number): void {
  const section = HEDGE_SECTION.filter(([, up]) => width > 0.2 || up !== 0.9);
  const last = path.length - 1;
  const pointAt = (u: number, v: number): Vec3 => {
    const i = Math.round(u * last);
    const [before, after] = [path[Math.max(i - 1, 0)], path[Math.min(i + 1, last)]];
    const heading = Math.atan2(after[1] - before[1], after[0] - before[0]);
    const [aside, up] = section[Math.round(v * (section.length - 1))];
    const [x, z] = path[i];
    return [
      x + Math.sin(heading) * aside * width,
      up * height * (0.94 + noise(x / 32, z / 32, 64) * 0.12),
      z - Math.cos(heading) * aside * width,
    ];
  };
  const travelled = path.map((_, i) =>
    path.slice(1, i + 1).reduce((sum, [x, z], k) => sum + Math.hypot(x - path[k][0], z - path[k][1]), 0),
  );
  const rows = section.length - 1;
  const around = section.map(([aside, up]) => (aside < 0 ? up * height : 2 * height + width - up * height));
  sheet(b.paint('hedge'), last, rows, pointAt, {
    uv: (u, v) => [travelled[Math.round(u * last)], around[Math.round(v * rows)]],
    dress: (_, v) => b.set({ shade: v === 0 || v === 1 ? 0.35 : 1.15 }),
  });
  b.shade = 0.9;
  for (const [x, z] of [path[0], path[last]])
    lump(b, [width * 0.54, height * 0.62, width * 0.54], [x, height * 0.42, z], width > 0.2 ? 8 : 5);
  if (width > 0.2) drawSprigs(b, path, width, height);
}

/** This year's growth, which frays both top edges of a hedge. */
function drawSprigs(b: MeshBuilder, path: readonly Vec2[], width: number, height: number): void {
  const size = 0.2 + width * 0.5;
  for (let i = 1; i < path.length; i++) {
    const [[fromX, fromZ], [toX, toZ]] = [path[i - 1], path[i]];
    const heading = Math.atan2(fromZ - toZ, toX - fromX);
    for (const share of spread(Math.ceil(planar(toX - fromX, toZ - fromZ) / (size * 0.6)), 0, 1)) {
      for (const yaw of [heading, heading + Math.PI]) {
        b.paint('leaves', 'boxwood', b.random.range(0.7, 1.5));
        b.at({ x: lerp(fromX, toX, share), y: height * 0.96 - size * 0.12, z: lerp(fromZ, toZ, share), yaw }, () =>
          b.at({ z: width * 0.5, pitch: b.random.range(-0.8, 0), roll: b.random.range(0, TURN) }, () =>
            card(b, size, size),
          ),
        );
      }
    }
  }
}

/** A clipped box hedge along x. */
export const makeHedge = defineProp(
  'makeHedge',
  { length: length(3, 0.5, 60), height: length(0.8, 0.2, 4), depth: length(0.6, 0.25, 3) },
  (b, { length: span, height, depth }) => {
    const half = Math.max(span - depth, 0.1) / 2;
    drawHedge(
      b,
      divide(Math.ceil(span / 0.7), -half, half).map((x) => [x, 0]),
      depth,
      height,
    );

    solidBox(b, [span, height, depth]);
  },
);
