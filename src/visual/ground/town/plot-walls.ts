import { divide, type Vec2 } from '../../../core/math.ts';
import { between, gap, heading, type Segment, yawOf } from '../../../layout/polygon.ts';
import { box } from '../../geometry/boxes.ts';
import type { PieceOfGround } from './piece-of-ground.ts';

const WALL = { thickness: 0.35, height: 1.4, footing: 0.8 };
/** It keeps this far from any way, whose own wall it would show over. */
const OFF_THE_WAYS = 1;

/** A length of the low wall between two plots, as far as no house stands on it. */
export function wallPlot({ b, layout, plan }: PieceOfGround, side: Segment, isBuiltOn: (point: Vec2) => boolean): void {
  const free = divide(8, 0, 1)
    .map((share) => between(...side, share))
    .filter((point) => !isBuiltOn(point));
  if (free.length < 2 || free.some((point) => layout.open.patchAt(...point, OFF_THE_WAYS))) return;
  const ends: Segment = [free[0], free[free.length - 1]];
  // A house may stand in the middle of it.
  if (gap(...ends) > (gap(...side) * free.length) / 8 - 0.1) return;
  const [x, z] = between(...ends, 0.5);
  const y = layout.terrain.levelAt(x, z) + (WALL.height - WALL.footing) / 2;
  b.paint(plan.wall, plan.wallColor, 0.9);
  b.at({ x, y, z, yaw: yawOf(heading(...side)) }, () =>
    box(b, [WALL.thickness, WALL.height + WALL.footing, gap(...ends)], [0, 0, 0], { upright: true }),
  );
}
