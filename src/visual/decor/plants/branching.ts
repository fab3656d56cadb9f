import { divide, GOLDEN_ANGLE, lerp, TURN, type Vec3 } from '../../../core/math.ts';
import { tube } from '../../geometry/curved.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';

/** One rank of a tree's wood: its trunk, its limbs, or their branches. */
interface Rank {
  sides: number;
  joints: number;
  shoots: number;
  /** The share of its length that bears no shoot. */
  bare: number;
  /** The angle at which its lower shoots leave it. The upper ones keep closer. */
  opening: number;
}

export interface Habit {
  ranks: readonly Rank[];
  paintWood(b: MeshBuilder, rank: number): void;
  /** Draws what the last rank bears, up y from the origin. `exposure` runs from 0, low in the crown's heart, to 1. */
  drawSpray(b: MeshBuilder, exposure: number): void;
  /** Hangs something on a piece of wood, whose points `at` gives from root (0) to tip (1). */
  adorn?(b: MeshBuilder, rank: number, at: (along: number) => Vec3): void;
}

/** Wood that grows `reach` metres up y from the origin, with all that it bears. A limb curls back toward the sky. */
export function drawBranching(
  b: MeshBuilder,
  habit: Habit,
  reach: number,
  girth: number,
  rank = 0,
  exposure = 0,
): void {
  const { ranks } = habit;
  const { sides, joints, shoots, bare, opening } = ranks[rank];
  const [phase, curl] = [b.random.range(0, TURN), rank ? 0.22 : 0];
  const at = (along: number): Vec3 => [
    (Math.sin(along * 6 + phase) - Math.sin(phase)) * reach * 0.018,
    along * reach,
    (Math.sin(along * 7.5) * 0.025 - along * along * curl) * reach,
  ];
  // The trunk flares at its foot.
  const girthAt = (along: number): number => girth * (lerp(1, 0.14, along ** 1.3) + (rank || along ? 0 : 0.4));
  const stations = divide(joints, 0, 1);
  habit.paintWood(b, rank);
  tube(b, stations.map(at), stations.map(girthAt), sides);
  habit.adorn?.(b, rank, at);
  for (const [i, up] of divide(shoots - 1, 0, 1).entries()) {
    const along = lerp(bare, 0.97, up);
    const [x, y, z] = at(along);
    const aim = { yaw: phase + i * GOLDEN_ANGLE, pitch: opening * lerp(1.15, 0.35, up * up) + b.random.jitter(0.12) };
    const exposed = exposure + up / ranks.length;
    b.at({ x, y, z, ...aim }, () =>
      rank + 1 < ranks.length
        ? drawBranching(b, habit, reach * lerp(0.45, 0.38, up), girthAt(along) * 0.62, rank + 1, exposed)
        : habit.drawSpray(b, exposed),
    );
  }
}
