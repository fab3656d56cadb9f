import * as v from 'valibot';
import { divide, GOLDEN_ANGLE, SIDES, spread, TURN, type Vec3 } from '../../core/math.ts';
import { count } from '../../core/options.ts';
import { defineProp, length } from '../../visual/decor/define-prop.ts';
import { drawBlooms, drawFoliage, drawTuft } from '../../visual/decor/plants.ts';
import { lathe, tube } from '../../visual/geometry/curved.ts';
import { solidBox, solidPost, steadyLight } from '../../visual/geometry/declare.ts';
import { card } from '../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../visual/geometry/mesh-builder.ts';

/** A bough that climbs toward +z, in a cloud of frosted twigs. */
function drawBough(b: MeshBuilder, reach: number): void {
  const at = (along: number): Vec3 => [0, reach * along * (0.7 + 0.6 * along), reach * along];
  tube(b.paint('wood', 'wood'), divide(2, 0, 1).map(at), divide(2, 0.018, 0.005), 3);
  for (const along of spread(9, 0.25, 1.05)) {
    const [x, y, z] = at(along);
    const size = b.random.range(0.5, 0.85);
    b.paint('twigs', 'snow', b.random.range(0.8, 1.3)).sway = 0.02;
    b.at({ x, y, z, yaw: b.random.range(0, TURN), roll: b.random.range(0.2, 1.7) }, () =>
      b.at({ y: size * 0.45 }, () => card(b, size, size)),
    );
  }
}

/** A birch of one to three stems, whose twigs are white with frost. */
export const makeBirch = defineProp(
  'birch',
  { height: length(8, 3, 16), stems: v.optional(count(1, 3), 2) },
  (b, { height, stems }) => {
    const heading = b.random.range(0, TURN);
    for (let stem = 0; stem < stems; stem++) {
      const [tall, lean] = [height * (1 - stem * 0.14), b.random.range(0.06, 0.12)];
      const at = (up: number): Vec3 => [
        Math.sin(up * 7 + stem) * 0.06,
        up * tall - 0.1,
        0.08 + Math.sqrt(up) * tall * lean * (stems > 1 ? 1 : 0.2),
      ];
      b.at({ yaw: heading + (stem * TURN) / stems }, () => {
        tube(b.paint('birchBark'), divide(6, 0, 1).map(at), divide(6, tall * 0.014, 0.015), 6);
        for (const [branch, up] of spread(17, 0.4, 0.96).entries()) {
          const [x, y, z] = at(up);
          b.at({ x, y, z, yaw: branch * GOLDEN_ANGLE }, () => drawBough(b, tall * 0.24 * (1.25 - up)));
        }
      });
    }
    solidPost(b, 0.36, height * 0.4);
  },
);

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
