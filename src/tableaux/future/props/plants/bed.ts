import { GOLDEN_ANGLE, lerp, SIDES, spread } from '../../../../core/math.ts';
import { defineProp, length } from '../../../../visual/decor/define-prop.ts';
import { lathe, sleeve } from '../../../../visual/geometry/curved.ts';
import { solidBox, steadyLight } from '../../../../visual/geometry/declare.ts';
import { card } from '../../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../../visual/geometry/mesh-builder.ts';
import { drawLightReeds } from './border.ts';

/** A cushion of heather, in flower through the frost. */
function drawHeather(b: MeshBuilder): void {
  const [color, size] = [b.random.pick(['snow', 'cherry', 'blossom', 'lavender']), b.random.range(0.45, 0.7)];
  for (const [i, out] of spread(10, 0, 1).entries()) {
    b.paint('strands', color, lerp(1.1, 0.45, out)).sway = 0.01;
    b.at({ yaw: i * GOLDEN_ANGLE }, () =>
      b.at({ z: out * 0.2, pitch: out * 0.7 }, () => b.at({ y: size / 2 }, () => card(b, size, size))),
    );
  }
}

/** An oval bed in a rim of timber, with heather and reeds of light standing out of the snow. */
export const makeBed = defineProp(
  'bed',
  { length: length(3.4, 1.6, 12), width: length(1.8, 1, 6) },
  (b, { length: span, width }) => {
    b.at({ scale: [width / 2, 1, span / 2] }, () => {
      lathe(
        b.paint('glulam'),
        [
          [0.94, -0.05],
          [0.95, 0.1],
          [1, 0.16],
          [1, 0.38],
        ],
        18,
      );
      sleeve(b.paint('lamp', b.mats.theme.accent, 0.8), [0.955, 0.07], [0.98, 0.13], 18);
      lathe(
        b.paint(b.mats.theme.weather.snow > 0 ? 'snow' : 'hedge'),
        [
          [1, 0.38],
          [1.02, 0.43],
          [0.96, 0.5],
          [0.6, 0.56],
          [0, 0.6],
        ],
        18,
      );
    });
    const plants = span * width * 3.2;
    for (let plant = 0; plant < plants; plant++) {
      const [turn, out] = [plant * GOLDEN_ANGLE, Math.sqrt((plant + 0.5) / plants) * 0.36];
      const [x, z] = [Math.cos(turn) * out * width, Math.sin(turn) * out * span];
      b.at({ x, y: 0.48, z }, () => {
        drawHeather(b);
        if (plant % 14 === 1) drawLightReeds(b);
      });
    }
    for (const z of SIDES)
      for (const x of SIDES) steadyLight(b, [x * (width / 2 + 0.2), 0.35, (z * span) / 4], b.mats.theme.accent, 0.9);
    solidBox(b, [width * 0.9, 1, span * 0.92]);
  },
);
