import { divide, lerp } from '../../../core/math.ts';
import { hash } from '../../../core/random.ts';
import { yawOf } from '../../../layout/polygon.ts';
import { box } from '../../geometry/boxes.ts';
import { cutSpan, holds, type PatchFrame, type PieceOfGround } from './piece-of-ground.ts';

const STONE = { length: 1.3, tread: 0.36, sunk: 0.12, nosing: 0.025 };

/** The riser of each step of a flight, as a row of worn stones. The paving fills a deeper tread behind them. */
export function laySteps({ b, area, plan }: PieceOfGround, frame: PatchFrame): void {
  const { slope, direction } = frame.patch;
  const { start, end, levels, steps } = slope;
  const [rise, uphill] = [(levels[1] - levels[0]) / steps, Math.sign(levels[1] - levels[0])];
  const tread = Math.min(STONE.tread, (end - start) / (steps - 1) + STONE.nosing);
  const height = Math.abs(rise) + STONE.sunk;
  b.paint('stoneLight', plan.pavementColor, 1.05);
  for (const [step, along] of divide(steps - 1, start, end).entries()) {
    const top = levels[0] + rise * (step + Number(uphill > 0));
    // Not by the builder's own chance: a step may lie in two tiles.
    for (const [right, left] of cutSpan(
      frame.aside,
      [lerp(...frame.aside, hash(step, frame.patch.rank))],
      STONE.length,
    )) {
      const [x, z] = frame.pointAt(along + uphill * (tread / 2 - STONE.nosing), (right + left) / 2);
      if (!holds(area, [x, z]) || frame.shown([along - 0.01, along + 0.01], [right, left]).length === 0) continue;
      b.at({ x, y: top + b.random.range(0.006, 0.016), z, yaw: yawOf(direction) + b.random.jitter(0.006) }, () =>
        box(b, [left - right, height, tread], [0, -height / 2, 0], { omit: ['bottom'], bevelled: 'top', bevel: 0.018 }),
      );
    }
  }
}
