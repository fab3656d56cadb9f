import { divide, lerp, spread, TURN, type Vec3 } from '../../../../core/math.ts';
import { defineProp, length } from '../../../../visual/decor/define-prop.ts';
import { drawFoliage } from '../../../../visual/decor/plants/plants.ts';
import { drum, rod, sheet, tube } from '../../../../visual/geometry/curved.ts';
import { emit } from '../../../../visual/geometry/declare.ts';

/** Metres of height between two gardens. */
const GARDENS_APART = 15;

/** A tower for the skyline: a blade of glass that leans toward +x, in a twisted cage, with gardens up its side. */
export const makeSailTower = defineProp(
  'sailTower',
  { radius: length(8, 3, 30), height: length(70, 20, 200) },
  (b, { radius, height }) => {
    const girthAt = (up: number): number => radius * Math.cos(lerp(-0.5, 1.55, up)) ** 0.85;
    const leanAt = (up: number): number => up ** 2.4 * radius * 0.9;
    const at = (turn: number, up: number, out = 0): Vec3 => [
      leanAt(up) + Math.sin(turn) * (girthAt(up) + out),
      up * height,
      Math.cos(turn) * (girthAt(up) + out) * 0.7,
    ];
    const shift = b.random.range(0, 40);
    sheet(b.paint('farFloors'), 10, 10, (u, v) => at(u * TURN, v), {
      uv: (u, v) => [u * TURN * radius * 1.6 + shift, v * height + shift],
    });
    b.paint('shown', 'navy', 0.6);
    for (const turn of spread(7, 0, TURN))
      tube(
        b,
        divide(10, 0, 1).map((up) => at(turn + up * 2.2, up, 0.2)),
        divide(10, 0.5, 0.22),
        3,
      );
    rod(b, at(0, 0.98), [leanAt(1.14), height * 1.14, 0], [0.4, 0.05], 3);
    emit(b, 'halo', [leanAt(1.14), height * 1.14, 0], 2.5, 'cyan', 4);
    for (const up of spread(Math.round(height / GARDENS_APART), 0.15, 0.85)) {
      const reach = girthAt(up) * 0.6 + 1;
      const [x, y, z] = at(b.random.range(0, TURN), up, -reach * 0.3);
      b.at({ x, y, z }, () => {
        drum(b.paint('composite', 'white'), reach, -0.6, 0, 10);
        for (const turn of spread(5, 0, TURN))
          drawFoliage(b, [Math.sin(turn) * reach * 0.7, 1.2, Math.cos(turn) * reach * 0.7], 1.5, 4, 'forest', 3.4);
      });
    }
  },
);
