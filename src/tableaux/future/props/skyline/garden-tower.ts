import { divide, GOLDEN_ANGLE, lerp, spread, TURN, type Vec3 } from '../../../../core/math.ts';
import { defineProp, length } from '../../../../visual/decor/define-prop.ts';
import { drawFoliage } from '../../../../visual/decor/plants/plants.ts';
import { paintCover } from '../../../../visual/facade/garden/trimmings.ts';
import { rod, sheet, sleeve } from '../../../../visual/geometry/curved.ts';
import { emit } from '../../../../visual/geometry/declare.ts';

/** Metres of height between two parks. */
const PARKS_APART = 15;

/** A tower for the skyline: a spindle of planted floors, with parks that spiral up its side. */
export const makeGardenTower = defineProp(
  'gardenTower',
  { radius: length(5, 2, 30), height: length(40, 15, 200) },
  (b, { radius, height }) => {
    const girthAt = (up: number): number => radius * Math.cos(lerp(-0.35, 1.3, up)) ** 0.8;
    const at = (turn: number, up: number): Vec3 => [
      Math.sin(turn) * girthAt(up),
      up * height,
      Math.cos(turn) * girthAt(up),
    ];
    const shift = b.random.range(0, 24);
    sheet(b.paint('gardenFloors'), 10, 6, (u, v) => at(u * TURN, v), {
      uv: (u, v) => [u * TURN * radius + shift, v * height],
    });
    rod(b.paint('matte', 'steel'), [0, height, 0], [0, height * 1.2, 0], [radius * 0.06, 0.02], 3);
    emit(b, 'halo', [0, height * 1.2, 0], 2, 'cyan', 4);
    for (const [i, up] of divide(Math.round(height / PARKS_APART), 0.3, 1).entries()) {
      const reach = girthAt(up) * 0.6 + radius * 0.3;
      const [x, y, z] = at(shift + i * GOLDEN_ANGLE, up);
      b.at({ x: x * (up < 1 ? 0.7 : 0), y, z: z * (up < 1 ? 0.7 : 0) }, () => {
        sleeve(b.paint('litBoards', 'larch'), [0, -reach * 0.4], [reach, -0.2], 8);
        sleeve(paintCover(b), [reach, -0.2], [reach * 0.9, 0.3], 8);
        for (const turn of spread(5, 0, TURN))
          drawFoliage(
            b,
            [Math.sin(turn) * reach * 0.7, 1, Math.cos(turn) * reach * 0.7],
            0.8,
            2,
            'forest',
            b.random.range(1.6, 3),
          );
      });
    }
  },
);
