import { divide, lerp, SIDES, spread, type Vec3 } from '../../../../core/math.ts';
import { defineProp, length } from '../../../../visual/decor/define-prop.ts';
import { drawFoliage } from '../../../../visual/decor/plants/plants.ts';
import { paintCover } from '../../../../visual/facade/garden/trimmings.ts';
import { rod, sheet, tube } from '../../../../visual/geometry/curved.ts';
import { emit } from '../../../../visual/geometry/declare.ts';

const [STEPS, HALF_WIDTH] = [12, 0.9];

/** A slender planted bridge along x, for the distance: it is built to be seen from below and from +z. Its deck ends at y = 0, and the arch that carries it below. */
export const makeFlyover = defineProp('flyover', { length: length(30, 10, 100) }, (b, { length: span }) => {
  const deck = (u: number, up: number, z = HALF_WIDTH): Vec3 => [
    (u - 0.5) * span,
    Math.sin(u * Math.PI) * span * 0.04 + up,
    z,
  ];
  const arch = (u: number): Vec3 => deck(u, -0.3 - (2 * u - 1) ** 2 * span * 0.13, 0);
  const stations = divide(STEPS, 0, 1);
  sheet(b.paint('litBoards', 'larch', 2), STEPS, 1, (u, v) => deck(u, -0.2, lerp(-HALF_WIDTH, HALF_WIDTH, v)));
  sheet(b.paint('glulam', 'darkOak'), STEPS, 1, (u, v) => deck(u, lerp(-0.2, 0.15, v)));
  tube(
    b,
    stations.map(arch),
    stations.map((u) => 0.16 + Math.abs(u - 0.5) * 0.4),
    3,
  );
  tube(
    b,
    stations.map((u) => deck(u, 1.1)),
    0.04,
    3,
  );
  for (const u of spread(14, 0, 1))
    for (const side of Math.abs(u - 0.5) > 0.15 ? SIDES : []) rod(b, arch(u), deck(u + side / 28, -0.2), 0.06, 3);
  sheet(paintCover(b), STEPS, 1, (u, v) => deck(u, lerp(0.15, 0.36, v), HALF_WIDTH - v * 0.3));
  sheet(b.paint('lamp', 'cyan', 5), STEPS, 1, (u, v) => deck(u, lerp(-0.26, -0.18, v), HALF_WIDTH + 0.02));
  for (const u of spread(Math.round(span / 1.3), 0, 1)) {
    const vigour = b.random.next();
    if (vigour > 0.4) drawFoliage(b, deck(u, vigour * 0.6), vigour * 0.5, 4, 'forest', vigour * 1.3);
    emit(b, 'halo', deck(u, -0.5), 0.4, 'lantern', 30);
  }
});
