import { divide, lerp, QUARTER_TURN, SIDES, spread, TURN, type Vec2, type Vec3 } from '../../core/math.ts';
import { defineProp, length } from '../../visual/decor/define-prop.ts';
import { drawHedge } from '../../visual/decor/hedge.ts';
import { drawPedestal } from '../../visual/decor/pedestals.ts';
import { drawFlowers } from '../../visual/decor/plants.ts';
import { drawBasin } from '../../visual/decor/renaissance-fountain.ts';
import { drawStatue } from '../../visual/decor/statue.ts';
import { box } from '../../visual/geometry/boxes.ts';
import { lathe, tube } from '../../visual/geometry/curved.ts';
import { emit, solidBox, solidPost } from '../../visual/geometry/declare.ts';

const FLOWERS = ['madder', 'madder', 'white', 'rose'] as const;

/** A scroll that starts at the origin, sweeps out along +z, and winds in on itself. */
const scroll = (width: number, reach: number): Vec2[] => [
  [width * 0.12, 0],
  [width * 0.5, reach * 0.14],
  ...divide(20, 0, 1).map((t): Vec2 => {
    const [turn, radius] = [t * TURN * 1.35 - 0.6, lerp(1, 0.2, t)];
    return [width * (0.55 + Math.cos(turn) * radius * 0.42), reach * (0.62 + Math.sin(turn) * radius * 0.36)];
  }),
];

/** A bed of box scrolls on pale sand, inside a low hedge and a border of flowers. It runs along z. */
export const makeParterre = defineProp(
  'parterre',
  { width: length(3, 2, 10), length: length(6, 3, 30) },
  (b, { width, length: span }) => {
    const [x, z] = [width / 2 - 0.15, span / 2 - 0.15];
    box(b.paint('gravel', 'limestone', 1.25), [width - 0.2, 0.1, span - 0.2], [0, 0.01, 0], {
      omit: ['bottom'],
      upright: true,
    });
    for (const side of SIDES) {
      drawHedge(
        b,
        divide(Math.ceil(span), -z, z).map((along) => [side * x, along]),
        0.3,
        0.36,
      );
      drawHedge(
        b,
        divide(3, -x, x).map((across) => [across, side * z]),
        0.3,
        0.36,
      );
      // A border of flowers inside the hedge, in drifts of one colour.
      for (const along of spread(Math.round(span / 1.1), 0.2 - z, z - 0.2))
        b.at({ x: side * (x - 0.24), y: 0.2, z: along, yaw: -side * QUARTER_TURN }, () =>
          drawFlowers(b, 0.9, b.random.pick(FLOWERS)),
        );
      b.at({ y: 0.24, z: side * (z - 0.34), yaw: side > 0 ? Math.PI : 0 }, () =>
        drawFlowers(b, width - 1.2, b.random.pick(FLOWERS)),
      );
      for (const end of SIDES)
        b.at({ y: 0.05, z: end * 0.45, scale: [side, 1, end] }, () =>
          drawHedge(b, scroll(x - 0.5, z - 1.1), 0.1, 0.15),
        );
    }
    lathe(
      b.paint('hedge', 'lawn'),
      [
        [0.5, 0.05],
        [0.44, 0.12],
        [0, 0.16],
      ],
      10,
    );
    solidBox(b, [width, 0.4, span]);
  },
);

/** A low basin where a ring of jets plays round a gilded figure. */
export const makeBasin = defineProp('basin', { radius: length(2.1, 1.5, 6) }, (b, { radius }) => {
  const level = drawBasin(b, radius, 0.42, 'marble');
  drawPedestal(b, 0.62, 1.15, 'marble');
  b.at({ y: 1.15 }, () => drawStatue(b.paint('copper', 'gold')));
  for (const yaw of spread(10, 0, TURN)) {
    b.at({ yaw: yaw + QUARTER_TURN }, () => {
      const arch = divide(14, 0, 1).map((t): Vec3 => [0, level + 8.4 * t * (1 - t), lerp(radius - 0.35, 0.75, t)]);
      b.paint('water', 'white', 1.6).sway = -1.6;
      b.at({ y: level, z: 0.75 }, () =>
        lathe(
          b,
          [
            [0.2, 0.005],
            [0.1, 0.07],
            [0, 0.02],
          ],
          7,
        ),
      );
      tube(b, arch, divide(14, 0.014, 0.045), 3);
    });
  }
  emit(b, 'mist', [0, level + 0.4, 0], 1.3, 'white');
  solidPost(b, 0.5, 3);
});
