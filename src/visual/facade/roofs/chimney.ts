import { SIDES, type Vec3 } from '../../../core/math.ts';
import { box, OPEN_ENDED } from '../../geometry/boxes.ts';
import { lathe } from '../../geometry/curved.ts';
import { emit } from '../../geometry/declare.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import type { House } from '../options.ts';

export const extraHeight = ({ tallChimneys }: House): number => (tallChimneys ? 1.3 : 0);

/** A stack from `foot` up to `top`, with a cap, two sooty pots and its smoke. */
export function drawChimney(
  b: MeshBuilder,
  [x, foot, z]: Vec3,
  top: number,
  { baseColor: color, tallChimneys: tall, facing = 'ashlar', wall }: House,
): void {
  b.at({ x, y: top, z, roll: b.random.jitter(0.02) }, () => {
    box(
      tall ? b.paint(facing, wall) : b.paint('stone', color),
      [0.7, top - foot, 1.05],
      [0, (foot - top) / 2, 0],
      OPEN_ENDED,
    );
    box(b.paint('stoneLight', color, 0.8), [0.84, 0.1, 1.19], [0, -0.5, 0]);
    box(b.paint('stoneLight', color, 0.45), [0.9, 0.16, 1.25], [0, 0.05, 0], { bevelled: 'top', bevel: 0.08 });
    for (const side of SIDES) {
      const height = b.random.range(0.45, 0.7) + (tall ? 0.3 : 0);
      b.at({ z: side * 0.27 }, () =>
        lathe(
          b.paint('matte', tall ? 'terracotta' : 'oldTile', 0.7),
          [
            [0.17, 0.1],
            [0.11, height],
            [0.14, height + 0.06],
            [0, height],
          ],
          5,
        ),
      );
    }
    emit(b, 'smoke', [0, 0.7, 0], 0.5, 'white');
  });
}
