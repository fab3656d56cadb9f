import type { Vec2 } from '../../../core/math.ts';
import { plate, prism } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { circle } from '../../geometry/outlines.ts';

/** The right half of its case, one metre high: a foot, a waist, a round head and a finial. */
const HALF: Vec2[] = [
  [0.3, 0],
  [0.3, 0.07],
  [0.17, 0.16],
  [0.13, 0.36],
  [0.25, 0.5],
  [0.25, 0.68],
  [0.14, 0.81],
  [0.04, 0.86],
  [0.06, 0.93],
];
const CASE: Vec2[] = [...HALF, [0, 1], ...HALF.map(([x, y]): Vec2 => [-x, y]).reverse()];
const HANDS: Vec2[] = [
  [0, -0.025],
  [0.11, 0.085],
  [0, 0.02],
  [-0.075, 0.06],
];

/** A waisted clock for a mantel, with a window on its pendulum. */
export function drawBracketClock(b: MeshBuilder): void {
  b.at({ scale: b.random.range(0.4, 0.66) }, () => {
    if (b.random.chance(0.5)) b.paint('gilding', 'ormolu');
    else b.paint('lacquer', b.random.pick(['darkOak', 'blood', 'lapis']));
    prism(b, CASE, -0.1, 0.1);
    b.at({ y: 0.59 }, () => {
      plate(b.paint('gilding'), circle(0.215, 10), 0.108);
      plate(b.paint('shown', 'cream'), circle(0.175, 10), 0.116);
      plate(b.paint('matte', 'soot'), HANDS, 0.124);
    });
    b.at({ y: 0.23 }, () => {
      plate(b.paint('matte', 'soot'), circle(0.095, 6), 0.108);
      plate(b.paint('gilding'), circle(0.05, 6), 0.116);
    });
  });
}
