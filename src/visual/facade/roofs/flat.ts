import { SIDES, spread } from '../../../core/math.ts';
import { box, STANDING } from '../../geometry/boxes.ts';
import { lathe, rod } from '../../geometry/curved.ts';
import { circle } from '../../geometry/outlines.ts';
import { drawAerial } from '../elements/services.ts';
import type { FacadeStyle } from '../style.ts';

/** A flat roof behind a parapet, with the lift's housing, a tank on legs, and aerials. */
export const flatRoof: FacadeStyle['roof'] = (b, { house, topStorey }) => {
  const { width, height, roofRise } = house;
  const front = topStorey.overhang;
  const depth = house.depth + front;
  b.at({ y: height, z: front - depth / 2 }, () => {
    b.paint('concrete', house.trimColor).grime = 0.9;
    box(b, [width + 0.16, 0.55, depth + 0.4], [0, 0.26, 0], { upright: true });
    box(b.paint('iron', 'zinc'), [width + 0.24, 0.06, depth + 0.5], [0, 0.56, 0], { upright: true });
    const side = b.random.pick(SIDES);
    b.at({ x: side * width * 0.22, y: 0.55, z: depth * 0.18 }, () => {
      box(b.paint('concrete', house.wall), [width * 0.3, roofRise, depth * 0.3], [0, roofRise / 2, 0], STANDING);
      box(b.paint('slats', 'iron'), [width * 0.18, roofRise * 0.4, depth * 0.3 + 0.06], [0, roofRise * 0.6, 0]);
    });
    b.at({ x: -side * width * 0.25, y: 0.55, z: depth * 0.3 }, () => {
      lathe(
        b.paint('plating', 'zinc'),
        [
          [0, 0.7],
          [0.55, 0.7],
          [0.55, 1.7],
          [0, 1.95],
        ],
        8,
      );
      for (const [x, z] of circle(0.45, 4)) rod(b, [x * 1.2, 0, z * 1.2], [x, 0.7, z], 0.03, 3);
    });
    for (const x of spread(3, -width / 2, width / 2))
      b.at({ x: x + b.random.jitter(0.6), y: 0.5, z: depth / 2 - b.random.range(0.3, 1.2) }, () =>
        drawAerial(b, b.random.range(1.8, 3.8)),
      );
  });
  return () => height;
};
