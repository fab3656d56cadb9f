import { CubicBezierCurve, Vector2 } from 'three';
import { add, cross, normalize, SIDES, scale, spread, subtract, TURN, type Vec3 } from '../../core/math.ts';
import { stitch } from '../../visual/geometry/curved.ts';
import type { MeshBuilder } from '../../visual/geometry/mesh-builder.ts';

/** A point of a stem that flares into a crown, by its heading, its share of the way up, and the metres inside it. */
export type Trumpet = (turn: number, up: number, inset?: number) => Vec3;

/** Of the radius: how much higher the crown is toward +z. */
const TILT = 0.13;

export function trumpetOf(radius: number, height: number, foot: number): Trumpet {
  const profile = new CubicBezierCurve(
    new Vector2(foot, -0.1),
    new Vector2(0, height * 0.4),
    new Vector2(0, height * 0.88),
    new Vector2(radius, height),
  );
  return (turn, up, inset = 0) => {
    const [point, heading] = [profile.getPoint(up), profile.getTangent(up)];
    const reach = point.x - heading.y * inset;
    const lift = (reach / radius) ** 2 * (Math.cos(turn) + Math.sin(turn * 3) * 0.2) * radius * TILT;
    return [Math.sin(turn) * reach, point.y + heading.x * inset + lift, Math.cos(turn) * reach];
  };
}

/** The light of the lamps that are hidden in the throat and at the foot, by the share of the way up. */
export const washAt = (up: number): number =>
  0.2 + 2.6 * Math.exp(-(((up - 0.6) / 0.21) ** 2)) + 1.6 * Math.exp(-up * 9);

export interface Lattice {
  /** How many ribs wind each way. */
  ribs: number;
  /** The shares of the way up at which a rib bends. */
  joints: readonly number[];
  thickness: number;
  /** How far a rib stands out, at each share of the way up. Without it, a rib is a flat band. */
  depthAt?(up: number): number;
}

/** One face of a rib: for its left and its right edge, the side, whether it is the free edge, and the light. */
const FACES = {
  flanks: [
    [
      [-1, false, 1],
      [-1, true, 0.4],
    ],
    [
      [1, true, 0.4],
      [1, false, 1],
    ],
  ],
  front: [
    [
      [-1, true, 0.13],
      [1, true, 0.13],
    ],
  ],
} as const;

function drawRib(
  b: MeshBuilder,
  at: Trumpet,
  turnAt: (up: number) => number,
  { joints, thickness, depthAt }: Lattice,
): void {
  const sections = joints.map((up) => {
    const [free, root] = [at(turnAt(up), up), at(turnAt(up), up, depthAt?.(up) ?? 1)];
    const out = normalize(subtract(free, root));
    const ahead = subtract(free, at(turnAt(up - 0.01), up - 0.01));
    return { up, free, root, out, across: normalize(cross(ahead, out)) };
  });
  const [tone, grain] = [b.random.range(0.8, 1.15), b.random.range(0, 9)];
  for (const edges of depthAt ? [...FACES.flanks, ...FACES.front] : FACES.front) {
    const first = b.vertexCount;
    const flank = edges[0][0] === edges[1][0];
    for (const { up, free, root, out, across } of sections)
      for (const [i, [side, isFree, light]] of edges.entries()) {
        b.shade = washAt(up) * light * tone;
        const point = add(isFree ? free : root, scale(across, (side * thickness) / 2));
        b.vertex(point, flank ? scale(across, side) : out, grain + i * 0.2, up * 9);
      }
    stitch(b, first, 1, sections.length - 1);
  }
}

/** Ribs in the current paint, which climb a trumpet in two spirals and meet in pairs at its lip. */
export function drawLattice(b: MeshBuilder, at: Trumpet, lattice: Lattice): void {
  const step = TURN / lattice.ribs;
  for (const start of spread(lattice.ribs, 0, TURN))
    for (const way of SIDES)
      drawRib(b, at, (up) => start + way * step * (0.7 * up + 1.8 * Math.abs(up) ** 3.4), lattice);
}
