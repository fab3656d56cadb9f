import { GOLDEN_ANGLE, QUARTER_TURN, spread } from '../../../../core/math.ts';
import { defineProp, length } from '../../../../visual/decor/define-prop.ts';
import { solidBox } from '../../../../visual/geometry/declare.ts';
import { card } from '../../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../../visual/geometry/mesh-builder.ts';

export function drawFrostedBush(b: MeshBuilder, radius: number): void {
  for (const [i, out] of spread(18, 0, 1).entries()) {
    // The frost has not reached its heart.
    (i % 3 && b.mats.theme.weather.snow > 0 ? b.paint('rime') : b.paint('twigs', 'driftwood', 0.8)).sway = 0.01;
    b.at({ yaw: i * GOLDEN_ANGLE }, () =>
      b.at({ pitch: out * 0.9 }, () =>
        b.at({ y: radius, yaw: b.random.jitter(QUARTER_TURN) }, () => card(b, radius * 1.6, radius * 2)),
      ),
    );
  }
}

/** Bare bushes along x, white with frost. */
export const makeThicket = defineProp(
  'thicket',
  { length: length(4, 0.5, 30), height: length(1.6, 0.4, 4) },
  (b, { length: span, height }) => {
    for (const x of spread(Math.ceil(span / (height * 0.5)), -span / 2, span / 2))
      b.at({ x, y: -0.05, z: b.random.jitter(height * 0.1), yaw: x * 9 }, () =>
        drawFrostedBush(b, height * b.random.range(0.32, 0.55)),
      );
    solidBox(b, [span, height, height * 0.5]);
  },
);
