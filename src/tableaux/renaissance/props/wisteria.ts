import { divide, QUARTER_TURN, SIDES, spread, type Vec3 } from '../../../core/math.ts';
import { defineProp, length } from '../../../visual/decor/define-prop.ts';
import { drawFoliage } from '../../../visual/decor/plants/plants.ts';
import { box } from '../../../visual/geometry/boxes.ts';
import { lathe, tube } from '../../../visual/geometry/curved.ts';
import { solidBox, solidPost } from '../../../visual/geometry/declare.ts';
import { card } from '../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../visual/geometry/mesh-builder.ts';

/** A bunch of flowers that hangs from a point. It narrows and darkens toward its tip, where they are still in bud. */
function drawRaceme(b: MeshBuilder, [x, y, z]: Vec3): void {
  const [drop, shade] = [0.28 + b.random.next() ** 2 * 0.45, b.random.range(1.5, 3)];
  for (const down of divide(5, 0, 1)) {
    const size = 0.25 - down * 0.15;
    b.paint('blooms', down < 0.2 ? 'dove' : 'lavender', shade * (1.2 - down * 0.4)).sway = down * 0.04;
    b.at({ x, y: y - drop * down ** 0.8, z, yaw: b.random.range(0, Math.PI) }, () => card(b, size, size * 1.3));
  }
}

/** Leaves along x, with flowers under them. */
function drawSwag(b: MeshBuilder, span: number): void {
  for (const x of spread(Math.ceil(span / 0.5), -span / 2, span / 2)) {
    const y = b.random.jitter(0.2);
    drawFoliage(b, [x, y + 0.14, 0], 0.26, 6, b.random.pick(['lawn', 'boxwood']), 0.55);
    for (let bunch = 0; bunch < 3; bunch++)
      drawRaceme(b, [x + b.random.jitter(0.3), y + b.random.jitter(0.12), b.random.range(-0.1, 0.3)]);
  }
}

/** Wisteria trained along x, on a rail or a cornice. */
export const makeWisteria = defineProp('wisteria', { length: length(4, 1, 20) }, (b, { length: span }) =>
  drawSwag(b, span),
);

/** Beams from a wall behind the origin to two columns, under an old wisteria that has wound up them. */
export const makePergola = defineProp('pergola', {}, (b) => {
  const [HALF, OUT, HEIGHT] = [2, 3.1, 3.7];
  for (const side of SIDES) {
    b.at({ x: side * HALF, z: OUT }, () => {
      box(b.paint('stoneLight', 'travertine'), [0.5, 0.7, 0.5], [0, 0.25, 0], { bevelled: 'top' });
      lathe(
        b,
        [
          [0.22, 0.6],
          [0.22, 0.68],
          [0.16, 0.74],
          [0.13, HEIGHT - 0.4],
          [0.17, HEIGHT - 0.36],
          [0.14, HEIGHT - 0.3],
          [0.22, HEIGHT - 0.16],
        ],
        10,
      );
      box(b, [0.46, 0.1, 0.46], [0, HEIGHT - 0.12, 0]);
      for (const [i, up] of spread(9, 0.3, 1).entries())
        drawFoliage(
          b,
          [Math.sin(i * 1.7) * 0.15, up * HEIGHT, Math.cos(i * 1.7) * 0.15],
          0.2,
          5,
          'lawn',
          0.25 + up * 0.3,
        );
      for (const turns of [9, -14]) {
        const stem = divide(14, 0, 1).map((up): Vec3 => {
          const out = Math.max(0.17, 0.42 - up * 0.9) + b.random.jitter(0.02);
          return [Math.sin(up * turns) * out, up * HEIGHT - 0.05, Math.cos(up * turns) * out];
        });
        tube(b.paint('wood', 'oak'), stem, divide(14, 0.04, 0.015));
      }
      solidPost(b, 0.4, HEIGHT);
    });
  }
  box(b.paint('wood', 'oak'), [HALF * 2 + 0.9, 0.16, 0.14], [0, HEIGHT, OUT]);
  for (const x of divide(4, -HALF, HALF)) {
    box(b.paint('wood', 'oak'), [0.09, 0.14, OUT + 0.6], [x, HEIGHT + 0.15, OUT / 2 + 0.25]);
    b.at({ x, y: HEIGHT + 0.15, z: OUT / 2 + 0.2, yaw: QUARTER_TURN }, () => drawSwag(b, OUT));
  }
  b.at({ y: HEIGHT + 0.05, z: OUT + 0.15 }, () => drawSwag(b, HALF * 2 + 0.8));
  solidBox(b, [HALF * 2 + 0.6, 1.1, OUT + 0.4], [0, HEIGHT, OUT / 2]);
});
