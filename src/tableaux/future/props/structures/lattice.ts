import { add, cross, normalize, SIDES, scale, spread, subtract, TURN, type Vec3 } from '../../../../core/math.ts';
import { stitch } from '../../../../visual/geometry/curved.ts';
import type { MeshBuilder } from '../../../../visual/geometry/mesh-builder.ts';
import { glowAt, type Trumpet } from './trumpet.ts';

interface Lattice {
  /** How many ribs wind each way. */
  ribs: number;
  /** The shares of the way up at which a rib bends. */
  joints: readonly number[];
  thickness: number;
  /** How far a rib stands out, at each share of the way up. Without it, a rib is a flat band. */
  depthAt?(up: number): number;
}

/** A rib where it bends: its free edge, its root on the lining, and the directions out of the stem and across the rib. */
interface Joint {
  up: number;
  free: Vec3;
  root: Vec3;
  out: Vec3;
  across: Vec3;
}

/** The share of the lining's light that reaches a rib's root, the free edge of its flank, and its front. */
const LIGHT = { root: 1, free: 0.4, front: 0.13 };

/** One side of a face of a rib, at a joint. */
type Corner = [point: Vec3, side: number, light: number];

function drawSpiralRib(b: MeshBuilder, at: Trumpet, turnAt: (up: number) => number, lattice: Lattice): void {
  const { thickness, depthAt } = lattice;
  const joints = lattice.joints.map((up): Joint => {
    const [free, root] = [at(turnAt(up), up), at(turnAt(up), up, depthAt?.(up) ?? 1)];
    const out = normalize(subtract(free, root));
    const ahead = subtract(free, at(turnAt(up - 0.01), up - 0.01));
    return { up, free, root, out, across: normalize(cross(ahead, out)) };
  });
  const [tone, grain] = [b.random.range(0.8, 1.15), b.random.range(0, 9)];
  const drawFace = (normalAt: (joint: Joint) => Vec3, cornersAt: (joint: Joint) => Corner[]): void => {
    const first = b.vertexCount;
    for (const joint of joints)
      for (const [i, [point, side, light]] of cornersAt(joint).entries()) {
        b.shade = glowAt(joint.up) * light * tone;
        b.vertex(
          add(point, scale(joint.across, (side * thickness) / 2)),
          normalAt(joint),
          grain + i * 0.2,
          joint.up * 9,
        );
      }
    stitch(b, first, 1, joints.length - 1);
  };
  drawFace(
    ({ out }) => out,
    ({ free }) => SIDES.map((side) => [free, side, LIGHT.front]),
  );
  for (const side of depthAt ? SIDES : [])
    drawFace(
      ({ across }) => scale(across, side),
      ({ free, root }) => {
        const outward: Corner[] = [
          [root, side, LIGHT.root],
          [free, side, LIGHT.free],
        ];
        return side < 0 ? outward : outward.reverse();
      },
    );
}

/** Ribs in the current paint, which climb a trumpet in two spirals and meet in pairs at its lip. */
export function drawLattice(b: MeshBuilder, at: Trumpet, lattice: Lattice): void {
  const step = TURN / lattice.ribs;
  for (const start of spread(lattice.ribs, 0, TURN))
    for (const way of SIDES)
      drawSpiralRib(b, at, (up) => start + way * step * (0.7 * up + 1.8 * Math.abs(up) ** 3.4), lattice);
}
