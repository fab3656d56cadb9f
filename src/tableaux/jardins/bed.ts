import { GOLDEN_ANGLE, SIDES } from '../../core/math.ts';
import { defineProp, length } from '../../visual/decor/define-prop.ts';
import { drawBlooms, drawFoliage, drawTuft } from '../../visual/decor/plants.ts';
import { lathe } from '../../visual/geometry/curved.ts';
import { solidBox, steadyLight } from '../../visual/geometry/declare.ts';

/** An oval bed in a rim of timber, with evergreens, grasses and berries standing out of the snow. */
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
      lathe(
        b.paint('lamp', b.mats.theme.accent, 0.8),
        [
          [0.955, 0.07],
          [0.98, 0.13],
        ],
        18,
      );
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
    for (let plant = 0; plant < span * width * 1.3; plant++) {
      const [turn, out] = [plant * GOLDEN_ANGLE, Math.sqrt((plant + 0.5) / (span * width * 1.3)) * 0.36];
      const [x, z] = [Math.cos(turn) * out * width, Math.sin(turn) * out * span];
      if (plant % 3 === 1)
        b.at({ x, y: 0.5, z }, () => drawTuft(b, b.random.range(0.4, 0.7), b.random.pick(['straw', 'bark'])));
      else {
        drawFoliage(b, [x, 0.8, z], 0.36, 12, b.random.pick(['lawn', 'leaf']), 0.66);
        drawBlooms(b, [x, 0.8, z], 0.4, 4, b.random.pick(['white', 'lavender', 'cream']));
      }
    }
    for (const z of SIDES)
      for (const x of SIDES) steadyLight(b, [x * (width / 2 + 0.2), 0.35, (z * span) / 4], b.mats.theme.accent, 0.9);
    solidBox(b, [width * 0.9, 1, span * 0.92]);
  },
);
