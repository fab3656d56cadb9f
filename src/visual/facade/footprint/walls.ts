import { lerp, planar, type Vec2 } from '../../../core/math.ts';

/** A line of the plan with an inner side: the points where `nx * x + nz * z <= at`. */
export interface Line {
  nx: number;
  nz: number;
  at: number;
}

/** A stretch of such a line, from left to right as seen from outside. */
export interface Stretch extends Line {
  from: Vec2;
  to: Vec2;
  width: number;
}

/** One wall of a house, in plan. */
export interface WallLine extends Stretch {
  /** A flank is a wall that a front turns into, and that a neighbour may lean on. */
  role: 'front' | 'flank' | 'back' | 'court';
  /** The ground's level at its two ends. */
  levels: Vec2;
}

/** Walls that close on themselves. Each starts where the one before it ends. */
export type Ring = readonly WallLine[];

/** A jetty moves no corner by more than this many times its own reach. */
const GREATEST_DRIFT = 3;

export const depthBehind = ({ nx, nz, at }: Line, point: Vec2): number => at - nx * point[0] - nz * point[1];

/** 1 for lines that face the same way, 0 for square ones, and -1 for opposite ones. */
export const agreement = (a: Line, b: Line): number => a.nx * b.nx + a.nz * b.nz;

/** By how much the walls turn from one to the next. It is negative in a corner that is seen from within. */
export const turnBetween = (a: Line, b: Line): number => Math.atan2(a.nz * b.nx - a.nx * b.nz, agreement(a, b));

export const before = <Item>(ring: readonly Item[], i: number): Item => ring[(i + ring.length - 1) % ring.length];
export const after = <Item>(ring: readonly Item[], i: number): Item => ring[(i + 1) % ring.length];

export function stretchOf(from: Vec2, to: Vec2): Stretch {
  const width = planar(to[0] - from[0], to[1] - from[1]);
  const [nx, nz] = [(from[1] - to[1]) / width, (to[0] - from[0]) / width];
  return { from, to, width, nx, nz, at: nx * from[0] + nz * from[1] };
}

/** In it, x runs along the stretch from its middle, and +z is outdoors. */
export const frameOf = ({ from, to, nx, nz }: Stretch, y = 0): { x: number; y: number; z: number; yaw: number } => ({
  x: (from[0] + to[0]) / 2,
  y,
  z: (from[1] + to[1]) / 2,
  yaw: Math.atan2(nx, nz),
});

/** The x of a point, in the frame of a stretch. */
export const alongOf = ({ from, nx, nz, width }: Stretch, point: Vec2): number =>
  (point[0] - from[0]) * nz - (point[1] - from[1]) * nx - width / 2;

/** The point of the plan at `x` along a stretch, and `depth` behind it. */
export function pointBehind({ from, to, nx, nz, width }: Stretch, x: number, depth: number): Vec2 {
  const share = x / width + 0.5;
  return [lerp(from[0], to[0], share) - nx * depth, lerp(from[1], to[1], share) - nz * depth];
}

/** How the corner of two lines moves when each moves outward by its own distance. */
function driftOf(a: Line, outA: number, b: Line, outB: number): Vec2 {
  const sine = a.nx * b.nz - a.nz * b.nx;
  if (outA === outB) {
    const reach = outA && outA / (1 + agreement(a, b));
    return [(a.nx + b.nx) * reach, (a.nz + b.nz) * reach];
  }
  return [(outA * b.nz - outB * a.nz) / sine, (outB * a.nx - outA * b.nx) / sine];
}

/** The same walls, each moved outward by its own distance, and lengthened or shortened so that they still meet. */
export function shifted(ring: Ring, outOf: (wall: WallLine, index: number) => number): Ring {
  const outs = ring.map(outOf);
  const corners = ring.map((wall, i): Vec2 => {
    const [dx, dz] = driftOf(before(ring, i), before(outs, i), wall, outs[i]);
    return [wall.from[0] + dx, wall.from[1] + dz];
  });
  return ring.map(({ nx, nz, at, role, levels }, i) => {
    const [from, to] = [corners[i], after(corners, i)];
    const width = (to[0] - from[0]) * nz - (to[1] - from[1]) * nx;
    return { from, to, width, nx, nz, at: at + outs[i], role, levels };
  });
}

/** The walls of a storey whose fronts stand `overhang` out from those of the ground floor. */
export const oversailing = (ring: Ring, overhang: number): Ring =>
  overhang ? shifted(ring, ({ role }) => (role === 'front' ? overhang : 0)) : ring;

/** Whether the fronts can move so far, with no corner flying off and no wall dwindling away. */
export const canOversail = (ring: Ring, overhang: number): boolean =>
  oversailing(ring, overhang).every(
    ({ from, width }, i) =>
      width > ring[i].width * (ring[i].role === 'front' ? 0.75 : 0.3) &&
      planar(from[0] - ring[i].from[0], from[1] - ring[i].from[1]) <= GREATEST_DRIFT * Math.abs(overhang),
  );
