import { QUARTER_TURN, SIDES, spread } from '../../core/math.ts';
import { defineProp, length } from '../../visual/decor/define-prop.ts';
import { drawPedestal } from '../../visual/decor/piazza.ts';
import { drawStatue } from '../../visual/decor/statue.ts';
import { drawMansard } from '../../visual/facade/roofs/mansard.ts';
import { box, OPEN_ENDED, STANDING } from '../../visual/geometry/boxes.ts';
import { tube } from '../../visual/geometry/curved.ts';
import { emit } from '../../visual/geometry/declare.ts';
import { plate } from '../../visual/geometry/faces.ts';
import { archOutline, circle, rectangle } from '../../visual/geometry/outlines.ts';
/** A long canal along z, with a gilded figure at its head. */
export const makeCanal = defineProp(
  'canal',
  { length: length(60, 4, 400), width: length(5, 1, 40) },
  (b, { length: span, width }) => {
    b.at({ y: 0.05, pitch: -QUARTER_TURN }, () => plate(b.paint('polished', 'woad', 1.2), rectangle(width, span)));
    for (const side of SIDES) {
      box(b.paint('trim', 'marble'), [0.4, 0.4, span], [(side * width) / 2, 0, 0], STANDING);
      box(b, [width, 0.4, 0.4], [0, 0, (side * span) / 2], STANDING);
      box(b.paint('turf'), [24, 0.2, span + 8], [side * (width / 2 + 13), -0.05, 0], STANDING);
    }
    b.at({ z: 4 - span / 2 }, () => {
      drawPedestal(b, 1.2, 1.6, 'marble');
      b.at({ y: 1.6, yaw: Math.PI, scale: 1.8 }, () => drawStatue(b.paint('gilding')));
      emit(b, 'mist', [0, 1.5, 0], 3, 'white');
    });
  },
);

/** A palace along x, for the distance: two long wings and a taller middle, under mansards. */
export const makePalace = defineProp('palace', {}, (b) => {
  for (const [x, width, height] of [
    [-22, 30, 11],
    [0, 14, 15],
    [22, 30, 11],
  ]) {
    b.at({ x, z: x ? 0 : 1.5 }, () => {
      box(b.paint('ashlar'), [width, height + 3, 10], [0, height / 2 - 1.5, 0], OPEN_ENDED);
      box(b.paint('trim'), [width + 0.8, 0.6, 10.8], [0, height, 0], { upright: true });
      b.at({ y: height + 0.3 }, () => drawMansard(b, [width, x ? 4.5 : 8, 10], { roofMat: null, roofColor: 'slate' }));
      for (const along of spread(Math.round(width / 2.8), -width / 2, width / 2)) {
        b.paint('matte', 'night');
        for (const y of spread(x ? 2 : 3, -1, height - 2))
          b.at({ x: along, y }, () => plate(b, archOutline(1.4, 3.2, 0.4), 5.1));
        b.at({ x: along, y: height + 1.6 }, () => plate(b.paint('gilding'), circle(0.55, 6), 5));
        // A statue on the balustrade, over each pier.
        b.at({ x: along + 1.4, y: height, z: 5.2 }, () =>
          tube(
            b.paint('trim', 'marble'),
            [
              [0, 0, 0],
              [0, 1.7, 0],
              [0, 2.5, 0],
            ],
            [0.3, 0.36, 0.08],
            3,
          ),
        );
      }
      for (const side of SIDES) box(b.paint('brick'), [1, 6.5, 1.6], [side * width * 0.42, height + 3.2, 2], STANDING);
    });
  }
});
