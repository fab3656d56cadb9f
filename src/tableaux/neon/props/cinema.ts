import * as v from 'valibot';
import { QUARTER_TURN, SIDES, spread } from '../../../core/math.ts';
import { text } from '../../../core/options.ts';
import { defineProp, length } from '../../../visual/decor/define-prop.ts';
import { drawTubes } from '../../../visual/decor/lights/neon.ts';
import { box, ON_WALL } from '../../../visual/geometry/boxes.ts';
import { rod } from '../../../visual/geometry/curved.ts';
import { dripEdge, solidBox, sound, steadyLight } from '../../../visual/geometry/declare.ts';
import { plate, showPicture } from '../../../visual/geometry/faces.ts';
import { circle } from '../../../visual/geometry/outlines.ts';
import { advertEntries, lightbox, poster } from '../../../visual/signs/lettered.ts';

/** A cinema's canopy, from a wall behind the origin: the bill on a lit board, between rows of running bulbs. */
export const makeMarquee = defineProp(
  'marquee',
  { film: v.optional(text, ''), width: length(6.4, 2, 20) },
  (b, { film, width }) => {
    sound(b, 'neon');
    const [reach, height] = [2.3, 1];
    box(b.paint('lacquer', 'wine'), [width, height, reach], [0, height / 2, reach / 2], ON_WALL);
    const board = (span: number, words: string): void => {
      b.at({ y: height / 2 }, () =>
        showPicture(
          b.paint('screen', 'white', 0.8),
          lightbox(words, 'opal', 'soot'),
          Math.min(span - 1, 3.4),
          0.6,
          0.012,
        ),
      );
      b.paint('lamp', 'lantern', 1.6).sway = 0.6;
      for (const y of [0.09, height - 0.09])
        for (const x of spread(Math.round(span / 0.24), -span / 2, span / 2))
          b.at({ x, y }, () => plate(b, circle(0.045, 5), 0.02));
      b.at({ y: height + 0.06 }, () =>
        drawTubes(
          b,
          [
            [
              [-span / 2, 0],
              [span / 2, 0],
            ],
          ],
          'neonRed',
        ),
      );
      dripEdge(b, span, 0, 0.02);
    };
    b.at({ z: reach }, () => board(width, film));
    for (const side of SIDES)
      b.at({ x: (side * width) / 2, z: reach / 2, yaw: side * QUARTER_TURN }, () => board(reach, 'CE SOIR'));
    b.paint('lamp', 'opal');
    for (const x of spread(Math.round(width / 0.6), -width / 2, width / 2))
      for (const z of spread(3, 0.4, reach))
        b.at({ x, y: -0.01, z, pitch: QUARTER_TURN }, () => plate(b, circle(0.06, 5)));
    for (const x of spread(3, -width / 2, width / 2)) {
      steadyLight(b, [x, -0.5, reach * 0.6], 'candle', 8);
      rod(b.paint('iron', 'soot'), [x, height, reach - 0.2], [x, height + 1.7, 0], 0.02, 3);
    }
    solidBox(b, [width, height, reach], [0, height / 2, reach / 2]);
  },
);

/** A film's poster in a lit case, on a wall behind the origin, which is its middle. */
export const makePosterCase = defineProp('posterCase', advertEntries, (b, { lines, emblem, ground, ink }) => {
  box(b.paint('polished', 'gold'), [1.1, 1.56, 0.3], [0, 0, -0.05], { ...ON_WALL, bevelled: 'front' });
  showPicture(b.paint('screen', 'white', 0.7), poster({ lines, emblem, ground, ink }, 'modern'), 0.98, 1.44, 0.11);
});
