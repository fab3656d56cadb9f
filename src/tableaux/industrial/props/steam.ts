import { QUARTER_TURN, spread } from '../../../core/math.ts';
import { defineProp, length } from '../../../visual/decor/define-prop.ts';
import { drawIronWheel, drawRing } from '../../../visual/decor/furniture/ironwork.ts';
import { drum, lathe, rod, sleeve } from '../../../visual/geometry/curved.ts';
import { emit, solidBox } from '../../../visual/geometry/declare.ts';
import { circle } from '../../../visual/geometry/outlines.ts';

/** A flanged steam main along x, with a leaking valve. */
export const makeSteamPipe = defineProp('steamPipe', { length: length(16, 1, 40) }, (b, { length: span }) => {
  b.at({ roll: QUARTER_TURN }, () => {
    sleeve(b.paint('plating', 'iron'), [0.16, -span / 2], [0.16, span / 2], 7);
    for (const y of spread(Math.ceil(span / 2.2), -span / 2, span / 2)) drum(b, 0.25, y - 0.05, y + 0.05, 7);
  });
  b.at({ x: span * 0.22 }, () => {
    rod(b.paint('copper', 'bronze'), [0, 0, 0], [0, 0.36, 0], 0.08, 6);
    b.at({ y: 0.38 }, () => drawIronWheel(b.paint('enamel', 'redLead'), 0.24, 4, 9));
    emit(b, 'steam', [0.15, 0.15, 0], 0.3, 'white');
  });
  solidBox(b, [span, 0.5, 0.5], [0, 0, 0]);
});

/** A grating in the ground that breathes steam. */
export const makeVent = defineProp('vent', {}, (b) => {
  sleeve(b.paint('matte', 'night'), [0.4, 0.012], [0, 0.012], 12);
  lathe(
    b.paint('plating', 'iron', 1.3),
    [
      [0.5, -0.02],
      [0.47, 0.03],
      [0.38, 0.03],
      [0.37, 0.01],
    ],
    12,
  );
  b.at({ y: 0.02, pitch: QUARTER_TURN }, () => {
    for (const radius of [0.1, 0.24]) drawRing(b, [0, 0, 0], radius, 0.02, 10);
    for (const [x, y] of circle(0.39, 12)) rod(b, [x / 4, y / 4, 0], [x, y, 0], 0.018, 3);
  });
  emit(b, 'steam', [0, 0, 0], 0.36, 'white', 0.9);
});
