import { divide, spread, TURN, type Vec2, type Vec3 } from '../../../core/math.ts';
import { beam, box, OPEN_ENDED } from '../../geometry/boxes.ts';
import { drum, lathe, rod, tube } from '../../geometry/curved.ts';
import { band } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import type { SurfaceName } from '../../materials/surfaces.ts';
import type { Tint } from '../../palette.ts';

/** A wrought bracket that leaves a wall at the origin and reaches along +z, with a scroll in its angle. */
export function drawBracket(b: MeshBuilder, reach: number, scrollAbove = false): void {
  const drop = Math.min(reach * 0.55, 0.45) * (scrollAbove ? 1 : -1);
  const curl = Math.abs(drop) * 0.3;
  b.paint('iron');
  beam(b, [0, 0, -0.05], [0, 0, reach + 0.06], 0.03, 0.035, { omit: ['bottom'] });
  const scroll = divide(7, 0, 1).map((t): Vec3 => {
    const radius = curl * (1 - t * 0.7);
    return [
      0,
      Math.sign(drop) * (curl + Math.cos(t * TURN * 1.1) * radius),
      reach * 0.62 + Math.sin(t * TURN * 1.1) * radius,
    ];
  });
  tube(b, [[0, drop, -0.03], [0, drop * 0.78, reach * 0.25], ...scroll], 0.014, 3);
}

/** A ring in the xy plane. */
export function drawRing(b: MeshBuilder, [x, y, z]: Vec3, radius: number, thickness: number, segments = 6): void {
  tube(
    b,
    divide(segments, 0, TURN).map((turn): Vec3 => [x + Math.sin(turn) * radius, y + Math.cos(turn) * radius, z]),
    thickness,
    3,
  );
}

/** A cast-iron column on the origin, in the builder's paint. */
export function drawIronColumn(b: MeshBuilder, radius: number, height: number): void {
  const at = (share: number, y: number): Vec2 => [radius * share, y];
  const neck = height - radius * 4;
  lathe(
    b,
    [
      at(1.7, -0.1),
      at(1.7, radius * 2),
      at(1.25, radius * 2.6),
      at(1.25, radius * 7),
      at(1.5, radius * 7.4),
      at(1, radius * 8),
      at(0.85, neck),
      at(1.25, neck + radius * 0.3),
      at(0.9, neck + radius),
      at(2.1, height - radius * 0.5),
      at(2.1, height),
    ],
    7,
  );
}

/** A lattice girder along x, standing on y = 0: two booms and posts, with a cut-out web. */
export function drawGirder(b: MeshBuilder, span: number, depth: number, color: Tint): void {
  const boom = 0.06 + depth * 0.07;
  b.paint('plating', color);
  for (const y of [0, depth]) box(b, [span, boom, boom * 1.4], [0, y, 0], { upright: true });
  for (const x of divide(Math.max(1, Math.round(span / depth / 1.5)), boom - span / 2, span / 2 - boom))
    box(b, [boom * 0.7, depth, boom], [x, depth / 2, 0], OPEN_ENDED);
  band(b.paint('lattice', color), span, depth);
}

/** The path of a railing that leaves a wall at z = 0, goes round a ledge, and comes back. */
export const aroundLedge = (halfWidth: number, reach: number): Vec2[] => [
  [-halfWidth, 0],
  [-halfWidth, reach],
  [halfWidth, reach],
  [halfWidth, 0],
];

/** A cut-out railing along a path of [x, z], under a handrail that is seen even edge on. */
export function drawRailing(
  b: MeshBuilder,
  path: readonly Vec2[],
  height: number,
  surface: SurfaceName,
  color: Tint,
): void {
  let along = 0;
  b.paint(surface, color);
  const posts = path.map(([x, z], i) => {
    const [from, to] = [path[i - 1] ?? path[i], path[i + 1] ?? path[i]];
    const normal: Vec3 = [from[1] - to[1], 0, to[0] - from[0]];
    along += Math.hypot(x - from[0], z - from[1]) / height;
    return [b.vertex([x, 0, z], normal, along, 0), b.vertex([x, height, z], normal, along, 1)];
  });
  for (let i = 1; i < posts.length; i++) b.quad(posts[i - 1][0], posts[i][0], posts[i][1], posts[i - 1][1]);
  b.paint('enamel', color);
  for (let i = 1; i < path.length; i++)
    rod(b, [path[i - 1][0], height, path[i - 1][1]], [path[i][0], height, path[i][1]], 0.024, 3);
}

/** A cast wheel about y, in the builder's paint. */
export function drawIronWheel(b: MeshBuilder, radius: number, spokes: number, sides = 12): void {
  const [rim, half] = [radius * 0.88 - 0.02, 0.03 + radius * 0.045];
  lathe(
    b,
    [
      [rim, -half],
      [radius, -half],
      [radius, half],
      [rim, half],
      [rim, -half],
    ],
    sides,
  );
  drum(b, radius * 0.17, -half * 1.5, half * 1.5, 6);
  for (const yaw of spread(spokes, 0, TURN))
    b.at({ yaw }, () => rod(b, [0, 0, 0], [0, 0, radius * 0.9], [half * 0.8, half * 0.5], 4));
}
